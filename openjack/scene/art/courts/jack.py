"""The Jack: feathered cap, ruff, slashed sleeves and a halberd."""

from PySide6.QtGui import QPainter

from openjack.scene.art.courts import parts
from openjack.scene.art.courts.parts import GOLD, HEAD_LINE, RED, WHITE, Costume, inked
from openjack.scene.art.drawing import fill, placed, row_of, stroke


def paint_jack(painter: QPainter, costume: Costume) -> None:
    _paint_doublet(painter, costume)
    with parts.at_head(painter):
        _paint_head(painter, costume)
        _paint_cap(painter, costume)
    _paint_halberd(painter, costume)
    parts.paint_hand(painter, costume, 21, -9.5)


def _paint_doublet(painter: QPainter, costume: Costume) -> None:
    sleeves = "M-40 -6.4 C-42 -20 -33 -28 -19 -25 L14 -25 C31 -28 41 -17 40 6.4 Z"
    inked(painter, sleeves, costume.robe)
    slashes = (
        "M-26 -23.6 Q-39 -20 -37 -8 Q-35 -18 -26 -23.6 Z"
        "M-23.6 -22.6 Q-34 -17 -31 -7 Q-29.6 -16 -23.6 -22.6 Z"
        "M-21.6 -21 Q-28 -14 -25 -6 Q-23.4 -14 -21.6 -21 Z"
        "M24 -23.4 Q39 -19 38 -3 Q35 -16 24 -23.4 Z"
        "M23 -21 Q33 -17 33.4 -7 Q29 -14 23 -21 Z"
    )
    fill(painter, slashes, GOLD)
    front = "M-19 -25.4 L-9 -28 L4 -28 L14 -25.4 Q11 -12 12 1.9 L-17 -2.7 Q-16 -14 -19 -25.4 Z"
    inked(painter, front, costume.tunic)
    parts.paint_badges(painter, costume, (-10.4, -16.6), (5.4, -16.6), (-10.4, -9.4), (5.4, -9.4))
    wings = (
        "M-18 -26 L-22.4 -25.8 Q-19 -14 -20 -3.2 L-16 -2.6 Q-15 -14 -18 -26 Z"
        "M13 -26 L17.4 -25.8 Q14 -12 15 2.4 L11 1.8 Q10 -12 13 -26 Z"
    )
    inked(painter, wings, GOLD)
    for guide in ("M-19.6 -23.4 Q-17.4 -15 -17.8 -8", "M14.6 -23.4 Q12.4 -13 12.8 -3"):
        fill(painter, row_of("O0 0 0.85 0.85", guide, 6), costume.trim)
    inked(painter, "M-5 -24 L0 -24 L0 0 L-5 -0.8 Z", costume.trim)
    fill(painter, row_of("O0 0 1.1 1.1", "M-2.5 -17.6 L-2.5 -9", 3), GOLD)
    inked(painter, "M-8.6 -33 L3.6 -33 L3.6 -25 L-8.6 -25 Z", parts.SKIN_SHADE)
    ruff = (
        "M-10 -29 Q-2 -24 5 -29 L10.6 -26.4 Q11.6 -23 8 -23.2"
        "Q7.6 -20 4 -21.4 Q2.4 -18.6 -0.4 -20.6"
        "Q-2.6 -18.2 -4.8 -20.6 Q-7.6 -18.6 -9 -21.4 Q-12.6 -20 -13 -23.2 Q-16.6 -23 -15.6 -26.4 Z"
    )
    inked(painter, ruff, WHITE)
    pleats = (
        "M8 -23.2 L4.6 -26.6 M4 -21.4 L2 -25.4 M-0.4 -20.6 L-1 -25"
        "M-4.8 -20.6 L-4 -25 M-9 -21.4 L-7 -25.4 M-13 -23.2 L-9.6 -26.6"
    )
    stroke(painter, pleats, "#8d93a3", 0.4)


