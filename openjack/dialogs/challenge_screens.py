"""The controller of a kiosk's challenge: its terms, its result, the initials and the boards."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from openjack.dialogs.initials import InitialsScreen
from openjack.dialogs.report import ReportScreen
from openjack.dialogs.sheet import SheetScreen
from openjack.dialogs.short_game_screens import today
from openjack.dialogs.stack import ScreenStack
from openjack.session.host import ShortGameEnded
from openjack.session.switcher import SessionSwitcher
from openjack.storage.boards import BoardEntry, BoardsFile
from openjack.storage.store import Store
from openjack.text import kiosk as words
from openjack.text import statistics
from openjack.text.catalogue import tr
from openjack.training.short_games import GameMode
from openjack.widgets.boards_picture import BoardsPicture
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage


class ChallengeScreens(QObject):
    """Takes a visitor from the challenge's terms to their place on the boards."""

    boards_changed = Signal()

    def __init__(
        self, stage: Stage, screens: ScreenStack, sessions: SessionSwitcher, file: BoardsFile
    ) -> None:
        super().__init__(stage)
        self._stage, self._screens, self._sessions, self._file = stage, screens, sessions, file
        # A result with a place on a board and no initials yet, and the store of its visitor.
        self._unclaimed: tuple[Store, ShortGameEnded] | None = None

    def open(self) -> None:
        if self._unclaimed and self._unclaimed[0] is self._sessions.play.store:
            self._report(self._unclaimed[1])
            return
        table = self._sessions.settings.current.chosen_table
        begun = self._sessions.play.store.short_games.find(GameMode.CHALLENGE, table.id)
        screen = SheetScreen(self._stage, tr("Challenge"))
        screen.sheet.add(Label(words.challenge_terms(table.rules)), self._boards())
        screen.add_button(tr("Continue") if begun and begun.rounds else tr("Start"), self._start)
        self._screens.push(screen)

    def show_ending(self, ended: ShortGameEnded) -> None:
        if not self._screens.top:
            self._report(ended)

    def _report(self, ended: ShortGameEnded) -> None:
        result, tally = ended.score.result, ended.score.tally
        entry = BoardEntry("", *result[:2], tally.hundredths, today().isoformat())
        has_place = self._file.boards(today()).has_room_for(entry)
        report = ReportScreen(self._stage, tr("Your challenge"))
        report.add_verdict(
            tr("You made the board") if has_place else tr("Not on the board this time")
        )
        figures = {tr("Accuracy"): statistics.accuracy(result), **statistics.right_moves(result)}
        report.add_figures(figures, tr("Accuracy"))
        report.add_heading(tr("Where your chips went"))
        report.add_split(tally)
        report.add_mistakes(ended.score.mistakes)
        self._unclaimed = (self._sessions.play.store, ended) if has_place else None
        if has_place:
            report.add_button(tr("Enter initials"), partial(self._ask_for_initials, entry))
        else:
            report.add_button(tr("Done"), report.accept)
            report.add_way_on(tr("Try again"), self._start)
        self._screens.push(report)
        report.finished.connect(lambda: self._sessions.leave_short_game())

    def _start(self) -> None:
        table, games = self._sessions.settings.current.chosen_table, self._sessions.short_games
        self._sessions.start_short_game(games.at_table(GameMode.CHALLENGE, table.id, table.rules))
        self._screens.clear()

    def _boards(self, own: BoardEntry | None = None) -> BoardsPicture:
        (picture := BoardsPicture()).show_boards(self._file.boards(today()), own)
        return picture

    def _ask_for_initials(self, entry: BoardEntry) -> None:
        self._screens.push(screen := InitialsScreen(self._stage))
        screen.entered.connect(lambda initials: self._join(entry._replace(initials=initials)))
        screen.skipped.connect(self._close_report)

    def _close_report(self) -> None:
        self._unclaimed = None
        self._screens.clear()

    def _join(self, entry: BoardEntry) -> None:
        self._close_report()
        try:
            self._file.add(entry)
        except OSError as error:
            self._stage.notice.post(words.boards_unsaved(error))
        self.boards_changed.emit()
        screen = SheetScreen(self._stage, tr("The boards"))
        screen.sheet.add(self._boards(entry))
        screen.add_button(tr("Try again"), self._start)
        screen.add_button(tr("Done"), screen.accept)
        self._screens.push(screen)
