"""Builds the parts and connects their signals. Nothing else knows them all."""

import sys
from fractions import Fraction
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from openjack.adviser import Adviser, chart_for
from openjack.dialogs.menu import Entry
from openjack.flags import Flags
from openjack.folders import videos_folder
from openjack.model.rules import fresh_bankroll
from openjack.model.seen import Seen
from openjack.modes.archive import Archive
from openjack.modes.coach import Coach
from openjack.modes.grader import Grader
from openjack.modes.lobby import Lobby
from openjack.modes.play import Dealing, Play
from openjack.modes.recorder import Recorder
from openjack.modes.school import School
from openjack.modes.sitting import Seat
from openjack.preferences import Preferences
from openjack.settings import Coaching
from openjack.sound.board import SoundBoard
from openjack.storage.store import Store
from openjack.window.announcer import Announcer
from openjack.window.window import Window
from openjack.words.phrases import tr

if TYPE_CHECKING:
    from openjack.recording.files import VideoFile


class App(QObject):
    def __init__(self, flags: Flags, preferences: Preferences, store: Store) -> None:
        super().__init__()
        # The GUI thread needs the GIL dozens of times a frame, and may wait this long each time.
        sys.setswitchinterval(0.0003)
        self.preferences, self._flags = preferences, flags
        settings = preferences.settings
        rules = settings.rules
        self.window = Window(Seen.opening(rules, fresh_bankroll(rules), Fraction(rules.first_bet)))
        window, stage = self.window, self.window.stage
        self.seat = Seat(stage, settings)
        self.sound = SoundBoard(self, settings)
        self.adviser = Adviser(self)
        self.grader = Grader(self.adviser, store)
        self.coach = Coach(stage, self.adviser, preferences)
        self.announcer = Announcer(stage, window.screens, self.coach.add_a_word)
        self.play = Play(stage, self.seat, preferences, store, Dealing(flags.seed, flags.cards))
        self.recorder = Recorder(stage, videos_folder())
        self.archive = Archive(window, self.seat, self.play, self.grader, videos_folder())
        self.school = School(window, self.seat, self.play, self.adviser, self.grader)
        further = [
            Entry(tr("History"), self.archive.open_history),
            Entry(tr("Statistics"), self.school.open_statistics),
            Entry(tr("Strategy"), self.school.open_strategy),
            Entry(tr("Drill"), self.school.open_drills),
        ]
        self.lobby = Lobby(
            window, self.play, preferences, self.sound.player, self.recorder, self.adviser, further
        )
        self._video: VideoFile | None = None

        window.commanded.connect(self.seat.obey)
        window.menu_wanted.connect(self.lobby.open_menu)
        self.seat.left.connect(self.lobby.open_menu)
        self.play.wished.connect(self.archive.grant)
        self.play.wished.connect(self.coach.grant)
        self.play.acting.connect(self.coach.judge)
        self.seat.changed.connect(self.coach.start_afresh)
        self.coach.said.connect(self.announcer.say)
        stage.director.rested.connect(self.grader.catch_up)
        self.sound.player.loaded.connect(self._prepare_coach)
        window.table_asked_for.connect(self.announcer.say_table)
        stage.table.painted.connect(self._after_first_frame, Qt.ConnectionType.SingleShotConnection)
        stage.director.landed.connect(self.sound.hear)
        window.record_toggled.connect(self.recorder.toggle)
        self.recorder.switched.connect(window.mark.setVisible)
        self.recorder.said.connect(self.announcer.say)
        self.sound.cued.connect(self.recorder.hear)
        self.seat.said.connect(self.announcer.say)
        preferences.changed.connect(self.seat.follow)
        preferences.changed.connect(self.sound.follow)
        preferences.changed.connect(self.coach.start_afresh)
        preferences.unsaved.connect(self._say_unsaved)

    def show(self, video: "VideoFile | None" = None) -> None:
        """A `video` is recorded from the first paint, when the window's size is known."""
        self._video = video
        self.window.place(self.preferences.file.load_geometry())
        if self._flags.fullscreen:
            self.window.setWindowState(Qt.WindowState.WindowFullScreen)
        self.lobby.open_menu()
        self.window.show()
        self.play.tell_news()

    def close(self) -> list[str]:
        """Leaves nothing running, at any moment. Returns what it is too late to show."""
        self._start_video()
        last_words = self.recorder.close()
        self.archive.close()
        self.adviser.close()
        self.grader.close()
        self.play.store.close()
        self.preferences.file.save_geometry(self.window.saveGeometry())
        self.sound.player.close()
        self.window.stage.director.show(self.play.seen)
        self.window.hide()
        return last_words

    def _after_first_frame(self) -> None:
        QTimer.singleShot(0, self, self._start_video)
        QTimer.singleShot(0, self, self._get_ready)

    def _get_ready(self) -> None:
        self.window.stage.director.rehearse()
        self.sound.player.load()

    def _prepare_coach(self) -> None:
        if self.preferences.settings.coach is not Coaching.OFF:
            self.adviser.ask(chart_for, self.play.seen.rules, self, lambda _: None)
        self.grader.catch_up()

    def _start_video(self) -> None:
        if self._video:
            self.recorder.start(self._video)
            self._video = None

    def _say_unsaved(self, path: str) -> None:
        self.window.stage.notice.post(tr("Options cannot be saved to {0}").format(path))
