"""The colours and parts that the three figures share. Each figure is the upper half of a card."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from PySide6.QtGui import QPainter, QPainterPath

from openjack.scene.art.drawing import Paint, fill, placed, stroke
from openjack.scene.art.suits import paint_pip
from openjack.scene.suit_inks import is_of_four_colours

LINE = "#23202b"
GOLD = "#efbf4a"
GOLD_SHADE = "#c98f24"
WHITE = "#fffdf6"
SKIN = "#fbdfc2"
SKIN_SHADE = "#edbd98"
RED = "#c8242f"
BLUE = "#2552a0"
NAVY = "#1d3468"
BLACK = "#2a2935"
_LINE_WIDTH = 0.46
_HEAD_SCALE = 0.56
HEAD_LINE = _LINE_WIDTH / _HEAD_SCALE


class Costume(NamedTuple):
    """The colours of one suit's Jack, Queen and King."""

    suit: str
    robe: str
    trim: str
    tunic: str
    hair: str
    hair_line: str
    beard: str


_COSTUMES = {
    costume.suit: costume
    for costume in (
        Costume("S", BLUE, RED, BLACK, "#3b3440", "#8a8196", "#e9e8ea"),
        Costume("H", RED, BLUE, NAVY, "#eebb55", "#a8701c", "#f3ead6"),
        Costume("D", RED, BLACK, BLUE, "#b85c26", "#6b2d10", "#d9944a"),
        Costume("C", BLACK, RED, BLUE, "#80502c", "#3f2412", "#c3c2c6"),
    )
}


# The trim and the tunic in a deck of four colours, where no figure wears another suit's.
_OF_ONE_HUE = {
    "S": ("#767b8a", "#444755"),
    "H": ("#7d1019", "#e0605c"),
    "D": ("#142c70", "#5b93ea"),
    "C": ("#0b4420", "#45a860"),
}


def costume_for(suit: str, ink: str) -> Costume:
    """The suit's costume, which in a deck of four colours is dyed to match its ink."""
    if not is_of_four_colours(ink):
        return _COSTUMES[suit]
    trim, tunic = _OF_ONE_HUE[suit]
    return _COSTUMES[suit]._replace(robe=ink, trim=trim, tunic=tunic)


def inked(
    painter: QPainter, path: QPainterPath | str, paint: Paint, line: float = _LINE_WIDTH
) -> None:
    fill(painter, path, paint)
    stroke(painter, path, LINE, line)


def at_head(painter: QPainter) -> AbstractContextManager[None]:
    """Heads are drawn in finer units, from a point level with the eyes."""
    return placed(painter, -3, -40.5, _HEAD_SCALE)


