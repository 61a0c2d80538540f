"""The back of the cards and the Ace of spades, in hundredths of a card's width from its centre."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from openjack.scene.art import drawing
from openjack.scene.art.drawing import blend, faded, fill, mirrored, placed, ring_of, shape, stroke
from openjack.scene.art.patterns import paint_pattern
from openjack.scene.art.suits import paint_pip
from openjack.scene.theme import Pattern, Theme

_OLD_GOLD = "#d2a544"
_FIELD_WIDTH = 72.0
_MESH = 8.0
_PANEL = (
    "M-27 -56 L27 -56 Q27 -47 36 -47 L36 47 Q27 47 27 56 L-27 56 Q-27 47 -36 47 L-36 -47"
    "Q-27 -47 -27 -56 Z"
)
_CARTOUCHE = (
    "M0 -45 C3 -36 13 -35 15 -26 C26 -23 25 -11 31 0 C25 11 26 23 15 26 C13 35 3 36 0 45"
    "C-3 36 -13 35 -15 26 C-26 23 -25 11 -31 0 C-25 -11 -26 -23 -15 -26 C-13 -35 -3 -36 0 -45 Z"
)
_LOZENGE = "M0 -1.3 L1.3 0 L0 1.3 L-1.3 0 Z"


def paint_back_design(painter: QPainter, theme: Theme, width: float) -> None:
    """The pattern of a back `width` pixels wide. Its finest lines fade before they can shimmer."""
    detail = min(1.0, max(0.0, (width - 60) / 70))
    metal = blend(-40, -60, 40, 60, theme.trim_shaded, theme.trim_light, theme.trim_shaded)
    fill(painter, drawing.rounded(-45, -65, 90, 130, 3.5), theme.card_back_border)
    fill(painter, _PANEL, drawing.radial(66, {0.3: theme.card_back[0], 1: theme.card_back[1]}))
    _paint_field(painter, theme, detail)
    stroke(painter, drawing.rounded(-42.6, -62.6, 85.2, 125.2, 2), theme.trim, 0.9)
    for angle in (0, 180):
        with placed(painter, angle=angle):
            _paint_border(painter, theme, detail)
    stroke(painter, _PANEL, theme.trim, 0.8)
    fill(painter, _CARTOUCHE, theme.card_back_border)
    stroke(painter, _CARTOUCHE, metal, 1)
    _paint_medallion(painter, theme, detail)


def paint_spade_emblem(painter: QPainter, ink: QColor) -> None:
    gold = blend(-25, -30, 25, 30, "#f3d684", "#c8962f", "#e6c06a")
    fill(painter, ring_of("M0 -46.5 L1.1 -41 L-1.1 -41 Z", 24), _OLD_GOLD)
    with placed(painter, angle=7.5):
        fill(painter, ring_of("M0 -43.8 L0.8 -41 L-0.8 -41 Z", 24), _OLD_GOLD)
    fill(painter, "O0 0 40.2 40.2 O0 0 39.4 39.4", _OLD_GOLD)
    paint_pip(painter, "S", 0, -2, 72, blend(-0.3, -0.4, 0.3, 0.4, "#383c4a", ink, "#0d0e13"))
    inner = "M0 -31.5 C8 -19 27.5 -9 27.5 6 C27.5 13.5 22.5 17.7 16.6 17.7 C9 17.7 4 12 0 6"
    stroke(painter, mirrored(inner), gold, 0.8)
    scrolls = (
        "M0 5 C3 -5 11 -8 17 -4 C24 1 23 12 16 12.5 C10 13 8 6 12 3.5 C15 2 18 5 15.5 7.3"
        "M4 -6 C5 -11 8 -13.5 11 -12 C13 -10.5 11.5 -8.2 9.8 -9.3 M0 14 L0 27 Q2 30.5 6 31.5"
    )
    stroke(painter, mirrored(scrolls), gold, 0.9)
    leaves = "M5 -1 Q11 -4 16 -0.5 Q10 0.5 5 -1 Z M4.6 0 Q8 3 7 9 Q3.6 5 4.6 0 Z O15 6.8 1.2 1.2"
    fill(painter, mirrored(leaves), gold)
    fill(painter, "M0 -24 C5 -17 4 -10 0 -2 C-4 -10 -5 -17 0 -24 Z", gold)
    fill(painter, "M0 -18.5 Q2.6 -14 0 -9 Q-2.6 -14 0 -18.5 Z", "#c4202f")
    for angle in (0, 180):
        with placed(painter, angle=angle), placed(painter, 0, -4.5):
            curl = "M0 -47 C5 -53 10 -45 16 -47 C19 -48.5 17 -52 15 -50"
            stroke(painter, mirrored(curl), ink, 0.7)
            fill(painter, "M0 -57.5 Q3.6 -53 0 -49 Q-3.6 -53 0 -57.5 Z", _OLD_GOLD)


def _paint_field(painter: QPainter, theme: Theme, detail: float) -> None:
    thread = faded(theme.trim, 0.3 + 0.25 * detail)
    if theme.back_pattern is not Pattern.LATTICE:
        with placed(painter):
            painter.setClipPath(shape(_PANEL), Qt.ClipOperation.IntersectClip)
            paint_pattern(painter, theme.back_pattern, QRectF(-36, -56, 72, 112), 9, thread, 0.05)
        return
    # One by one: Qt is many times slower over a single path with so many crossings.
    for diagonal in _lattice():
        stroke(painter, diagonal, thread, 0.4)
    if detail:
        fill(painter, _lattice_studs(), faded(theme.trim_light, 0.55 * detail))


def _paint_border(painter: QPainter, theme: Theme, detail: float) -> None:
    """The upper and the right part of the band around the lattice."""
    beads = faded(theme.trim, 0.9 * detail)
    if detail:
        fill(painter, drawing.row_of(_LOZENGE, "M-24 -59.3 L24 -59.3", 13), beads)
        fill(painter, drawing.row_of(_LOZENGE, "M39.3 -44 L39.3 44", 23), beads)
    for x in (-35, 35):
        with placed(painter, x, -55):
            fill(painter, ring_of("M0 -0.8 Q2.1 -3 0 -5.4 Q-2.1 -3 0 -0.8 Z", 8), theme.trim)


def _paint_medallion(painter: QPainter, theme: Theme, detail: float) -> None:
    lily = (
        "M0 -38.5 Q3.4 -32 0 -25 Z M1 -25 C2 -30 7 -33 9.5 -28 C6.5 -29.5 4 -28 1 -25 Z"
        "O11.5 -23.6 1 1 O26 0 1.2 1.2 O11.5 23.6 1 1"
    )
    for angle in (0, 180):
        with placed(painter, angle=angle):
            fill(painter, mirrored(lily), theme.trim)
    stroke(painter, "O0 0 22.3 22.3", theme.trim, 0.8)
    fill(painter, "O0 0 21 21", theme.card_back_medallion)
    if detail:
        stroke(painter, _guilloche(), faded(theme.trim_light, 0.85 * detail), 0.3)
    fill(painter, "O0 0 14 14", theme.trim)
    fill(painter, "O0 0 13 13", theme.card_back_border)
    for angle in range(0, 360, 90):
        with placed(painter, angle=angle):
            paint_pip(painter, theme.back_suit, 0, -6.8, 9.6, theme.trim_light)
    fill(painter, "O0 0 1.5 1.5", theme.trim)


@cache
def _lattice() -> list[QPainterPath]:
    """Diagonals that end at the panel's sides, or short of its hollow corners."""
    panel = shape(_PANEL)
    across = [step / 2 for step in range(-int(_FIELD_WIDTH), int(_FIELD_WIDTH) + 1)]

    def first_inside(steps: list[float], slope: int, line: int) -> QPointF | None:
        # Asking the path is slow, so the points above and below it are passed over first.
        points = (QPointF(x, y) for x in steps if abs(y := slope * x + line * _MESH) <= 56)
        return next(filter(panel.contains, points), None)

    diagonals = []
    for slope in (-1, 1):
        for line in range(-11, 12):
            start, end = (first_inside(steps, slope, line) for steps in (across, across[::-1]))
            if start is not None and end is not None:
                diagonal = QPainterPath(start)
                diagonal.lineTo(end)
                diagonals.append(diagonal)
    return diagonals


@cache
def _lattice_studs() -> QPainterPath:
    """A dot in each mesh that is in view."""
    path = QPainterPath()
    for column in range(-8, 9):
        for row in range(-13 + column % 2, 14, 2):
            centre = QPointF(column * _MESH / 2, row * _MESH / 2)
            if shape(_PANEL).contains(centre) and not shape(_CARTOUCHE).contains(centre):
                path.addPath(shape("M0 -1 L1 0 L0 1 L-1 0 Z").translated(centre))
    return path


@cache
def _guilloche() -> QPainterPath:
    """Three waves plaited around a circle."""
    path = QPainterPath()
    for strand in range(3):
        points = []
        for step in range(145):
            angle = math.tau * step / 144
            radius = 17.5 + 3.1 * math.cos(12 * angle + math.tau * strand / 3)
            points.append(QPointF(radius * math.cos(angle), radius * math.sin(angle)))
        path.addPolygon(QPolygonF(points))
    return path
