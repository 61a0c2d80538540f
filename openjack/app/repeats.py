"""Catches the repeats of a held key that Qt takes for new presses."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent


class UnmarkedRepeats(QObject):
    """An event filter that drops the repeats which Qt has not marked as such.

    X11 repeats a key as a release and a press of the same instant. Qt marks the pair only if the
    press has arrived by the time that it reads the release.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = (0, 0)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode() or event.isAutoRepeat():
            return False
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
        return event.type() == QEvent.Type.KeyPress and stroke == self._released and stroke[1] > 0
