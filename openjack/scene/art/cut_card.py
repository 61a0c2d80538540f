"""The cut card, lying on its side, drawn around its centre."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from openjack.layout.frame import CARD_HEIGHT
from openjack.scene.art.drawing import blend, fill, placed, rounded, stroke
from openjack.scene.theme import Theme
from openjack.scene.typeface import fitted, write

# Its length as a share of the picture's width, which leaves room for its tilt and shadow.
LENGTH = 0.9
_TILT = -5


def paint_cut_card(painter: QPainter, theme: Theme, caption: str, width: float) -> None:
    """Plain plastic, with the caption on it: a small window has no room for words beside it."""
    light, dark = theme.cut_card
    length, depth = LENGTH * width, LENGTH * width / CARD_HEIGHT
    painter.rotate(_TILT)
    with placed(painter, scale=depth / 100):
        for spread in (1, 2.2, 3.6):
            shadow = rounded(-70 - spread, -48 - spread, 140 + 2 * spread, 100 + 2 * spread, 11)
            fill(painter, shadow, "#20000000")
        sheet = rounded(-70, -50, 140, 100, 8)
        fill(painter, sheet, blend(-50, -60, 50, 60, light, light, dark))
        fill(painter, "M-69 22 L-20 -49 L8 -49 L-59 49 L-69 43 Z", "#24ffffff")
        stroke(painter, sheet, blend(0, -50, 0, 50, "#b0ffffff", QColor(dark).darker(125)), 1.4)
    lines, room = caption.rsplit(" ", 1), 0.86 * length
    wanted = min(0.42 * depth, max(10, 0.26 * depth))
    pixels = min(fitted(line, wanted, room, bold=True).pixelSize() for line in lines)
    for place, line in enumerate(lines):
        row = QRectF(-room / 2, 1.05 * pixels * (place - len(lines) / 2), room, 1.05 * pixels)
        write(painter, row, line, pixels, QColor(dark).darker(450), bold=True)
