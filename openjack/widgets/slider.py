"""A slider that a finger or the mouse moves straight to where it presses."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider

from openjack.layout.frame import TOUCH_TARGET
from openjack.scene.art.drawing import faded, fill, rounded
from openjack.scene.pictures import smooth_painter
from openjack.widgets.appearance import Appearance, appearance_of

_KNOB = 11  # Its radius.


class Slider(QSlider):
    """A horizontal slider in the theme's colours. Up and Down are left to its screen."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(look.scaled(TOUCH_TARGET))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - self._inset) / max(1, self.width() - 2 * self._inset)
            self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, inset, middle = appearance_of(self), self._inset, self.height() / 2
        unit, palette, length = look.unit, look.palette, self.width() - 2 * inset
        done = length * self.value() / max(1, self.maximum())
        with smooth_painter(self) as painter:
            for reach, ink in ((length, faded(palette.muted, 0.4)), (done, QColor(palette.gold))):
                fill(painter, rounded(inset, middle - 3 * unit, reach, 6 * unit, 3 * unit), ink)
            rim = palette.focus if self.hasFocus() else palette.gold_dark
            painter.setPen(QPen(QColor(rim), 3 * unit))
            painter.setBrush(QColor(palette.gold))
            painter.drawEllipse(QPointF(inset + done, middle), _KNOB * unit, _KNOB * unit)

    @property
    def _inset(self) -> float:
        return (_KNOB + 3) * appearance_of(self).unit
