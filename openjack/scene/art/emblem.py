"""The game's own sign: a blackjack of two cards."""

from PySide6.QtGui import QPainter

from openjack.scene.art.drawing import blend, fill, lettering, placed, rounded, stroke
from openjack.scene.art.suits import paint_pip, suit_colour


def paint_emblem(painter: QPainter, size: float) -> None:
    """The two cards, filling (0, 0, size, size), and bold enough to read in an icon."""
    sheet = rounded(-29, -41, 58, 82, 7)
    for rank, suit, x, angle in (("J", "H", 39, -13), ("A", "S", 61, 10)):
        with placed(painter, x * size / 100, size / 2, size / 100, angle):
            stroke(painter, sheet, "#50000000", 3.5)
            fill(painter, sheet, blend(-20, -40, 20, 40, "#ffffff", "#eee7d4"))
            with placed(painter, -17, -27, 17):
                fill(painter, lettering(rank), suit_colour(suit))
            paint_pip(painter, suit, *((2, 10, 40) if rank == "A" else (-17, -6, 15)))
