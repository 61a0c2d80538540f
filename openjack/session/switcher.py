"""The sessions as a whole: which one has the table, and how each is begun."""

from functools import partial
from typing import TYPE_CHECKING

from openjack.coach.counting import SYSTEMS
from openjack.model.recorded_game import RecordedGame, ShoeOverrides
from openjack.session.commands import UiCommand
from openjack.session.grader import Grader
from openjack.session.host import Host, Request
from openjack.session.index_loader import IndexLoader
from openjack.session.learner import Learner
from openjack.session.play import PlaySession
from openjack.session.session import Session
from openjack.session.settings import Coaching, Settings
from openjack.session.settings_manager import SettingsManager
from openjack.session.solver import strategy_for
from openjack.session.tables import Table
from openjack.session.view import TableControls
from openjack.storage.codec import RoundRow
from openjack.storage.store import Rebuilt, Store
from openjack.training.short_games import GameMode

if TYPE_CHECKING:
    from openjack.coach.index_plays import IndexPlay
    from openjack.session.short_game import ShortGameSession
    from openjack.session.short_games import ShortGameManager
    from openjack.training.course import Course
    from openjack.training.drill import Drill


class SessionSwitcher:
    """Gives the table to one session at a time. The player's game waits while another has it.

    That game is the free one, `play`, unless they have sat down to a `short` one.
    The other sessions are imported when they are begun, so that launch does not wait for them.
    """

    def __init__(
        self,
        host: Host,
        settings: SettingsManager,
        store: Store,
        shoe: ShoeOverrides,
        *,
        videos: bool = True,
    ) -> None:
        self.settings, self._host, self._shoe = settings, host, shoe
        controls = TableControls((UiCommand.HINT, *[UiCommand.SAVE_VIDEO] * videos))
        self.play = PlaySession(host, settings.current, store, shoe, controls)
        self.grader = Grader(host.worker, store, partial(host.send, Request.REFRESH_SCREENS))
        self.learner = Learner(host.send, self.grader)
        self.indices = IndexLoader(host.worker, self._show_index_progress)
        self.current: Session = self.play
        self.demonstrated: Table | None = None  # In place of the chosen table.
        self.short: ShortGameSession | None = None
        settings.listeners.append(self._follow)
        self._take_up_short_game()

    @property
    def game(self) -> Session:
        return self.short or self.play

    @property
    def short_games(self) -> "ShortGameManager":
        from openjack.session.short_games import ShortGameManager

        return ShortGameManager(self._host, self.play, self.learner, self._shoe.seed)

    @property
    def course(self) -> "Course":
        from openjack.training.course import Course

        settings = self.settings.current
        return Course(self.play.state.rules, SYSTEMS[settings.system], settings.ramp)

    def rest(self) -> None:
        """Hears that every event has landed."""
        self.current.rest()
        self.grader.catch_up()

    def show_game(self) -> None:
        """Ends any other session, and puts the player's game back on the table."""
        if not self.game.active:
            self._switch_to(self.game)

    def start_short_game(self, session: "ShortGameSession") -> None:
        self.short = session
        self.show_game()

    def leave_short_game(self) -> None:
        """Goes back to the free game. An unfinished short one can be taken up again.

        A challenge cannot, since free play would show its player the chart.
        """
        if self.short and self.short.short.mode is GameMode.CHALLENGE:
            self.play.store.end_short_game(self.short.short)
        self.play.store.put_short_game_aside()
        self._replace_short_game(None)

    def resume_game(self) -> None:
        self.play.begin()
        self.show_game()

    def start_replay(self, row: RoundRow) -> None:
        from openjack.session.replay import ReplaySession

        self._switch_to(ReplaySession(self._host.send, self._host.clock, row))

    def start_drill(self, drill: "Drill") -> None:
        from openjack.session.drill import DrillSession

        rules = self.play.state.rules
        self._switch_to(DrillSession(self._host, rules, drill, self.learner.add_answer))

    def start_lesson(self) -> None:
        from openjack.session.lesson import LessonSession

        self._switch_to(LessonSession(self._host.send, self.learner.finish_lesson))

    def index_plays(self) -> "tuple[IndexPlay, ...] | None":
        """Those that the player has chosen to learn. None while they are being worked out."""
        settings = self.settings.current
        plays = self.indices.want(self.play.state.rules, settings.system)
        return plays and plays[: settings.index_plays]

    def start_demonstration(self) -> None:
        from openjack.session.demonstration import DemonstrationSession

        table = self.demonstrated or self.settings.current.chosen_table
        game = RecordedGame(table.rules, table.bankroll)
        game.set_next_shoe(*self._shoe)
        self._switch_to(DemonstrationSession(self._host, game, table))

    def use_store(self, store: Store) -> None:
        """Closes the store that is in use, and takes up this one's game and history."""
        self.play.store.close()
        self.play.use_store(store)
        self.grader.use_store(store)
        self.learner.forget()
        self._take_up_short_game()

    def post_notices(self) -> None:
        """Sends what the settings file and the store have to tell."""
        for notice in self.settings.take_notices():
            self._host.send(notice)
        self.play.post_notices()

    def end_rebuild(self, result: Rebuilt | Exception) -> None:
        """Hears that the store's file has been rebuilt in the background, or could not be."""
        store = self.play.store
        store.end_rebuild(result)
        if store.saved_game and not self.play.can_resume:
            # The game could not be read until now.
            self.play.use_store(store)
            self._take_up_short_game()
        self.grader.use_store(store)
        self.learner.forget()
        self._take_up_short_game()
        self.post_notices()
        self._host.send(Request.REFRESH_SCREENS)

    def warm_up(self) -> None:
        """Has the worker get ahead with the chart and the grades."""
        if self.settings.current.coach is not Coaching.OFF or self.play.state.company:
            self._host.worker.ask(strategy_for, self.play.state.rules, lambda _: None)
        self._prepare_index_plays()
        self.grader.catch_up()

    def recover(self) -> None:
        """Goes back to the player's game as it was last saved, after an unexpected error."""
        self.play.go_back_to_last_save()
        self._take_up_short_game()
        if not self.game.active:
            self.show_game()
            self._host.send(Request.OPEN_MENU)

    def close(self) -> None:
        self.grader.close()
        self.play.store.close()

    def _take_up_short_game(self) -> None:
        """Has the one that the store has open, if any, be the game. `--cards` is for free play."""
        games = self.play.store.short_games
        is_open = games.is_open and not self._shoe.cards
        self._replace_short_game(
            self.short_games.session_of(games.unfinished[-1]) if is_open else None
        )

    def _replace_short_game(self, session: "ShortGameSession | None") -> None:
        was_showing, self.short = self.game.active, session
        if was_showing:
            self.show_game()

    def _switch_to(self, session: Session) -> None:
        self.current.leave()
        self.current = session
        session.follow(self.settings.current)
        session.enter()

    def _follow(self, settings: Settings) -> None:
        self.play.follow(settings)
        if self.current is not self.play:
            self.current.follow(settings)
        self._show_index_progress()
        self.post_notices()

    def _prepare_index_plays(self) -> None:
        is_awaited = self.settings.current.counting and self.index_plays() is None
        self.play.show_index_progress(self.indices.share if is_awaited else None)

    def _show_index_progress(self) -> None:
        self._prepare_index_plays()
        self._host.send(Request.REFRESH_SCREENS)
