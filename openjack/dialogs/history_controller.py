"""History, and what is done from it: replays and videos."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from openjack.dialogs.stack import ScreenStack
from openjack.session.switcher import SessionSwitcher
from openjack.storage.codec import RoundRow
from openjack.storage.searches import last_free_round
from openjack.widgets.stage import Stage


class HistoryController(QObject):
    """Opens History and Save as video. A kiosk has no folder for `videos`, and no `export`."""

    def __init__(
        self,
        stage: Stage,
        screens: ScreenStack,
        sessions: SessionSwitcher,
        videos: Path | None,
        export: Callable[[], object] | None,
    ) -> None:
        super().__init__(stage)
        self._stage, self._screens = stage, screens
        self._sessions, self._play, self._videos = sessions, sessions.play, videos
        self._export = export

    @property
    def is_owners(self) -> bool:
        """As against a kiosk's visitor's."""
        return self._videos is not None

    def open_history(self) -> None:
        from openjack.dialogs.history import History

        # A round is stored before its last cards have landed.
        self._stage.director.finish()
        self._sessions.grader.catch_up()
        history = History(self._stage, self._sessions.grader)
        history.replay_wanted.connect(self.replay)
        if self._videos:
            history.offer_video()
            history.video_wanted.connect(self.save_video)
        if self._export:
            history.offer_export(self._export)
        self._screens.push(history)

    def save_last_round(self) -> None:
        self.save_video(last_free_round(self._play.store) or self._play.store.last_sequence)

    def close(self) -> None:
        from openjack.recording.job import ExportJob

        for job in self.findChildren(ExportJob):
            job.cancel()
            job.wait_or_kill()

    def save_video(self, sequence: int) -> None:
        from openjack.dialogs.video import SaveVideo

        assert self._videos
        self._screens.push(SaveVideo(self._stage, self._play.store, sequence, self._videos, self))

    def replay(self, row: RoundRow) -> None:
        self._sessions.start_replay(row)
        self._screens.set_aside()
