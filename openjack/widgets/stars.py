"""The tour's three stars."""

from PySide6.QtGui import QPainter

from openjack.scene.art.drawing import blend, faded, fill, placed, stroke
from openjack.scene.theme import Palette
from openjack.session.tour import STAR_PERCENTS
from openjack.text.tour import stars
from openjack.widgets.labels import Drawing

_STAR = "M0 -50 L14 -16 L50 -13 L23 11 L31 46 L0 27 L-31 46 L-23 11 L-50 -13 L-14 -16 Z"


def paint_stars(painter: QPainter, won: int, size: float, palette: Palette) -> None:
    """In a row around the origin: those that are won in gold, and the rest in outline."""
    for place in range(len(STAR_PERCENTS)):
        with placed(painter, (place - 1) * 1.2 * size, 0, size / 100):
            if place < won:
                fill(painter, _STAR, blend(0, -50, 0, 46, *palette.gold_button[:2]))
            stroke(painter, _STAR, palette.gold if place < won else faded(palette.ivory, 0.35), 6)


class Stars(Drawing):
    """Those that a visit has won."""

    least_width, drawn_height = 200, 60

    def __init__(self, won: int) -> None:
        super().__init__(stars(won))
        self.won = won

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        painter.translate(width / 2, self.drawn_height / 2)
        paint_stars(painter, self.won, 52, palette)
