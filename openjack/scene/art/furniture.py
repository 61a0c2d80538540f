"""The dealing shoe and the discard tray."""

from PySide6.QtGui import QPainter

from openjack.scene.art.cards import paint_back
from openjack.scene.art.drawing import placed

SHOE_MOUTH = (0.3, 0.65)
SHOE_CARD = 0.3
SHOE_ANGLE = 20.0
TRAY_CENTRE = (0.5, 0.5)
TRAY_CARD = 0.5
TRAY_ANGLE = 0.0


def paint_shoe(painter: QPainter, width: float, fill: float) -> None:
    paint_tray(painter, width, fill)


def paint_tray(painter: QPainter, width: float, fill: float) -> None:
    with placed(painter, 0.25 * width, 0.15 * width):
        paint_back(painter, width / 2)
