"""A clock that ticks once for each of the screen's frames, for as long as it is wanted."""

import math
from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer

_USUAL_RATE = 60
# A rate outside these is a driver's way of saying that it does not know.
_RATES = 20, 500


class Beat:
    """When frames are due at some rate. Timers count whole milliseconds, and frames do not."""

    def __init__(self, rate: float, now_ms: float) -> None:
        self._period = 1000 / (rate if _RATES[0] <= rate <= _RATES[1] else _USUAL_RATE)
        self._last = now_ms

    def wait_ms(self, now_ms: float) -> int:
        return max(0, math.ceil(self._last + self._period - now_ms - 0.5))

    def take(self, now_ms: float) -> float:
        """The time to move on by: whole frames, so that motion is even, and none is lost."""
        passed = max(1, int((now_ms - self._last) / self._period + 0.25)) * self._period
        self._last += passed
        return passed


class FrameClock(QObject):
    """Calls `advance` with the milliseconds that have passed. It asks the `rate` at each start."""

    def __init__(
        self, parent: QObject, advance: Callable[[float], object], rate: Callable[[], float]
    ) -> None:
        super().__init__(parent)
        self._advance, self._rate = advance, rate
        self._beat: Beat | None = None
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._tick)

    def start(self) -> None:
        if not self._beat:
            self._beat = Beat(self._rate(), _now_ms())
            self._timer.start(self._beat.wait_ms(_now_ms()))

    def stop(self) -> None:
        self._beat = None
        self._timer.stop()

    def _tick(self) -> None:
        if beat := self._beat:
            passed = beat.take(_now_ms())
            # First, so that an error in a frame does not leave the table frozen.
            self._timer.start(beat.wait_ms(_now_ms()))
            self._advance(passed)


def _now_ms() -> float:
    return 1000 * perf_counter()
