"""The Queen: long hair, coronet, pearls and a rose."""

from PySide6.QtGui import QPainter

from openjack.scene.art.courts import parts
from openjack.scene.art.courts.parts import GOLD, HEAD_LINE, RED, WHITE, Costume, inked
from openjack.scene.art.drawing import fill, placed, ring_of, row_of, stroke

_LEAF = "#3c8a52"


def paint_queen(painter: QPainter, costume: Costume) -> None:
    _paint_veil(painter)
    _paint_gown(painter, costume)
    with parts.at_head(painter):
        _paint_head(painter, costume)
        _paint_coronet(painter, costume)
    _paint_rose(painter, costume)
    parts.paint_hand(painter, costume, 21, -8.5)


def _paint_veil(painter: QPainter) -> None:
    inked(painter, "M-12 -52 C-22 -48 -20 -34 -28 -21 L20 -21 C14 -34 16 -48 6 -52 Z", "#e3ecf6")
    folds = "M-17.4 -44 C-19 -36 -20 -30 -24 -23 M11.6 -44 C13 -36 13 -30 16.4 -23"
    stroke(painter, folds, "#93a9c8", 0.45)


def _paint_gown(painter: QPainter, costume: Costume) -> None:
    gown = "M-40 -6.4 C-40 -19 -32 -24 -17 -25 L12 -25 C30 -24 40 -17 40 6.4 Z"
    inked(painter, gown, costume.robe)
    hem = "M-37.6 -8 C-37 -17 -31 -21.6 -23 -22.4 M21 -21.8 C33 -19 37.4 -12 37.8 4"
    stroke(painter, hem, GOLD, 0.8)
    parts.paint_badges(painter, costume, (-32, -12), (-26, -16.6), (-22, -9.6))
    inked(painter, "M-17 -22 L12 -22 L7 1.1 L-12 -1.9 Z", costume.tunic)
    lacing = (
        "M-12 -15 L3 -3 M7 -15 L-8 -3 M-12 -10 L-3 -3M7 -10 L-2 -3 M-6 -15 L6 -5.4 M1 -15 L-11 -5.4"
    )
    stroke(painter, lacing, GOLD, 0.45)
    neck = "M-7.6 -32 L2 -32 Q1.6 -25.6 11 -24.6 C9 -11 -14 -11 -16 -24.6 Q-7 -25.6 -7.6 -32 Z"
    inked(painter, neck, parts.SKIN)
    fill(painter, "M-7.4 -30 L1.8 -29 L2.4 -27 Q-2 -23 -7.8 -27.6 Z", parts.SKIN_SHADE)
    inked(painter, "M-15 -21 C-11 -12.6 6 -12.6 10 -21 L10 -17 C5 -9.4 -10 -9.4 -15 -17 Z", WHITE)
    borders = (
        "M-15 -25.4 L-21 -24.8 Q-16 -14 -15 -2.4 L-10.4 -1.7 Q-11 -14 -15 -25.4 Z"
        "M10 -25.4 L16 -24.8 Q11 -12 10 1.6 L5.4 0.9 Q6 -12 10 -25.4 Z"
    )
    inked(painter, borders, GOLD)
    for guide in ("M-17 -22 Q-14 -14 -13.2 -7.4", "M12 -22 Q9 -13 8 -4.4"):
        fill(painter, row_of("M0 -1.5 L1.2 0 L0 1.5 L-1.2 0 Z", guide, 5), costume.trim)
    inked(painter, row_of("O0 0 0.9 0.9", "M-8.4 -25.4 Q-2.5 -17.6 3.4 -25.4", 8), WHITE, 0.28)
    inked(painter, "M-2.5 -21 L-0.8 -18.6 L-2.5 -16.2 L-4.2 -18.6 Z", costume.trim, 0.35)


