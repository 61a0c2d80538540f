"""History, and what is done from it: replays and videos."""

from pathlib import Path

from PySide6.QtCore import QObject

from openjack.app.window import Window
from openjack.layout.button_rows import UiCommand
from openjack.recording.job import ExportJob
from openjack.session.grader import Grader
from openjack.session.play import PlaySession
from openjack.session.session import SessionSwitcher
from openjack.storage.codec import RoundRow


class HistoryController(QObject):
    """With no folder for `videos`, none can be made."""

    def __init__(
        self,
        window: Window,
        sessions: SessionSwitcher,
        play: PlaySession,
        grader: Grader,
        videos: Path | None,
    ) -> None:
        super().__init__(window)
        self._stage, self._screens = window.stage, window.screens
        self._sessions, self._play, self._videos = sessions, play, videos
        self._grader = grader

    def open_history(self) -> None:
        from openjack.dialogs.history import History

        # A round is stored before its last cards have landed.
        self._stage.director.finish()
        history = History(self._stage, self._play.store, self._grader.cache.mistakes_in)
        history.replay_wanted.connect(self._replay)
        if self._videos:
            history.offer_video()
            history.video_wanted.connect(self._save_video)
        self._screens.push(history)

    def grant(self, ui_command: UiCommand) -> None:
        if ui_command is UiCommand.SAVE_VIDEO:
            self._save_video(self._play.store.last_sequence)

    def close(self) -> None:
        for job in self.findChildren(ExportJob):
            job.cancel()
            job.wait_or_kill()

    def _save_video(self, sequence: int) -> None:
        from openjack.dialogs.video import SaveVideo

        assert self._videos
        self._screens.push(SaveVideo(self._stage, self._play.store, sequence, self._videos, self))

    def _replay(self, row: RoundRow) -> None:
        from openjack.session.replay import ReplaySession

        self._sessions.give_to(ReplaySession(self._stage, row))
        self._screens.set_aside()
