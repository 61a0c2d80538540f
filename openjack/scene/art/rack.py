"""The dealer's chip rack, seen from above: rolls of chips lying in grooves."""

from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from openjack.scene.art.chips import edge_colours
from openjack.scene.art.drawing import blend, fill, rounded, stroke
from openjack.scene.theme import Theme

# Each groove's chips, and how full it is. The dearest are in the middle, out of reach.
_ROLLS = (
    (1, 0.72),
    (5, 0.94),
    (25, 0.86),
    (100, 1),
    (500, 0.66),
    (1000, 0.8),
    (50, 0.92),
    (25, 0.7),
    (5, 1),
)
_ROUNDNESS = ("#90000000", "#00000000", "#38ffffff", "#00000000", "#30000000", "#b0000000")


def paint_rack(painter: QPainter, theme: Theme, width: float, height: float) -> None:
    """Around the origin. A shallow one shows only its near end, as if the rest were hidden."""
    rim, hidden = 0.022 * width, 0.1 * width * (height < 0.27 * width)
    whole = QRectF(-width / 2, -height / 2 - hidden, width, height + hidden).adjusted(
        1, 1, -1, -rim / 2
    )
    painter.setClipRect(QRectF(-width / 2, -height / 2, width, height))
    body = rounded(whole.x(), whole.y(), whole.width(), whole.height(), 1.8 * rim)
    fill(painter, body.translated(0, rim / 2), "#50000000")
    fill(painter, body, blend(0, whole.top(), 0, whole.bottom(), "#2a2c33", "#121318"))
    stroke(
        painter,
        body,
        blend(whole.left(), 0, whole.right(), 0, *theme.furniture_trim),
        max(1, rim / 3),
    )
    inside = whole.adjusted(rim, rim, -rim, -rim)
    pitch = inside.width() / len(_ROLLS)
    for place, (value, share) in enumerate(_ROLLS):
        groove = QRectF(
            inside.left() + (place + 0.05) * pitch, inside.top(), 0.9 * pitch, inside.height()
        )
        painter.fillRect(
            groove, blend(groove.left(), 0, groove.right(), 0, "#000000", "#24262d", "#000000")
        )
        _paint_roll(painter, groove, Fraction(value), share)


def _paint_roll(painter: QPainter, groove: QRectF, value: Fraction, share: float) -> None:
    (body, spots), width = edge_colours(value), groove.width()
    thickness = max(2, 0.16 * width)
    count = int(share * groove.height() / thickness)
    roll = QRectF(groove.left(), groove.bottom() - count * thickness, width, count * thickness)
    painter.fillRect(roll, body)
    for level in range(count):
        top, turn = (
            roll.bottom() - (level + 1) * thickness,
            (level * 0.37 + float(value) / 7) % 0.42,
        )
        for across in (turn, turn + 0.42):
            painter.fillRect(
                QRectF(roll.left() + across * width, top, 0.14 * width, thickness), spots
            )
        painter.fillRect(QRectF(roll.left(), top, width, 0.2 * thickness), "#70000000")
    painter.fillRect(roll, blend(roll.left(), 0, roll.right(), 0, *_ROUNDNESS))
