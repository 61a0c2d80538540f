"""The double-ended Jack, Queen and King, in hundredths of a card's width from its centre."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from openjack.model.cards import Card
from openjack.scene.art.courts.jack import paint_jack
from openjack.scene.art.courts.king import paint_king
from openjack.scene.art.courts.parts import GOLD, WHITE, Costume, costume_for, inked
from openjack.scene.art.courts.queen import paint_queen
from openjack.scene.art.drawing import fill, placed, ring_of, row_of, stroke
from openjack.scene.art.suits import paint_pip

_FIGURES = {"J": paint_jack, "Q": paint_queen, "K": paint_king}
# Two of its corners step inwards, around the indices.
_FRAME = (
    "M-24.5 -64 L41 -64 Q44 -64 44 -61 L44 29 Q44 32 41 32 L32 32 Q27.5 32 27.5 36.5 L27.5 61"
    "Q27.5 64 24.5 64 L-41 64 Q-44 64 -44 61 L-44 -29 Q-44 -32 -41 -32 L-32 -32"
    "Q-27.5 -32 -27.5 -36.5 L-27.5 -61 Q-27.5 -64 -24.5 -64 Z"
)


def paint_court(painter: QPainter, card: Card, ink: QColor) -> None:
    costume = costume_for(card.suit, ink.name())
    fill(painter, _FRAME, "#f8eed3")
    with _double_ended(painter) as half:
        _FIGURES[card.rank](half, costume)
        paint_pip(half, card.suit, 34.5, -53.5, 14.5, ink)
    _paint_sash(painter, card.suit, costume)
    stroke(painter, _FRAME, "#b98a2f", 0.7)


@contextmanager
def _double_ended(painter: QPainter) -> Iterator[QPainter]:
    """Gives a painter whose work appears both ways up. Copying pixels takes half the time."""
    to_device = painter.deviceTransform()
    centre, reach = to_device.map(QPointF()).toPoint(), to_device.mapRect(QRectF(-46, -66, 92, 132))
    corner = (reach.size().toSize() / 2).expandedTo(QSize(1, 1))
    image = QImage(corner * 2, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as half:
        half.setRenderHints(painter.renderHints())
        half.translate(corner.width() - to_device.dx(), corner.height() - to_device.dy())
        half.setTransform(to_device, combine=True)
        yield half
    with placed(painter):
        painter.setTransform(to_device.inverted()[0], combine=True)
        top_left = centre - QPoint(corner.width(), corner.height())
        painter.drawImage(top_left, image)
        painter.drawImage(top_left, image.transformed(QTransform().rotate(180)))


def _paint_sash(painter: QPainter, suit: str, costume: Costume) -> None:
    """Covers the line where the two halves meet."""
    inked(painter, "M-44 -9.85 L44 4.25 L44 9.85 L-44 -4.25 Z", GOLD)
    lozenges = row_of("M0 -1.9 L2.3 0.35 L0 1.9 L-2.3 -0.35 Z", "M-40 -6.4 L40 6.4", 15)
    fill(painter, lozenges, costume.robe)
    inked(painter, "O0 0 7 7", GOLD)
    inked(painter, "O0 0 5.2 5.2", costume.trim)
    fill(painter, ring_of("M0 0 Q2 -2.4 0 -4.6 Q-2 -2.4 0 0 Z", 4 if suit in "SD" else 6), WHITE)
    fill(painter, "O0 0 1.1 1.1", GOLD)
