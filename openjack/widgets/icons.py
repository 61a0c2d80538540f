"""Icons for the signs that the typeface lacks."""

from enum import StrEnum

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from openjack.scene.art.drawing import placed, stroke


class Icon(StrEnum):
    """An icon's outline, in hundredths of its size around its centre."""

    MENU = "M-44 -32 L44 -32 M-44 0 L44 0 M-44 32 L44 32"
    MINUS = "M-38 0 L38 0"
    PLUS = "M-38 0 L38 0 M0 -38 L0 38"
    CAMERA = "M-56 -34 L20 -34 L20 34 L-56 34 Z M22 0 L58 -26 L58 26 Z"
    TICK = "M-42 4 L-14 32 L42 -34"
    LEFT = "M18 -38 L-20 0 L18 38"
    RIGHT = "M-18 -38 L20 0 L-18 38"


def paint_icon(painter: QPainter, icon: Icon, centre: QPointF, size: float, ink: QColor) -> None:
    with placed(painter, centre.x(), centre.y(), size / 100):
        stroke(painter, icon.value, ink, 14)
