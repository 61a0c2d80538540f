"""History, and what is done from it: replays and videos."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from openjack.dialogs.stack import ScreenStack
from openjack.session.solver import Worker
from openjack.session.switcher import SessionSwitcher
from openjack.session.tables import theme_of_table
from openjack.session.video import MOST_ROUNDS, VideoOptions
from openjack.storage.codec import RoundRow
from openjack.storage.searches import last_free_round
from openjack.text.catalogue import tr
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
        worker: Worker,
    ) -> None:
        super().__init__(stage)
        self._stage, self._screens = stage, screens
        self._sessions, self._play, self._videos = sessions, sessions.play, videos
        self._export, self._worker = export, worker
        self._video_round, self._video_options = 0, VideoOptions()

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
        from openjack.dialogs.video_choices import VideoChoices
        from openjack.recording.job import ThemedRound

        assert self._videos
        rows = self._play.store.rounds(sequence - MOST_ROUNDS + 1, sequence + MOST_ROUNDS - 1)
        if sequence not in (numbers := [row.sequence for row in rows]):
            self._stage.notice.post(tr("The round cannot be read"))
            return
        tables = self._sessions.settings.current.tables_chosen_first
        decoded = ((row, row.record) for row in rows)
        rounds = [ThemedRound(row, its, theme_of_table(its.rules, tables)) for row, its in decoded]
        if sequence != self._video_round:
            self._video_round, self._video_options = (
                sequence,
                self._video_options._replace(title=""),
            )
        choices = VideoChoices(rounds, numbers.index(sequence), self._video_options)
        choices.changed.connect(self._keep_video_options)
        self._screens.push(SaveVideo(self._stage, choices, self._videos, self._worker, self))

    def replay(self, row: RoundRow) -> None:
        self._sessions.start_replay(row)
        self._screens.set_aside()

    def _keep_video_options(self, options: VideoOptions) -> None:
        self._video_options = options
