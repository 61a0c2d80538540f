"""One recording of live play, from its first frame until its file is closed."""

import math
import time

from PySide6.QtCore import QEvent, QObject, QSize, Signal

from openjack.recording.capture import Capture, Shot
from openjack.recording.encoder import Encoder
from openjack.recording.files import VideoFile
from openjack.sound.cues import Sound
from openjack.widgets.stage import Stage
from openjack.widgets.timers import one_shot_timer

_MOST_PIXELS = 1920 * 1080
_STILL_MS = 500
_RETRY_MS = 30
_LONGEST_GAP_SECONDS = 1.0


def video_size(stage: QSize) -> QSize:
    scale = min(1.0, math.sqrt(_MOST_PIXELS / (stage.width() * stage.height())))
    return QSize(*(int(side * scale + 1e-6) // 2 * 2 for side in (stage.width(), stage.height())))


class Recording(QObject):
    """Sends each painted frame to the encoder. `merged` counts those that it had no room for."""

    finished = Signal()

    def __init__(self, stage: Stage, file: VideoFile, parent: QObject) -> None:
        super().__init__(parent)
        self.frames = self.merged = 0
        self._stage = stage
        self._capture = Capture(stage, self)
        self.encoder = Encoder(file, video_size(self._capture.device_size), self)
        self._seconds = 0.0
        self._read_at: float | None = None
        self._stopped = False
        # When the frame that is waiting to be grabbed was painted.
        self._painted_at: float | None = None
        self._timer = one_shot_timer(self, self._take, precise=True)
        self._capture.painted.connect(self._note_paint)
        stage.director.advanced.connect(self._note_motion)
        stage.window().installEventFilter(self)
        self.encoder.ready.connect(self._begin)
        self.encoder.finished.connect(self._end)
        self.encoder.start()

    def hear(self, sound: Sound) -> None:
        if self._running:
            self.encoder.add(sound, self._now())

    def stop(self) -> None:
        """Ends the recording. It returns at once; `finished` follows."""
        if not self._stopped:
            self._stopped = True
            self._timer.stop()
            self.encoder.add(self._capture.take(whole=self._hidden), self._now())
            self.encoder.end()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        """Grabs straight after the window has painted, before anything can move again."""
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        window.event(event)
        if self._running and self._painted_at is not None:
            self._take()
        return True

    @property
    def _running(self) -> bool:
        return self._read_at is not None and not self._stopped

    @property
    def _hidden(self) -> bool:
        """Whether the window is out of sight, when no paint says what in it has changed."""
        window = self._stage.window()
        return window.isMinimized() or not window.windowHandle().isExposed()

    def _now(self) -> float:
        """The video's time. It is read twice a second at least, so a longer gap was a suspend."""
        # Not monotonic(), which on Windows moves in steps as long as a frame.
        now = time.perf_counter()
        if self._read_at is not None:
            self._seconds += min(now - self._read_at, _LONGEST_GAP_SECONDS)
        self._read_at = now
        return self._seconds

    def _begin(self) -> None:
        if not self._stopped:
            self._take()
            # FFmpeg guesses a rate from the first frames, and drops whatever later exceeds it.
            # These repeats land on consecutive ticks, and so show it the highest.
            for _ in range(2):
                self.encoder.add(Shot(self._capture.device_size, []), 0)

    def _end(self) -> None:
        self._stopped = True
        self._timer.stop()
        self.finished.emit()

    def _note_paint(self) -> None:
        """Asks for a grab soon, since a widget cannot be grabbed while it is being painted."""
        if self._running:
            self._painted_at = self._now()
            self._timer.start(0)

    def _note_motion(self) -> None:
        if self._hidden:
            self._note_paint()

    def _take(self) -> None:
        painted_at, self._painted_at = self._painted_at, None
        now = self._now()
        if self.encoder.has_room:
            self.encoder.add(self._capture.take(whole=self._hidden), painted_at or now)
            self.frames += 1
            self._timer.start(_STILL_MS)
        else:
            # What changed stays on the capture's list, and goes in with a later frame.
            self.merged += painted_at is not None
            self._timer.start(_RETRY_MS)
