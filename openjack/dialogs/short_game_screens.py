"""The controller of the tour and of each day's shoe."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate

from openjack.dialogs.menu import Entry
from openjack.dialogs.stack import ScreenStack
from openjack.session.host import ShortGameEnded
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.session.tour import Stop, stops
from openjack.text import formats
from openjack.text import tour as words
from openjack.text.catalogue import tr
from openjack.text.statistics import accuracy
from openjack.training.short_games import GameMode, ShortGames, daily_shoe
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.session.short_game import ShortGameSession


def today() -> date:
    # Unlike Python's, Qt's date follows a change of time zone while the program runs.
    return date(*QDate.currentDate().getDate())


class ShortGameScreens:
    """Opens their screens, importing each only then, and seats the player at them."""

    def __init__(
        self, stage: Stage, screens: ScreenStack, sessions: SessionSwitcher, worker: Worker
    ) -> None:
        self._stage, self._screens = stage, screens
        self._sessions, self._learner, self._worker = sessions, sessions.learner, worker

    def menu_entries(self) -> list[Entry]:
        return [
            Entry(tr("Tour"), self.open_tour, detail=lambda: words.stars_so_far(self._stops)),
            Entry(tr("Today’s shoe"), self.open_daily, detail=self._daily_state),
        ]

    def open_tour(self) -> None:
        from openjack.dialogs.tour import TourScreen

        self._screens.push(TourScreen(self._stage, self._stops, self._games, self._brief))

    def open_daily(self) -> None:
        from openjack.dialogs.daily import DailyScreen

        # The day that the screen shows is the one that is played, even if midnight passes.
        shoe, days = daily_shoe(today()), self._learner.progress.days
        screen = DailyScreen(self._stage, shoe, days)
        for each in self._games.unfinished:
            if each.mode is GameMode.DAILY and each.name != shoe.name and each.rounds:
                screen.sheet.add(
                    row := Row(tr("Finish the shoe of {0}").format(formats.day(each.name)))
                )
                row.clicked.connect(partial(self._play_day, each.name))
        screen.add_past_days()
        label = tr("Play again for practice") if shoe.name in days else self._verb(*shoe[:2])
        screen.add_button(label, partial(self._play_day, shoe.name))
        self._screens.push(screen)

    def show_ending(self, ended: ShortGameEnded) -> None:
        """Unless a screen is open. The table then has a button that asks for it again."""
        if self._screens.top:
            return
        if ended.short.mode is GameMode.TOUR:
            self._end_visit(ended)
        elif ended.short.mode is GameMode.DAILY:
            from openjack.dialogs.daily import DailyReport

            self._screens.push(report := DailyReport(self._stage, ended))
            report.finished.connect(lambda: self._leave())

    @property
    def _stops(self) -> list[Stop]:
        return stops(self._learner.progress)

    @property
    def _games(self) -> ShortGames:
        return self._sessions.play.store.short_games

    def _daily_state(self) -> str:
        name = today().isoformat()
        if day := self._learner.progress.days.get(name):
            return tr("Played: {0}").format(accuracy(day.result))
        return tr("Unfinished") if self._has_begun(GameMode.DAILY, name) else tr("The same for all")

    def _has_begun(self, mode: GameMode, name: str) -> bool:
        return bool((game := self._games.find(mode, name)) and game.rounds)

    def _verb(self, mode: GameMode, name: str) -> str:
        return tr("Continue") if self._has_begun(mode, name) else tr("Play")

    def _brief(self, stop: Stop) -> None:
        from openjack.dialogs.tour import Briefing

        screen = Briefing(self._stage, self._worker, stop)
        screen.add_button(tr("Whole chart"), partial(self._open_chart, stop))
        if self._has_begun(GameMode.TOUR, stop.table.id):
            screen.add_button(tr("Start over"), partial(self._start_over, stop))
        screen.add_button(self._verb(GameMode.TOUR, stop.table.id), partial(self._visit, stop))
        self._screens.push(screen)

    def _open_chart(self, stop: Stop) -> None:
        from openjack.dialogs.strategy import StrategyScreen

        short, rules = self._sessions.short, stop.table.rules
        is_deciding = self._sessions.short_games.is_deciding(GameMode.TOUR, stop.table.id)
        if is_deciding or (short and short.state.deciding):
            self._stage.notice.post(tr("There are no hints in this game. Finish the round first."))
        else:
            chart = StrategyScreen(self._stage, self._worker, self._sessions, other_rules=rules)
            self._screens.push(chart)

    def _start_over(self, stop: Stop) -> None:
        if begun := self._games.find(GameMode.TOUR, stop.table.id):
            self._sessions.play.store.end_short_game(begun)
        self._visit(stop)

    def _visit(self, stop: Stop) -> None:
        table = stop.table
        self._sit_down(self._sessions.short_games.at_table(GameMode.TOUR, table.id, table.rules))

    def _play_day(self, name: str) -> None:
        self._sit_down(self._sessions.short_games.of_day(date.fromisoformat(name)))

    def _sit_down(self, session: "ShortGameSession") -> None:
        self._sessions.start_short_game(session)
        self._screens.clear()

    def _end_visit(self, ended: ShortGameEnded) -> None:
        from openjack.dialogs.tour import VisitReport

        every = self._stops
        place = [stop.table.id for stop in every].index(ended.short.name)
        stop, following = every[place], next(iter(every[place + 1 :]), None)
        report = VisitReport(self._stage, stop, following, ended)
        report.add_button(tr("Done"), report.accept)
        report.add_way_on(tr("Visit again"), partial(self._brief, stop))
        if following and following.is_open:
            report.add_way_on(tr("Next table"), partial(self._brief, following))
        self._screens.push(report)
        report.finished.connect(self._leave_visit)

    def _leave(self) -> None:
        """For the menu, since the free game's table would come as a surprise."""
        self._sessions.leave_short_game()
        self._stage.menu_wanted.emit()

    def _leave_visit(self) -> None:
        self._leave()
        self.open_tour()
