"""The thread that encodes, and the bounded queue to it."""

import time
from collections import deque
from contextlib import closing
from threading import Condition
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, QThread, Signal

from openjack.recording.capture import Shot
from openjack.recording.files import VideoFile
from openjack.sound.cues import AnySound

MOST_BYTES = 64 * 2**20
# What waits here is lost in a kill, with the fragment that is being written.
MOST_SECONDS_BEHIND = 0.6


class _Job(NamedTuple):
    what: Shot | AnySound | None  # None ends the file.
    seconds: float
    queued_at: float


class Encoder(QThread):
    """Writes queued shots and sounds to a file. `failure` names whatever stopped it early.

    Asking for an interruption only spares it the last step, for a file that is not wanted.
    """

    ready = Signal()

    def __init__(
        self,
        file: VideoFile,
        size: QSize,
        parent: QObject | None = None,
        *,
        is_clip: bool = False,
    ) -> None:
        super().__init__(parent)
        self.file = file
        self.failure: str | None = None
        self._size, self._is_clip = size, is_clip
        self._jobs: deque[_Job] = deque()
        self.queued_bytes = 0
        self._changed = Condition()

    @property
    def has_room(self) -> bool:
        with self._changed:
            behind = time.perf_counter() - self._jobs[0].queued_at if self._jobs else 0
            return self.queued_bytes < MOST_BYTES and behind < MOST_SECONDS_BEHIND

    def wait_for_room(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.has_room or self.failure)

    def add(self, what: Shot | AnySound | None, seconds: float) -> None:
        with self._changed:
            self._jobs.append(_Job(what, seconds, time.perf_counter()))
            self.queued_bytes += what.bytes if isinstance(what, Shot) else 0
            self._changed.notify_all()

    def end(self) -> None:
        self.add(None, 0)

    def run(self) -> None:
        try:
            self._encode()
        except Exception as error:
            with self._changed:
                self.failure = getattr(error, "strerror", None) or str(error) or repr(error)
                self._jobs.clear()
                self._changed.notify_all()
        finally:
            self.file.finish()
        if self.file.is_playable and self.file.is_in_place and not self.isInterruptionRequested():
            from openjack.recording.mp4 import put_index_first

            put_index_first(self.file.path)

    def _encode(self) -> None:
        from openjack.recording.mp4 import CLIP, LIVE, Mp4Writer

        with closing(Mp4Writer(self.file, self._size, CLIP if self._is_clip else LIVE)) as writer:
            self.ready.emit()
            while (job := self._next()).what is not None:
                if isinstance(job.what, Shot):
                    writer.add_frame(job.what, job.seconds)
                else:
                    writer.mixer.add(job.what, job.seconds)

    def _next(self) -> _Job:
        with self._changed:
            self._changed.wait_for(lambda: self._jobs)
            job = self._jobs.popleft()
            self.queued_bytes -= job.what.bytes if isinstance(job.what, Shot) else 0
            self._changed.notify_all()
            return job