def _paint_head(painter: QPainter, costume: Costume) -> None:
    tresses = (
        "M-17 -20 C-29 -12 -23 2 -27 12 C-31 22 -25 26 -27 33 C-28 38 -25 42 -20 42"
        "C-22 37 -12 34 -12 26 Q-8 20 -10 10 L12 10 Q9 22 13 27 C13 33 19 35 17 40"
        "C24 39 25 33 23.5 28 C23 23 27 19 24 10 C22 0 27 -12 17 -20 Z"
    )
    inked(painter, tresses, costume.hair, HEAD_LINE)
    waves = (
        "M-21 0 C-21 10 -26 16 -23 25 Q-21 31 -23.5 36 M-17 12 C-20 20 -16 25 -19 32"
        "M20 2 C21 12 22 16 20 23 Q19 29 21 34 M16 16 Q15 23 17 29"
    )
    stroke(painter, waves, costume.hair_line, 0.8)
    parts.paint_face(painter, feminine=True)
    parts.paint_lips(painter, RED, 1.1)
    fringe = (
        "M4 -16 C0 -10 -10 -12 -13.5 -3 Q-15 4 -17.5 9 C-24 2 -25 -14 -16 -21 L16 -21"
        "C23 -14 22.5 -4 18 3 C18 -9 9 -10 4 -16 Z"
    )
    inked(painter, fringe, costume.hair, HEAD_LINE)
    strands = "M-2 -16 C-10 -14 -17 -11 -18 2 M-11 -16.5 Q-19 -13 -20.4 -6 M9 -16 Q18 -12 19.4 -5"
    stroke(painter, strands, costume.hair_line, 0.8)
    inked(painter, "O-16 10.4 1.3 1.3 O-16 14.8 2 2.7", WHITE, 0.6)


def _paint_coronet(painter: QPainter, costume: Costume) -> None:
    leaves = (
        "M-18 -19 L-23 -31 Q-18 -25 -15 -26 Q-15 -31 -11.5 -34"
        "Q-7 -30 -6.6 -25.6 C-7 -32 -3 -34 0 -38"
        "C3 -34 7 -32 6.6 -25.6 Q7 -30 11.5 -34 Q15 -31 15 -26 Q18 -25 23 -31 L18 -19 Z"
    )
    inked(painter, leaves, GOLD, HEAD_LINE)
    jewels = "M0 -33.4 Q5 -28 0 -24 Q-5 -28 0 -33.4 Z O-11 -26.6 1.6 2.2 O11 -26.6 1.6 2.2"
    fill(painter, jewels, costume.trim)
    pearls = (
        "O-23.4 -32 1.7 1.7 O-11.5 -35.2 1.7 1.7"
        "O0 -38.8 1.8 1.8 O11.5 -35.2 1.7 1.7 O23.4 -32 1.7 1.7"
    )
    inked(painter, pearls, WHITE, 0.7)
    band = "M-19.4 -20.4 Q0 -26 19.4 -20.4 L18.6 -15.4 Q0 -20.6 -18.6 -15.4 Z"
    inked(painter, band, parts.GOLD_SHADE, HEAD_LINE)
    fill(painter, row_of("O0 0 1.4 1.4", "M-16 -18.7 Q0 -22.6 16 -18.7", 9), WHITE)


def _paint_rose(painter: QPainter, costume: Costume) -> None:
    stem = "M20.4 -1 C20 -14 20.6 -24 25.4 -33 L26.6 -32.6 C22 -24 21.4 -14 21.7 -1 Z"
    inked(painter, stem, _LEAF, 0.35)
    leaves = (
        "M22.6 -23 C25 -28 31 -28 34 -26.4 C31 -22 26 -21 22.6 -23 Z"
        "M21.4 -19 C17 -20 15 -25 15.6 -29 C20 -27 22 -23 21.4 -19 Z"
    )
    inked(painter, leaves, _LEAF)
    with placed(painter, 26, -37):
        fill(painter, ring_of("M0 9.2 L2 5 L-2 5 Z", 5), _LEAF)
        inked(painter, ring_of("M0 0 L-3.6 -5 C-5 -9.4 5 -9.4 3.6 -5 Z", 5), RED)
        heart = ring_of("M0 0 L-2 2.8 C-2.8 5.6 2.8 5.6 2 2.8 Z", 5)
        inked(painter, heart, WHITE if costume.suit in "SC" else "#f4a0a0", 0.35)
        inked(painter, "O0 0 1.8 1.8", GOLD, 0.35)
