"""The wiring: builds the parts and connects their signals. Nothing else knows them all."""

import sys
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from openjack.app import process
from openjack.app.announcer import Announcer
from openjack.app.engine import Engine, StartOptions
from openjack.app.folders import documents_folder, videos_folder
from openjack.app.preferences import Preferences, retranslate
from openjack.app.settings_file import SettingsFile
from openjack.app.speech import Speech
from openjack.app.window import Window
from openjack.dialogs.bet_screens import BetScreens
from openjack.dialogs.data_screens import DataScreens
from openjack.dialogs.ending_screens import EndingScreens
from openjack.dialogs.history_controller import HistoryController
from openjack.dialogs.main_menu import FurtherEntries, MainMenu
from openjack.dialogs.menu import Entry
from openjack.dialogs.plan_screens import PlanScreens
from openjack.dialogs.short_game_screens import ShortGameScreens
from openjack.dialogs.table_screens import TableScreens
from openjack.dialogs.training_screens import TrainingScreens
from openjack.model.recorded_game import RecordedGame
from openjack.recording.recorder import Recorder
from openjack.session.host import KioskState
from openjack.session.profile_manager import ProfileManager
from openjack.session.settings_manager import SettingsManager, VisitorSettingsManager
from openjack.session.tables import named
from openjack.sound.board import SoundBoard
from openjack.storage.profiles import DataFolder
from openjack.text.catalogue import in_english, tr

if TYPE_CHECKING:
    from openjack.app.kiosk_view import KioskView
    from openjack.app.lockdown import Lockdown
    from openjack.app.menu_bar import MenuBar
    from openjack.app.venue_view import VenueView
    from openjack.dialogs.visitor_screens import VisitorScreens
    from openjack.recording.files import VideoFile
    from openjack.session.venue_file import VenueFile


