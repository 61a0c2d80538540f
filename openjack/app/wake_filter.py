"""Notices all input, and can keep the first press from also being a move."""

from PySide6.QtCore import QEvent, QObject, QPointF, Signal
from PySide6.QtGui import QGuiApplication, QInputDevice, QInputEvent, QKeyEvent, QMouseEvent

from openjack.widgets.keyboard import Shortcut, shortcut_of

_Type = QEvent.Type
_PRESSES = (_Type.KeyPress, _Type.MouseButtonPress, _Type.TouchBegin, _Type.Wheel)
_WAYS_OUT = (Shortcut.QUIT, Shortcut.END_KIOSK)
_FOLLOW_UPS = (
    *(_Type.KeyRelease, _Type.MouseButtonRelease, _Type.MouseButtonDblClick, _Type.MouseMove),
    *(_Type.TouchUpdate, _Type.TouchEnd, _Type.TouchCancel),
)


class WakeFilter(QObject):
    """An event filter on a QWindow. While it is `armed`, a press only emits `woken`."""

    woken = Signal()
    stirred = Signal()  # By anything but a key that may be stuck.
    pointed = Signal()  # By a mouse, as against a finger.
    keyed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.armed = False
        # All that follows from a swallowed press is swallowed too: its repeats and its release.
        self._swallowing = False
        self._pointer = QPointF()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QInputEvent) or event.type() not in (*_PRESSES, *_FOLLOW_UPS):
            return False
        if isinstance(event, QKeyEvent) and shortcut_of(event) in _WAYS_OUT:
            return False
        is_echo = self._is_echo(event)
        if event.type() in _PRESSES and not is_echo:
            self._swallowing, self.armed = self.armed, False
            if self._swallowing:
                self.woken.emit()
        if not is_echo:
            self.stirred.emit()
            if isinstance(event, QMouseEvent):
                self.pointed.emit()
            elif event.type() == _Type.KeyPress:
                self.keyed.emit()
        hovers = event.type() == _Type.MouseMove and not QGuiApplication.mouseButtons()
        swallowed = (self._swallowing or (self.armed and is_echo)) and not hovers
        if event.type() == _Type.MouseButtonRelease:
            self._swallowing = False
        if swallowed:
            # Or Qt would go on to make a click of a touch.
            event.accept()
        return swallowed

    def _is_echo(self, event: QInputEvent) -> bool:
        """Whether it tells of nothing new that anyone has done."""
        if isinstance(event, QKeyEvent):
            return event.isAutoRepeat()
        if not isinstance(event, QMouseEvent):
            return False
        was, self._pointer = self._pointer, event.globalPosition()
        by_finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        return by_finger or (event.type() == _Type.MouseMove and was == self._pointer)