def _paint_head(painter: QPainter, costume: Costume) -> None:
    hair = (
        "M-19 -18 C-27 -8 -23 2 -27 9 C-30 18 -21 22 -13 18"
        "L15 17 C23 21 28 15 24.5 8 C22 0 25 -9 19 -18 Z"
    )
    inked(painter, hair, costume.hair, HEAD_LINE)
    parts.paint_face(painter)
    parts.paint_lips(painter, "#dc8a78", 0.75)
    lock = "M12 -17 C6 -10 -4 -13 -11 -10 C-15 -4 -13 4 -16 10 C-20 4 -23 -8 -19 -18 Z"
    inked(painter, lock, costume.hair, HEAD_LINE)
    curls = (
        "M-22 -4 C-21 4 -26 10 -24 14 C-22 18 -17 16 -19 12.6"
        "M20.4 -6 C20 2 23 9 22 13 Q20 16 18.4 13 M-15 -12 Q-18 -6 -16.6 2"
    )
    stroke(painter, curls, costume.hair_line, 0.8)


def _paint_cap(painter: QPainter, costume: Costume) -> None:
    cap = "M-21 -15 C-34 -20 -26 -33 -6 -36 C12 -39 30 -33 29 -25 Q28 -20 19 -18 Z"
    inked(painter, cap, costume.trim, HEAD_LINE)
    folds = "M4 -23 Q9 -29 6 -35 M12 -22 Q19 -27 17 -33 M18 -21 Q25 -24 24.6 -29"
    stroke(painter, folds, "#60000000", 0.9)
    inked(painter, "M-22 -17 Q0 -27 21 -20.6 L20 -14 Q0 -20 -21 -10.4 Z", GOLD, HEAD_LINE)
    jewels = row_of("M0 -2 L2 0 L0 2 L-2 0 Z", "M-17.6 -15.4 Q0 -22 16.6 -18.2", 7)
    fill(painter, jewels, costume.tunic)
    plume = (
        "M3 -23 C1 -36 -12 -42 -25 -38 C-36 -34 -42 -22 -38 -7 Q-35 -12 -35.4 -16 L-32.6 -14"
        "Q-32 -19 -30 -22 L-27.6 -19.4 Q-26 -24 -23 -26"
        "L-21 -22.6 Q-18 -26 -15 -27 L-13.6 -23.6 Q-5 -27 3 -23 Z"
    )
    inked(painter, plume, WHITE, HEAD_LINE)
    barbs = (
        "M2 -24 C-10 -37 -33 -37 -37.6 -13 M-8 -30.6 L-15 -27 M-16 -32 L-23 -26 M-24 -30.6 L-30 -22"
        "M-8 -30.6 L-13 -37 M-16 -32 L-23 -36.4 M-24 -30.6 L-31 -32 M-30 -26.6 L-36 -25"
    )
    stroke(painter, barbs, "#8d93a3", 0.7)
    inked(painter, "O2.6 -22 4.2 4.2", GOLD, HEAD_LINE)
    fill(painter, "O2.6 -22 2.2 2.2", RED)


def _paint_halberd(painter: QPainter, costume: Costume) -> None:
    with placed(painter, 21, 0):
        inked(painter, "M-1 -48 L1 -48 L1 2 L-1 2 Z", "#a8672f")
        axe = (
            "M1 -42.4 Q6 -42 9 -45.6 C13 -41 13 -35 9 -30.4 Q6 -35.4 1 -35.6 Z"
            "M-1 -41.4 Q-4 -41 -6.4 -37 Q-3.6 -38.4 -1 -37.4 Z"
        )
        inked(painter, axe + "M0 -62 Q1 -55 2.8 -51 L0 -46 L-2.8 -51 Q-1 -55 0 -62 Z", "#e4ebf3")
        shade = (
            "M0 -60 Q0.8 -55 2.5 -51 L0 -46.6 Z"
            "M1.4 -42 Q6 -41.6 7.8 -43.4 Q10.6 -38 7.8 -32.8 Q5.6 -35.8 1.4 -36 Z"
        )
        fill(painter, shade, "#a7b6c9")
        inked(painter, "M-1.6 -46.6 L1.6 -46.6 L1.6 -33.6 L-1.6 -33.6 Z", GOLD)
        tassel = "M-1.4 -33.6 L1.4 -33.6 Q3.2 -31 3 -27.6 L-3 -27.6 Q-3.2 -31 -1.4 -33.6 Z"
        inked(painter, tassel, costume.trim)
