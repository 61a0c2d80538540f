"""Swipes and the two-finger tap. A plain tap is left for Qt to make a click of."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Signal
from PySide6.QtGui import QInputDevice, QMouseEvent, QTouchEvent

from openjack.dialogs.screen import Direction

# In logical pixels, at the smallest size of type.
_SWIPE_LENGTH = 40


class Gestures(QObject):
    """Finds gestures in a QWindow's events, where every finger shows whichever widget it is on."""

    began = Signal()
    swiped = Signal(object)  # Direction
    two_fingers_down = Signal()
    two_fingers_tapped = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.unit = 1.0
        self._starts: dict[int, QPointF] = {}
        self._travelled = False
        self._tapped_elsewhere = False

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        # Fingers on a touchpad are scrolling, not touching what is under the pointer.
        if not (
            isinstance(event, QTouchEvent | QMouseEvent)
            and event.deviceType() == QInputDevice.DeviceType.TouchScreen
        ):
            return False
        if isinstance(event, QTouchEvent):
            self._follow(event)
        elif event.type() == QEvent.Type.MouseButtonDblClick and self._tapped_elsewhere:
            # Qt makes a double-click of any two quick taps, however far apart.
            QCoreApplication.sendEvent(window, _as_press(event))
            return True
        return False

    def _follow(self, event: QTouchEvent) -> None:
        if event.type() == QEvent.Type.TouchBegin:
            here = event.points()[0].position()
            self._tapped_elsewhere = all(self._is_far(here - was) for was in self._starts.values())
            self._starts, self._travelled = {}, False
            self.began.emit()
        for point in event.points():
            way = point.position() - self._starts.setdefault(point.id(), point.position())
            if self._is_far(way) and not self._travelled:
                self._travelled = True
                if len(self._starts) == 1:
                    self.swiped.emit(_direction(way))
        if len(self._starts) > 1:
            self.two_fingers_down.emit()
        if event.type() == QEvent.Type.TouchEnd and len(self._starts) == 2 and not self._travelled:
            self.two_fingers_tapped.emit()

    def _is_far(self, way: QPointF) -> bool:
        return max(abs(way.x()), abs(way.y())) >= _SWIPE_LENGTH * self.unit


def _as_press(event: QMouseEvent) -> QMouseEvent:
    places = event.position(), event.scenePosition(), event.globalPosition()
    held = event.button(), event.buttons(), event.modifiers()
    origin = event.source(), event.pointingDevice()
    press = QMouseEvent(QEvent.Type.MouseButtonPress, *places, *held, *origin)
    press.setTimestamp(event.timestamp())
    return press


def _direction(way: QPointF) -> Direction:
    if abs(way.x()) > abs(way.y()):
        return Direction.RIGHT if way.x() > 0 else Direction.LEFT
    return Direction.DOWN if way.y() > 0 else Direction.UP
