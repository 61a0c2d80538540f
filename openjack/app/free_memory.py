"""Gives back to Linux the memory that its C library would keep after it has been freed."""

import ctypes
import sys

from PySide6.QtCore import QObject

from openjack.widgets.timers import one_shot_timer, repeating_timer

_AFTER_RESIZE_MS, _WHILE_RECORDING_MS = 150, 5000


class FreeMemory(QObject):
    """Resizing and recording free large pictures of many sizes, which leave gaps in the heap."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._once = one_shot_timer(self, _give_back, _AFTER_RESIZE_MS)
        self._often = repeating_timer(self, _give_back, _WHILE_RECORDING_MS)

    def give_back_soon(self) -> None:
        self._once.start()

    def follow_recording(self, is_recording: bool) -> None:
        if is_recording:
            self._often.start()
        else:
            self._often.stop()


def _give_back() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
