"""Makes timers, by setters: in Turkish, PySide cannot find `interval` as a keyword."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer


def repeating_timer(parent: QObject, action: Callable[[], object], ms: int = 0) -> QTimer:
    """A timer that is not yet started."""
    timer = QTimer(parent)
    timer.setInterval(ms)
    timer.timeout.connect(action)
    return timer


def one_shot_timer(
    parent: QObject, action: Callable[[], object], ms: int = 0, *, precise: bool = False
) -> QTimer:
    """A timer that fires once for each start. Windows refuses a `precise` one that is long."""
    timer = repeating_timer(parent, action, ms)
    timer.setSingleShot(True)
    if precise:
        timer.setTimerType(Qt.TimerType.PreciseTimer)
    return timer