class App(QObject):
    """The whole program, on the folder's current profile."""

    def __init__(self, options: StartOptions, folder: DataFolder) -> None:
        super().__init__()
        self._options, self._folder = options, folder
        self._window_file = SettingsFile(folder.first_settings)
        self._video: VideoFile | None = None
        self.kiosk_view: KioskView | None = None
        self.venue: VenueFile | None = None
        self.venue_view: VenueView | None = None
        self.visitor: VisitorScreens
        self.lockdown: Lockdown | None = None
        self.menu_bar: MenuBar | None = None
        self._build()
        self._connect_table()
        self._connect_screens()
        self._connect_sound()
        self._connect_speech()
        self._connect_preferences()
        if options.kiosk or options.demo:
            self._add_kiosk_parts()
        if sys.platform == "darwin" and not options.kiosk:
            self._add_menu_bar()

    def show(self, video: "VideoFile | None" = None) -> None:
        """Opens the window. A `video` is recorded from the first paint, when its size is known."""
        self._video = video
        if self.lockdown:
            self.lockdown.fill_screen()
        else:
            self.window.place(self._window_file.load_geometry())
        if self._options.fullscreen:
            self.window.setWindowState(Qt.WindowState.WindowFullScreen)
        table = named(self.settings.current.tables, self._options.table or "")
        if table and self._options.demo and not self._options.kiosk:
            # The player's bankroll is not known until the demonstration ends.
            self.sessions.demonstrated, once = table, Qt.ConnectionType.SingleShotConnection
            self.engine.menu_wanted.connect(partial(self.tables.choose, table.id), once)
        if self.engine.unattended:
            self.engine.unattended.demonstrate()
        else:
            # What lies dimmed behind the menu can come a frame after it.
            self.stage.table.defers_pictures = not video
            self.menu.open_menu()
        self.window.show()
        self.sessions.post_notices()
        if table and not self.engine.unattended:
            self.tables.choose(table.id)

    def recover(self, log: str) -> None:
        """Carries on after an error that nothing expected. A kiosk does not tell of it."""
        (self.engine.unattended or self.sessions).recover()
        if not self._options.kiosk:
            text = tr("Something went wrong, but your game is safe. The details are in {0}")
            self.stage.notice.post(text.format(log))

    def close(self) -> list[str]:
        """Leaves nothing running, at any moment. Returns what it is too late to show."""
        self._start_video()
        with in_english():
            last_words = self.recorder.close()
            self.history.close()
            last_words += self.data.close()
        self.plan.close()
        self.engine.close()
        self._folder.lock.release()
        if self.lockdown:
            self.lockdown.lift()
        else:
            self._window_file.save_geometry(self.window.saveGeometry())
        self.sound.player.close()
        self.stage.director.stop()
        self.window.hide()
        return last_words

    def _build(self) -> None:
        kiosk, folder = self._options.kiosk, self._folder
        file = SettingsFile(folder.current.settings)
        self.settings: SettingsManager
        if kiosk:
            from openjack.session.venue_file import VenueFile

            self.venue = VenueFile(folder.path)
            self.settings = VisitorSettingsManager(file, self.venue.load, self._options.table)
        else:
            self.settings = SettingsManager(file)
        self.settings.override_language(self._options.language)
        self.preferences = Preferences(self, self.settings)
        self.window = Window(RecordedGame(self.settings.current.rules).table())
        stage, screens = self.stage, self.screens = self.window.stage, self.window.screens
        self.engine = Engine(
            self._options, self.settings, folder.open_store, stage.director, self.venue
        )
        self.sessions, worker = self.engine.sessions, self.engine.worker
        self.sound = SoundBoard(self, self.settings.current)
        self.announcer = Announcer(stage.director, screens)
        self.recorder = Recorder(stage, videos_folder())
        videos, recorder = (None, None) if kiosk else (videos_folder(), self.recorder)
        self.profiles = ProfileManager(folder, self.sessions, SettingsFile)
        self.data = DataScreens(stage, screens, self.sessions, self.profiles, documents_folder)
        export = None if kiosk else self.data.open_export
        self.history = HistoryController(stage, screens, self.sessions, videos, export, worker)
        self.training = TrainingScreens(
            stage, screens, self.sessions, worker, None if kiosk else documents_folder
        )
        self.tables = TableScreens(stage, screens, self.sessions, worker)
        self.plan = PlanScreens(stage, screens, self.sessions, worker, self.engine.simulator)
        self.bets = BetScreens(stage, screens, self.sessions)
        self.endings = EndingScreens(stage, screens, self.sessions, self.history)
        self.short_games = ShortGameScreens(stage, screens, self.sessions, worker)
        sound, further = self.sound.player, self._further_entries
        self.menu = MainMenu(stage, screens, self.sessions, worker, sound, recorder, further)

    def _further_entries(self) -> FurtherEntries:
        kiosk = self._options.kiosk
        return FurtherEntries(
            None if kiosk else self.tables.open_tables,
            self.training.start_lesson,
            games=lambda: (self.visitor if kiosk else self.short_games).menu_entries(),
            hints=[
                Entry(tr("Learn"), self.training.open_learn),
                Entry(tr("Strategy"), self.training.open_strategy),
            ],
            learn=[
                Entry(tr("How to play"), self.training.open_help),
                *([] if kiosk else [Entry(tr("Plan"), self.plan.open)]),
            ],
            review=[
                Entry(tr("History"), self.history.open_history),
                Entry(tr("Statistics"), self.training.open_statistics),
            ],
            settings=[] if kiosk else self.data.menu_entries(),
            more=lambda: self.visitor.staff_entries() if kiosk else [],
            open_kiosk_page=None if kiosk else self.data.open_kiosk_page,
        )

    def _connect_table(self) -> None:
        engine, stage = self.engine, self.stage
        self.window.commanded.connect(engine.handle)
        engine.table_changed.connect(stage.show_table)
        engine.view_changed.connect(stage.show_view)
        engine.played.connect(stage.director.play)
        stage.director.rested.connect(engine.rest)
        stage.table.painted.connect(self._after_first_frame, Qt.ConnectionType.SingleShotConnection)

    def _connect_screens(self) -> None:
        engine, window = self.engine, self.window
        for wanted in (window.menu_wanted, engine.menu_wanted):
            wanted.connect(self.menu.open_menu)
        for wanted in (window.about_wanted, window.options_wanted):
            wanted.connect(engine.wake)
        window.about_wanted.connect(self.menu.go_to_about)
        window.options_wanted.connect(self.menu.go_to_options)
        engine.bet_screen_wanted.connect(self.bets.open)
        engine.summary_wanted.connect(self.training.show_summary)
        # Queued, since whatever began the new game has yet to close its screens.
        engine.game_ended.connect(self.endings.show, Qt.ConnectionType.QueuedConnection)
        engine.short_game_ended.connect(self.short_games.show_ending)
        engine.count_wanted.connect(self.training.course.ask_count)
        engine.video_wanted.connect(self.history.save_last_round)
        window.may_close = self.data.may_exit
        engine.notified.connect(self.data.hear)
        # Queued, since it may be wanted in the midst of opening or closing a screen.
        engine.rebuild_wanted.connect(self.data.rebuild, Qt.ConnectionType.QueuedConnection)
        self.data.game_changed.connect(self.menu.reopen)
        window.record_toggled.connect(self.recorder.toggle)
        self.recorder.switched.connect(window.mark.setVisible)
        for changed in (engine.refresh_wanted, self.recorder.switched, self.sound.player.loaded):
            changed.connect(self.screens.refresh)

    def _connect_sound(self) -> None:
        self.stage.director.landed.connect(self.sound.hear)
        self.sound.cued.connect(self.recorder.hear)
        self.settings.listeners.append(self.sound.follow)
        self.engine.kiosk_changed.connect(self._mute_demonstration)
        self.sound.player.loaded.connect(self._after_sound_loads)

    def _connect_speech(self) -> None:
        engine, announcer = self.engine, self.announcer
        announcer.announced.connect(Speech(self.window).say)
        engine.table_changed.connect(announcer.follow_table)
        engine.view_changed.connect(announcer.follow_view)
        engine.rested.connect(announcer.say_changes)
        engine.told.connect(announcer.say_message)
        engine.spoken_advice_wanted.connect(announcer.say_advice)
        self.window.spoken_table_wanted.connect(announcer.say_table)
        self.screens.emptied.connect(announcer.say_table)
        self.stage.said.connect(announcer.say)
        self.stage.notice.posted.connect(announcer.say)

    def _connect_preferences(self) -> None:
        self.preferences.sight_changed.connect(self.stage.show_sight)
        self.preferences.follow_sight()
        self.preferences.language_changed.connect(lambda: retranslate(self.window))
        self.preferences.language_changed.connect(self.menu.renew_options)

    def _add_kiosk_parts(self) -> None:
        from openjack.app.kiosk_view import KioskView
        from openjack.app.lockdown import Lockdown

        self.kiosk_view = KioskView(self.window, self.engine)
        if self.venue:
            self.lockdown = Lockdown(self.window)
            self.kiosk_view.wake_filter.pointed.connect(self.lockdown.show_pointer)
            self._add_venue_parts(self.venue, self.kiosk_view, self.lockdown)

    def _add_venue_parts(self, venue: "VenueFile", view: "KioskView", lock: "Lockdown") -> None:
        from openjack.app.venue_view import VenueView
        from openjack.dialogs.challenge_screens import ChallengeScreens
        from openjack.dialogs.visitor_screens import VisitorScreens
        from openjack.storage.boards import BoardsFile

        engine, boards = self.engine, BoardsFile(self._folder.path)
        assert engine.unattended
        parts = self.stage, self.screens, self.sessions
        challenge, ways_out = (
            ChallengeScreens(*parts, boards),
            (engine.unattended.demonstrate, lock.end),
        )
        self.visitor = VisitorScreens(*parts, venue, challenge, self.endings, *ways_out)
        self.venue_view = VenueView(self.window, engine, view, venue, boards)
        bar = self.venue_view.surround.bar
        bar.menu.clicked.connect(self.visitor.go_to_table)
        bar.menu.clicked.connect(self.menu.open_menu)
        bar.challenge.clicked.connect(self.visitor.open_challenge)
        bar.finish.clicked.connect(self.visitor.finish)
        engine.welcome_wanted.connect(self.visitor.welcome)
        engine.short_game_ended.connect(challenge.show_ending)
        for changed in (challenge.boards_changed, self.preferences.language_changed):
            changed.connect(self.venue_view.refresh)

    def _add_menu_bar(self) -> None:
        from openjack.app.menu_bar import MenuBar

        self.menu_bar = MenuBar()
        self.menu_bar.chosen.connect(self.window.perform)
        self.preferences.language_changed.connect(self.menu_bar.retranslate)
        self.window.destroyed.connect(self.menu_bar.deleteLater)

    def _mute_demonstration(self, state: KioskState) -> None:
        self.sound.muted = state.demonstrating

    def _after_first_frame(self) -> None:
        pictures = self.stage.table.draw_deferred, self.stage.director.prepare_pictures
        for step in (self._start_video, *pictures, self.sound.player.load):
            QTimer.singleShot(0, self, step)

    def _after_sound_loads(self) -> None:
        from openjack.app.free_memory import FreeMemory

        memory = FreeMemory(self.window)
        memory.follow_recording(bool(self.recorder.recording))
        self.stage.laid_out.connect(memory.give_back_soon)
        self.recorder.switched.connect(memory.follow_recording)
        process.exempt_from_collection()
        self.sessions.warm_up()

    def _start_video(self) -> None:
        if self._video:
            self.recorder.start(self._video)
            self._video = None
