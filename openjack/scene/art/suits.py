"""The four suits."""

from functools import cache

from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from openjack.scene.art.drawing import Paint, fill, placed, shape
from openjack.scene.theme import DEFAULT_THEME, Theme

# In hundredths of the height.
_OUTLINES = {
    "S": "M0 -50 C10 -30 43 -13 43 11 C43 25 33 32 23 32 C14 32 7 27 3.5 20 C4 34 9 44 17 50"
    "L-17 50 C-9 44 -4 34 -3.5 20 C-7 27 -14 32 -23 32 C-33 32 -43 25 -43 11"
    "C-43 -13 -10 -30 0 -50 Z",
    "H": "M0 50 C11 25 47 4 47 -24 C47 -40 37 -50 24 -50 C12 -50 3 -42 0 -28"
    "C-3 -42 -12 -50 -24 -50 C-37 -50 -47 -40 -47 -24 C-47 4 -11 25 0 50 Z",
    "D": "M0 -50 Q16 -22 39 0 Q16 22 0 50 Q-16 22 -39 0 Q-16 -22 0 -50 Z",
    "C": "M0 -50 C13 -50 22 -41 22 -29 C22 -21 17 -14 11 -7 C16 -10 21 -12 27 -12"
    "C39 -12 48 -3 48 10 C48 23 39 32 27 32 C16 32 8 26 3.5 17 C4 33 9 44 17 50 L-17 50"
    "C-9 44 -4 33 -3.5 17 C-8 26 -16 32 -27 32 C-39 32 -48 23 -48 10 C-48 -3 -39 -12 -27 -12"
    "C-21 -12 -16 -10 -11 -7 C-17 -14 -22 -21 -22 -29 C-22 -41 -13 -50 0 -50 Z",
}


def suit_colour(suit: str, theme: Theme = DEFAULT_THEME) -> QColor:
    return QColor(theme.palette.suit_inks["SHDC".index(suit)])


def paint_pip(
    painter: QPainter,
    suit: str,
    x: float,
    y: float,
    height: float,
    paint: Paint | None = None,
    angle: float = 0,
) -> None:
    with placed(painter, x, y, height, angle):
        fill(painter, _unit_path(suit), suit_colour(suit) if paint is None else paint)


@cache
def _unit_path(suit: str) -> QPainterPath:
    return QTransform.fromScale(0.01, 0.01).map(shape(_OUTLINES[suit]))
