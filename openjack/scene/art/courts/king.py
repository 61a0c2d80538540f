"""The King: beard, crown, ermine and sword."""

from PySide6.QtGui import QPainter

from openjack.scene.art.courts import parts
from openjack.scene.art.courts.parts import GOLD, HEAD_LINE, RED, WHITE, Costume, inked
from openjack.scene.art.drawing import fill, mirrored, placed, row_of, stroke

_ERMINE_TAIL = "M0 -1.5 Q0.3 0 1 1.4 L0 0.9 L-1 1.4 Q-0.3 0 0 -1.5 Z"


def paint_king(painter: QPainter, costume: Costume) -> None:
    _paint_robe(painter, costume)
    with parts.at_head(painter):
        _paint_head(painter, costume)
        _paint_crown(painter, costume)
    _paint_sword(painter, costume)
    parts.paint_hand(painter, costume, 21, -9.5)


def _paint_robe(painter: QPainter, costume: Costume) -> None:
    robe = "M-40 -6.4 C-40 -21 -31 -27 -14 -30 L9 -30 C30 -27 40 -20 40 6.4 Z"
    inked(painter, robe, costume.robe)
    hem = "M-37.6 -8 C-37 -19 -31 -24 -22 -26.2 M22 -24.6 C33 -20 37.4 -12 37.8 4"
    stroke(painter, hem, GOLD, 0.8)
    parts.paint_badges(painter, costume, (-31.5, -12.6), (-25.5, -19), (-23.5, -10.6))
    inked(painter, "M-15 -28 L10 -28 L10 1.6 L-15 -2.4 Z", costume.tunic)
    chevrons = "M-11 -13 L-2.5 -7 L6 -13 M-11 -9 L-2.5 -3 L6 -9"
    stroke(painter, chevrons, GOLD, 1.1)
    stroke(painter, "M-12 -22 Q-2.5 -6 7 -22", parts.GOLD_SHADE, 0.6)
    inked(painter, row_of("O0 0 1.25 1.25", "M-11 -20 Q-2.5 -7.5 6 -20", 8), GOLD, 0.3)
    stole = (
        "M-13 -31 L-23 -28.6 C-22 -20 -18 -12 -17.4 -2.8 L-9 -1.4 C-9 -12 -13 -20 -13 -31 Z"
        "M8 -31 L18 -28.6 C17 -20 13 -10 12.6 2 L4.4 0.7 C4 -12 8 -20 8 -31 Z"
    )
    inked(painter, stole, WHITE)
    fill(painter, row_of(_ERMINE_TAIL, "M-18.4 -25 Q-15.4 -16 -13.6 -8", 4), parts.LINE)
    fill(painter, row_of(_ERMINE_TAIL, "M13.4 -25 Q10 -15 8.7 -5.5", 4), parts.LINE)


def _paint_head(painter: QPainter, costume: Costume) -> None:
    hair = (
        "M-20 -18 C-27 -8 -24 2 -28 10 C-34 17 -30 26 -22 25 L20 24 C28 24 30 16 25 10"
        "C22 2 25 -8 20 -18 Z"
    )
    inked(painter, hair, costume.beard, HEAD_LINE)
    curls = (
        "M-20 -12 C-23 -2 -21 6 -25 13 C-29 19 -24 23 -21 20 C-19 17 -23 15 -24 18"
        "M20 -10 C22 0 20 6 23 13 C26 18 22 22 19.5 19"
    )
    stroke(painter, curls, "#9023202b", 0.7)
    parts.paint_face(painter)
    beard = (
        "M-17 -4 C-15 5 -13 12 -6 14 Q4 10 12 14 C16 11 17 6 18 2 C22 12 21 22 17 30"
        "C15 38 9 41 4 47 C-2 42 -10 39 -14 30 C-20 22 -21 8 -17 -4 Z"
    )
    inked(painter, beard, costume.beard, HEAD_LINE)
    strands = (
        "M-15.6 12 C-15 22 -10 25 -9 33 M-8 23 C-6 29 -3 32 -2.5 38 M0 25 C0 31 4 35 3.6 42"
        "M7 25 C8.5 30 7 34 8.4 38.5 M13 23 Q14.5 28 12.6 33 M17.6 13 Q18.6 19 16.6 24"
    )
    stroke(painter, strands, "#9023202b", 0.7)
    with placed(painter, 0.3, 1.6):
        parts.paint_lips(painter, "#cf6a60", 1)
    moustache = (
        "M5.4 13 C0 10 -4 15 -8 17 Q-11 18 -13 15.6 C-12 23 -1 21 5.2 16.4"
        "C10 21 18 21.5 19.4 15 Q17.6 17.4 15.4 16.4 C12 14.6 10 10.6 5.4 13 Z"
    )
    inked(painter, moustache, costume.beard, HEAD_LINE)


def _paint_crown(painter: QPainter, costume: Costume) -> None:
    inked(painter, "M-20 -20 C-24 -40 24 -40 20 -20 Z", costume.trim, HEAD_LINE)
    points = (
        "M-21 -18 L-27 -34 Q-20 -24 -16.5 -26.5 L-13.5 -35.5 Q-10 -25 -6 -26.5 L0 -37 L6 -26.5"
        "Q10 -25 13.5 -35.5 L16.5 -26.5 Q20 -24 27 -34 L21 -18 Z"
    )
    inked(painter, points, GOLD, HEAD_LINE)
    facets = (
        "M0 -35 L5.4 -26 L0 -21 Z M13.5 -33 L16 -26 L13 -20 ZM-13.5 -33 Q-11 -26 -8 -26 L-13 -20 Z"
    )
    fill(painter, facets, parts.GOLD_SHADE)
    pearls = "O-27 -35 2 2 O-13.5 -36.6 2 2 O0 -38 2.3 2.3 O13.5 -36.6 2 2 O27 -35 2 2"
    inked(painter, pearls, WHITE, HEAD_LINE)
    inked(painter, "M-22 -19.5 Q0 -25 22 -19.5 L21 -12 Q0 -17 -21 -12 Z", GOLD, HEAD_LINE)
    inked(painter, "O0 -18.4 3.2 2.5 O-16 -16.9 1.9 1.9 O16 -16.9 1.9 1.9", RED, 0.5)
    fill(painter, mirrored("M8.5 -20.3 L11 -17.8 L8.5 -15.7 L6 -18.2 Z"), costume.tunic)


def _paint_sword(painter: QPainter, costume: Costume) -> None:
    with placed(painter, 21, 0):
        blade = "M0 -62 L2.4 -56 L2.4 -17 L-2.4 -17 L-2.4 -56 Z"
        fill(painter, blade, "#eef3f8")
        fill(painter, "M0 -62 L2.4 -56 L2.4 -17 L0 -17 Z", "#a7b6c9")
        stroke(painter, blade, parts.LINE, 0.46)
        inked(painter, "M-1.3 -16 L1.3 -16 L1.3 -3 L-1.3 -3 Z", costume.tunic)
        guard = (
            "M0 -20 Q3 -17 7.4 -19.6 Q9 -18 7.6 -16.4 Q4 -15 0 -14.4"
            "Q-4 -15 -7.6 -16.4 Q-9 -18 -7.4 -19.6 Q-3 -17 0 -20 Z"
        )
        inked(painter, guard + "O0 -2.8 2.1 2.1", GOLD)
        fill(painter, "O0 -17 1.2 1.2", RED)
