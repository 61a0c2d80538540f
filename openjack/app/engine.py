"""The one QObject around the sessions: commands come in by slots, and all else out by signals."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from openjack.app.solver_worker import SolverWorker
from openjack.model.recorded_game import ShoeOverrides
from openjack.session.commands import Command, OpenSideBets, TypeBet
from openjack.session.host import (
    Clock,
    GameEnded,
    Host,
    KioskState,
    NewTable,
    Output,
    Played,
    Request,
    ShortGameEnded,
)
from openjack.session.settings_manager import SettingsManager
from openjack.session.switcher import SessionSwitcher
from openjack.session.view import ViewState
from openjack.storage.notices import StorageNotice
from openjack.storage.store import Store
from openjack.widgets.timers import one_shot_timer

if TYPE_CHECKING:
    from openjack.session.kiosk import Unattended
    from openjack.session.venue_file import VenueFile


class StartOptions(Protocol):
    """How the program was asked to start, which the command line's flags say."""

    fullscreen: bool
    kiosk: bool
    kiosk_idle: float | None
    demo: bool
    seed: int | None
    cards: str | None
    table: str | None
    language: str | None


class Engine(QObject):
    """Hosts the sessions. With `--demo` or `--kiosk`, `unattended` takes them in turns.

    A kiosk, and only a kiosk, has a `venue`.
    """

    # Objects throughout: Signal(int) would overflow on a large bankroll.
    table_changed = Signal(object, object)  # TableState, ViewState
    played = Signal(object)  # tuple[Step, ...]
    view_changed = Signal(object)  # ViewState
    rested = Signal()  # After the session has heard of it, and sent any new view.
    told = Signal(object)  # Message
    notified = Signal(object)  # StorageNotice
    kiosk_changed = Signal(object)  # KioskState
    menu_wanted = Signal()
    bet_screen_wanted = Signal(object)  # BetScreen
    game_ended = Signal(object)  # GameEnded
    short_game_ended = Signal(object)  # ShortGameEnded
    video_wanted = Signal()
    summary_wanted = Signal()
    count_wanted = Signal()
    spoken_advice_wanted = Signal()
    welcome_wanted = Signal()
    refresh_wanted = Signal()
    rebuild_wanted = Signal()

    def __init__(
        self,
        options: StartOptions,
        settings: SettingsManager,
        open_store: Callable[[], Store],
        clock: Clock,
        venue: "VenueFile | None" = None,
    ) -> None:
        super().__init__()
        self.worker, self.simulator = SolverWorker(self), SolverWorker(self)
        host = Host(self._emit, clock, self.worker, partial(one_shot_timer, self))
        store = Store() if options.kiosk or options.demo else open_store()
        shoe = ShoeOverrides(options.seed, options.cards)
        sessions = SessionSwitcher(host, settings, store, shoe, videos=not options.kiosk)
        self.sessions = sessions
        self.unattended: Unattended | None = None
        if options.kiosk or options.demo:
            from openjack.session.kiosk import Demo, Kiosk

            if venue:
                self.unattended = Kiosk(
                    host, sessions, lambda: options.kiosk_idle or venue.venue.idle
                )
            else:
                self.unattended = Demo(host, sessions, open_store)

    @Slot(object)
    def handle(self, command: Command) -> None:
        self.sessions.current.handle(command)

    @Slot()
    def rest(self) -> None:
        self.sessions.rest()
        self.rested.emit()

    @Slot()
    def wake(self) -> None:
        if self.unattended:
            self.unattended.wake()

    @Slot()
    def stir(self) -> None:
        if self.unattended:
            self.unattended.stir()

    def close(self) -> None:
        """Stops the workers and every timer, and closes the files."""
        self.blockSignals(True)
        for timer in self.findChildren(QTimer):
            timer.stop()
        self.worker.close()
        self.simulator.close()
        self.sessions.close()

    def _emit(self, output: Output) -> None:
        match output:
            case NewTable(state, view):
                self.table_changed.emit(state, view)
            case Played(steps):
                self.played.emit(steps)
            case ViewState():
                self.view_changed.emit(output)
            case StorageNotice():
                self.notified.emit(output)
            case KioskState():
                self.kiosk_changed.emit(output)
            case TypeBet() | OpenSideBets():
                self.bet_screen_wanted.emit(output)
            case GameEnded():
                self.game_ended.emit(output)
            case ShortGameEnded():
                self.short_game_ended.emit(output)
            case Request():
                {
                    Request.OPEN_MENU: self.menu_wanted,
                    Request.SAVE_VIDEO: self.video_wanted,
                    Request.SHOW_SUMMARY: self.summary_wanted,
                    Request.ASK_COUNT: self.count_wanted,
                    Request.SAY_ADVICE: self.spoken_advice_wanted,
                    Request.WELCOME: self.welcome_wanted,
                    Request.REFRESH_SCREENS: self.refresh_wanted,
                    Request.REBUILD: self.rebuild_wanted,
                }[output].emit()
            case _:
                self.told.emit(output)
