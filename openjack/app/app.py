"""Builds the parts and connects their signals. Nothing else knows them all."""

import gc
import sys
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from openjack.app.announcer import Announcer
from openjack.app.folders import videos_folder
from openjack.app.settings_file import SettingsFile
from openjack.app.solver_worker import SolverWorker
from openjack.app.window import Window
from openjack.cli.flags import Flags
from openjack.dialogs.history_controller import HistoryController
from openjack.dialogs.main_menu import MainMenu
from openjack.dialogs.menu import Entry
from openjack.dialogs.training_screens import TrainingScreens
from openjack.layout.button_rows import TableControls, UiCommand
from openjack.model.rules import fresh_bankroll
from openjack.model.table_state import TableState
from openjack.recording.recorder import Recorder
from openjack.session.coaching import Coach
from openjack.session.grader import Grader
from openjack.session.play import PlaySession, ShoeOverrides
from openjack.session.session import SessionSwitcher
from openjack.session.settings import Coaching
from openjack.session.settings_manager import SettingsManager, VisitorSettingsManager
from openjack.session.solver import chart_for
from openjack.sound.board import SoundBoard
from openjack.storage.store import Store
from openjack.text.catalogue import tr

if TYPE_CHECKING:
    from openjack.app.menu_bar import MenuBar
    from openjack.recording.files import VideoFile
    from openjack.session.demonstration import Demonstration
    from openjack.session.kiosk import Kiosk


