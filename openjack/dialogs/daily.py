"""The screens of each day's shoe: today's with the past days', and a shoe's result."""

from collections.abc import Mapping

from PySide6.QtGui import QGuiApplication

from openjack.dialogs.report import ReportScreen
from openjack.session.host import ShortGameEnded
from openjack.session.view import Score
from openjack.text import daily as words
from openjack.text import formats
from openjack.text.catalogue import tr
from openjack.training.progress import Day
from openjack.training.short_games import ShortGame
from openjack.widgets.answer_dots import AnswerDots
from openjack.widgets.labels import Label, WideTile
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage

_DAYS_A_PAGE = 30


class _DayScreen(ReportScreen):
    def add_day(self, day: Day) -> None:
        self.add_figures(words.figures(day), tr("Accuracy"))
        self.sheet.add(Label(words.comparison(day), 15), dots := AnswerDots())
        dots.show_score(Score(day.flawless, len(day.flawless)))
        dots.setText("")  # The line under them says it.
        key = tr("Rounds played with no mistake, won or lost: {0} of {1}")
        self.sheet.add(Label(key.format(sum(day.flawless), len(day.flawless)), 13.5, "muted"))

    def add_share_button(self, name: str, day: Day) -> None:
        self.add_button(tr("Copy to share"), lambda: self._copy(words.to_share(name, day)))

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.stage.notice.post(tr("Copied, ready to paste. It gives no card away."))


class DailyScreen(_DayScreen):
    """Today's shoe, with its result if it has one."""

    def __init__(self, stage: Stage, today: ShortGame, days: Mapping[str, Day]) -> None:
        super().__init__(stage, tr("Today’s shoe"))
        self.add_verdict(formats.day(today.name))
        if day := days.get(today.name):
            self.add_day(day)
            self.add_share_button(today.name, day)
        else:
            self.sheet.add(Label(words.terms(today)))
        self._unlisted = sorted(each for each in days.items() if each[0] != today.name)

    def add_past_days(self) -> None:
        if self._unlisted:
            self.add_heading(tr("Past days"))
            self._list_more()

    def _list_more(self) -> None:
        page, self._unlisted = self._unlisted[-_DAYS_A_PAGE:], self._unlisted[:-_DAYS_A_PAGE]
        for name, day in reversed(page):
            self.sheet.add(tile := WideTile("gold"))
            tile.show_words(*words.listed(name, day))
        if self._unlisted:
            self.sheet.add(more := Row(tr("Earlier days")))
            more.clicked.connect(lambda: self._take_page(more))

    def _take_page(self, more: Row) -> None:
        more.hide()
        self._list_more()
        self.lay_out()
        self.focus_first()


class DailyReport(_DayScreen):
    """The result beside the chart's, and the mistakes. Practice cannot be shared."""

    def __init__(self, stage: Stage, ended: ShortGameEnded) -> None:
        short, day = ended.short, ended.score.day
        super().__init__(stage, tr("The shoe of {0}").format(formats.day(short.name)))
        if not short.number:
            self.add_verdict(tr("Practice: your first attempt stands"))
        self.add_day(day)
        self.add_mistakes(ended.score.mistakes)
        if short.number:
            self.add_share_button(short.name, day)
        self.add_button(tr("Done"), self.accept)
