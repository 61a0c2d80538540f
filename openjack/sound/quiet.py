"""Keeps QtMultimedia from reporting each library and server that it tries: none is required."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLoggingCategory, QtMsgType


def quiet_multimedia() -> None:
    """By filter rules, never a message handler.

    One written in Python would run inside the system's library loader and give up the GIL there,
    and any other thread that then imported a library would deadlock with it.
    """
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")


@contextmanager
def quiet_backend() -> Iterator[None]:
    quiet_multimedia()
    # The PulseAudio backend's complaint has no category of its own.
    uncategorized = QLoggingCategory.defaultCategory()
    was_enabled = uncategorized.isWarningEnabled()
    uncategorized.setEnabled(QtMsgType.QtWarningMsg, False)
    try:
        yield
    finally:
        uncategorized.setEnabled(QtMsgType.QtWarningMsg, was_enabled)