class App(QObject):
    """A demonstration that ends gets its store from `open_store`, or None if that is in use."""

    def __init__(
        self,
        flags: Flags,
        settings: SettingsManager,
        store: Store,
        open_store: Callable[[], Store | None] = Store,
    ) -> None:
        super().__init__()
        # The GUI thread needs the GIL dozens of times a frame, and may wait this long each time.
        sys.setswitchinterval(0.0003)
        self.settings, self._flags, self._open_store = settings, flags, open_store
        self._video: VideoFile | None = None
        self.demonstration: Demonstration | None = None
        self.kiosk: Kiosk | None = None
        self.menu_bar: MenuBar | None = None
        self._build(store)
        self._connect()
        if sys.platform == "darwin" and not flags.kiosk:
            self._add_menu_bar()
        if flags.kiosk or flags.demo:
            self._leave_unattended()

    def show(self, video: "VideoFile | None" = None) -> None:
        """A `video` is recorded from the first paint, when the window's size is known."""
        self._video = video
        if self.kiosk:
            self.kiosk.lockdown.fill_screen()
        else:
            self.window.place(SettingsFile(self.settings.file.path).load_geometry())
        if self._flags.fullscreen:
            self.window.setWindowState(Qt.WindowState.WindowFullScreen)
        if self.demonstration:
            self._demonstrate()
        else:
            self.menu.open_menu()
        self.window.show()
        self.play.post_notices()

    def recover(self, log: str) -> None:
        """From an error that nothing expected."""
        if self.kiosk:
            self.kiosk.dismiss_visitor()
            return
        if self.demonstration and self.demonstration.running:
            self._demonstrate()
        else:
            was_playing = self.sessions.session is self.play.session
            self.play.go_back_to_last_save()
            self.play.take_seat()
            if not was_playing:
                self.menu.open_menu()
        text = tr("Something went wrong, but your game is safe. The details are in {0}")
        self.window.stage.notice.post(text.format(log))

    def close(self) -> list[str]:
        """Leaves nothing running, at any moment. Returns what it is too late to show."""
        self._start_video()
        last_words = self.recorder.close()
        if self.kiosk:
            self.kiosk.close()
        self.history.close()
        self.solver.close()
        self.grader.close()
        self.play.store.close()
        if not self.kiosk:
            SettingsFile(self.settings.file.path).save_geometry(self.window.saveGeometry())
        self.sound.player.close()
        self.window.stage.director.show(self.play.state)
        self.window.hide()
        return last_words

    def _build(self, store: Store) -> None:
        flags, settings = self._flags, self.settings
        rules, dealing = settings.current.rules, ShoeOverrides(flags.seed, flags.cards)
        self.window = Window(
            TableState.opening(rules, fresh_bankroll(rules), Fraction(rules.first_bet))
        )
        window, stage = self.window, self.window.stage
        self.sessions = SessionSwitcher(stage, settings.current)
        self.sound = SoundBoard(self, settings.current)
        self.solver = SolverWorker(self)
        self.grader = Grader(self.solver, store)
        self.coach = Coach(stage, self.solver, settings)
        self.announcer = Announcer(stage, window.screens, self.coach.add_a_word)
        controls = TableControls(
            (UiCommand.HINT,) if flags.kiosk else (UiCommand.HINT, UiCommand.SAVE_VIDEO)
        )
        self.play = PlaySession(stage, self.sessions, settings, store, dealing, controls)
        self.recorder = Recorder(stage, videos_folder())
        videos, recorder = (None, None) if flags.kiosk else (videos_folder(), self.recorder)
        self.history = HistoryController(window, self.sessions, self.play, self.grader, videos)
        self.training = TrainingScreens(window, self.sessions, self.play, self.solver, self.grader)
        further = [
            Entry(tr("History"), self.history.open_history),
            Entry(tr("Statistics"), self.training.open_statistics),
            Entry(tr("Strategy"), self.training.open_strategy),
            Entry(tr("Drill"), self.training.open_drills),
        ]
        self.menu = MainMenu(
            window, self.play, settings, self.sound.player, recorder, self.solver, further
        )

    def _connect(self) -> None:
        window, stage, settings = self.window, self.window.stage, self.settings
        window.commanded.connect(self.sessions.handle)
        window.menu_wanted.connect(self.menu.open_menu)
        window.about_wanted.connect(self._end_demonstration)
        window.about_wanted.connect(self.menu.go_to_about)
        window.options_wanted.connect(self._end_demonstration)
        window.options_wanted.connect(self.menu.go_to_options)
        window.table_asked_for.connect(self.announcer.say_table)
        window.record_toggled.connect(self.recorder.toggle)
        stage.table.painted.connect(self._after_first_frame, Qt.ConnectionType.SingleShotConnection)
        stage.director.landed.connect(self.sound.hear)
        stage.director.rested.connect(self.grader.catch_up)
        self.sessions.left.connect(self.menu.open_menu)
        self.sessions.changed.connect(self.coach.start_afresh)
        self.sessions.changed.connect(self._mute_if_unattended)
        self.play.wished.connect(self.history.grant)
        self.play.wished.connect(self.coach.grant)
        self.play.acting.connect(self.coach.judge)
        self.recorder.switched.connect(window.mark.setVisible)
        # Sweeping all that the imports made would take two frames, in the middle of some deal.
        self.sound.player.loaded.connect(gc.freeze)
        self.sound.player.loaded.connect(self._prepare_coach)
        self.sound.cued.connect(self.recorder.hear)
        for said in (self.sessions.said, self.coach.said):
            said.connect(self.announcer.say)
        settings.listeners.append(self.sessions.follow)
        settings.listeners.append(self.sound.follow)
        settings.listeners.append(lambda _: self.coach.start_afresh())
        settings.listeners.append(lambda _: window.screens.refresh())
        settings.listeners.append(lambda _: self._say_if_unsaved())
        for changed in (self.recorder.switched, self.sound.player.loaded, self.grader.graded):
            changed.connect(window.screens.refresh)

    def _add_menu_bar(self) -> None:
        from openjack.app.menu_bar import MenuBar

        self.menu_bar = MenuBar()
        self.menu_bar.chosen.connect(self.window.perform)
        self.window.destroyed.connect(self.menu_bar.deleteLater)

    def _end_demonstration(self) -> None:
        if self.demonstration:
            self.demonstration.end()

    def _leave_unattended(self) -> None:
        from openjack.session.demonstration import Demonstration
        from openjack.session.kiosk import IDLE_SECONDS, Kiosk

        dealing = ShoeOverrides(self._flags.seed, self._flags.cards)
        self.demonstration = Demonstration(self.window, self.sessions, self.solver, dealing)
        self.demonstration.said.connect(self.announcer.say)
        self.demonstration.woken.connect(self._welcome)
        if self._flags.kiosk:
            idle = self._flags.kiosk_idle or IDLE_SECONDS
            self.kiosk = Kiosk(self.window, self.demonstration, idle, self._demonstrate)
            self.kiosk.said.connect(self.announcer.say)

    def _demonstrate(self) -> None:
        """With nothing left of whoever was playing."""
        assert self.demonstration
        self.sound.muted = True
        self.window.screens.clear()
        self.window.stage.notice.hide()
        if isinstance(self.settings, VisitorSettingsManager):
            self.settings.forget_visitor()
        self.demonstration.start(self.settings.current.rules)
        self.window.stage.setFocus()
        self.window.stage.bar.forget_focus()
        self._use_store(Store())

    def _welcome(self) -> None:
        if self.kiosk:
            self.play.resume()
            self.announcer.say_table()
            return
        if store := self._open_store():
            self._use_store(store)
        else:
            text = tr(
                "Another openjack has your saved game. What you play here is not being saved."
            )
            self.window.stage.notice.post(text)
        self.menu.open_menu()
        self.play.post_notices()

    def _use_store(self, store: Store) -> None:
        self.play.store.close()
        self.play.use_store(store)
        self.grader.use_store(store)

    def _mute_if_unattended(self) -> None:
        self.sound.muted = self.window.stage.controls.unattended

    def _after_first_frame(self) -> None:
        QTimer.singleShot(0, self, self._start_video)
        QTimer.singleShot(0, self, self._get_ready)

    def _get_ready(self) -> None:
        self.window.stage.director.rehearse()
        self.sound.player.load()

    def _prepare_coach(self) -> None:
        if self.settings.current.coach is not Coaching.OFF:
            self.solver.ask(chart_for, self.play.state.rules, lambda _: None, self)
        self.grader.catch_up()

    def _start_video(self) -> None:
        if self._video:
            self.recorder.start(self._video)
            self._video = None

    def _say_if_unsaved(self) -> None:
        if not self.settings.is_saved:
            path = self.settings.file.path
            self.window.stage.notice.post(tr("Options cannot be saved to {0}").format(path))