def paint_face(painter: QPainter, *, feminine: bool = False) -> None:
    """A face turned a little to the right, without its mouth, in the head's units."""
    narrow = "C18 8 15 15 11.5 20 C9 24 7 26 3.5 26 C-4 26 -14 18 -17 6"
    jaw = narrow if feminine else "C19 7 17 14 14.5 19 C12 25 9 28 4 28 C-4 28 -15 20 -17 8"
    inked(painter, f"M-17 -19 L16 -19 C18 -11 18 -6 17.4 -1 {jaw} Z", SKIN, HEAD_LINE)
    shade = "M-16.5 -18 L15.8 -18 L16.5 -13 C4 -15 -9 -14 -12 -6 Q-14 8 -6 21 Q-14 15 -16.5 6 Z"
    fill(painter, shade, SKIN_SHADE)
    fill(painter, "O-5.5 9 5 3.6 O13.6 8.5 2.6 3.2", "#48f0705f" if feminine else "#24f0705f")
    fill(painter, "M5 -5 Q4 4 1.4 10.4 L5 11.6 Q4.6 3 5.8 -4 Z", SKIN_SHADE)
    eyes = (
        "M-10 -0.6 Q-5 -5.4 0.4 -0.4 Q-5 2.8 -10 -0.6 Z"
        "M8.4 -0.4 Q12.4 -5 16 -1 Q12.4 2.6 8.4 -0.4 Z"
    )
    fill(painter, eyes, WHITE)
    fill(painter, "O-3.8 -1 2.2 2.2 O12.9 -1 1.9 2.1", "#27406f")
    lids = (
        "M-11.4 -1 Q-5 -7 1 -0.2 Q-5 -4.2 -10.4 -0.2 Z"
        "M8 -0.2 Q12.4 -6.6 16.8 -1.2 Q12.4 -3.8 8 -0.2 Z"
        "O-3.8 -0.9 1.1 1.1 O12.9 -0.9 1 1.1"
    )
    fill(painter, lids, LINE)
    fill(painter, "O-4.6 -1.6 0.55 0.55 O12.2 -1.6 0.5 0.5", WHITE)
    brows = (
        "M-11.5 -5.5 Q-5 -11 1.6 -6.6 Q-5 -9 -11.5 -5.5 Z"
        "M7.5 -6.4 Q12.5 -10.8 17 -6.8 Q12.5 -8.8 7.5 -6.4 Z"
        if feminine
        else (
            "M-12 -5 Q-6 -11 2 -7.8 L1.6 -6.2 Q-6 -8.4 -12 -5 Z"
            "M7 -7.8 Q13 -10.6 17.4 -6 Q13 -8.2 7.2 -6.2 Z"
        )
    )
    fill(painter, brows, "#4a3024")
    nose = "M6.6 -3 C6.4 2 8 5 9.4 9 Q9 11.4 5.6 11.6 Q4 10.4 2.4 11"
    stroke(painter, nose + "M-9 0.4 Q-5 2.6 -0.6 0.4 M9.2 0.4 Q12.4 2.2 15.2 0", "#8a5238", 0.7)


def paint_lips(painter: QPainter, colour: str, fullness: float) -> None:
    with placed(painter, 4.6, 17):
        painter.scale(1, fullness)
        lips = "M-5.6 -0.4 Q-1.6 -2.6 0.4 -1.4 Q2 -2.6 4.8 -0.6 Q3.4 3 0 3 Q-3.4 2.8 -5.6 -0.4 Z"
        fill(painter, lips, colour)
        stroke(painter, "M-6.4 -1.5 Q0 2.2 5.4 -1.5", "#6e1f20", 0.65)


def paint_hand(painter: QPainter, costume: Costume, x: float, y: float) -> None:
    """A fist around something upright at (x, y), with its cuff and forearm."""
    with placed(painter, x, y):
        inked(painter, "M5 -3 C10 -3 16 2 17.5 14 L3 12 L2 5 Z", costume.trim)
        stroke(painter, "M8.5 2 Q12 6 13 13 M6 5 Q8 8 8.4 12.5", GOLD, 0.8)
        inked(painter, "M4.6 -4.2 L8.6 -2.6 Q8 4 3.4 7.4 L0.6 4.4 Z", WHITE)
        fist = (
            "M-2.6 -3.6 L1.6 -4.2 C5 -4 6 -1.6 5.4 0.8 Q4.6 4.2 1.6 4.4 L-2 4.2 Q-3.6 3.4 -2.6 2.3"
            "Q-4.2 1.4 -3 0.3 Q-4.4 -0.7 -3.2 -1.7 Q-4.2 -3 -2.6 -3.6 Z"
        )
        inked(painter, fist, SKIN)
        stroke(painter, "M-3.2 -1.7 L1 -1.8 M-3 0.3 L1.2 0.2 M-2.6 2.3 L1 2.2", "#8a5238", 0.35)


def paint_badges(painter: QPainter, costume: Costume, *places: tuple[float, float]) -> None:
    """The suit's sign, embroidered in gold."""
    for x, y in places:
        paint_pip(painter, costume.suit, x, y, 4.8, GOLD)
