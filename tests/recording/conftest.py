from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTimer

from tests.support.rig import FRAME_MS
from tests.support.video import DecodedVideo

_PATIENCE_MS = 60_000


class LiveRecording:
    """A recording begun with F9, on a clock that the test turns."""

    def __init__(self, rig, qtbot, clock):
        self._rig, self._qtbot, self._clock = rig, qtbot, clock
        rig.key("F9")
        self.recording = rig.recorder.recording
        self.encoder = self.recording.encoder
        self.timer = self.recording.findChild(QTimer)
        self.path = self.encoder.file.path
        self.until(lambda: self.recording.frames)

    def until(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=_PATIENCE_MS)

    def play(self, *keys, step_ms=FRAME_MS, patient=True):
        for key in keys:
            self._rig.key(key)
            while self._rig.director.moving:
                if patient:
                    self.until(lambda: not self.encoder.queued_bytes or self.encoder.failure)
                self._clock.now += step_ms / 1000
                self._rig.director.advance(step_ms)
                self._rig.breathe()
                self._rig.breathe()

    def hold_still(self, seconds):
        """Lets time pass on a still table, and the timer that repeats its frame run out."""
        self._clock.now += seconds
        self.timer.timeout.emit()

    def notice(self):
        self.until(lambda: self.path.name in self._rig.stage.notice.text())
        return self._rig.stage.notice.text()

    def stop(self):
        self._rig.key("F9")
        assert self.notice().endswith(f"The recording is saved as {self.path}")
        return DecodedVideo(self.path)


@pytest.fixture
def clock(monkeypatch):
    """Its `monotonic` moves in steps, as that of Windows does."""
    clock = SimpleNamespace(
        now=0.0, perf_counter=lambda: clock.now, monotonic=lambda: clock.now // 0.0156 * 0.0156
    )
    monkeypatch.setattr("openjack.recording.recording.time", clock)
    return clock


@pytest.fixture
def record(qtbot, clock):
    return lambda rig: LiveRecording(rig, qtbot, clock)


@pytest.fixture
def disk_of():
    """Within `with disk_of(size)`, no file can grow beyond that."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def disk_of(size):
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    return disk_of
