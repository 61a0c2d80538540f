"""Clay chips, singly and in stacks, drawn with a radius of 50 units."""

import math
from bisect import bisect_right
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from openjack.scene.art.drawing import blend, faded, fill, lettering, placed, radial, shape, stroke
from openjack.session.chips import chips_for
from openjack.text import formats


class _Clay(NamedTuple):
    body: str
    spots: str
    accent: str
    ink: str


_SMALL_CLAYS = {
    0.5: _Clay("#8d98a3", "#fbf8ef", "#39424d", "#39424d"),  # Silver
    1: _Clay("#ece8dc", "#2a5db0", "#ece8dc", "#1f4485"),  # White
    2.5: _Clay("#ea7fa6", "#fbf8ef", "#a32a5b", "#861c47"),  # Pink
    5: _Clay("#c9242f", "#fbf8ef", "#f0b93c", "#921019"),  # Red
    25: _Clay("#1f9c4c", "#fbf8ef", "#0c4d26", "#0b5529"),  # Green
    50: _Clay("#2166cf", "#fbf8ef", "#6fc3f2", "#154496"),  # Blue
    100: _Clay("#24262d", "#fbf8ef", "#d9a93f", "#1b1d24"),  # Black
    500: _Clay("#7239b0", "#fbf8ef", "#f08fc0", "#54238a"),  # Purple
}
# For so many thousands, and again for millions and billions.
_LARGE_CLAYS = {
    1: _Clay("#f0bf2c", "#2b2a2e", "#fbf8ef", "#4d3703"),  # Yellow
    5: _Clay("#bd5f22", "#fbf0d5", "#4d260e", "#75330e"),  # Copper
    25: _Clay("#149aa3", "#f7df94", "#0a4a54", "#09505a"),  # Teal
    100: _Clay("#861c42", "#f7df94", "#fbf8ef", "#701436"),  # Wine
    500: _Clay("#22306e", "#f7df94", "#d6403f", "#22306e"),  # Navy
}
_CLAYS = {Fraction(value): clay for value, clay in _SMALL_CLAYS.items()} | {
    Fraction(value * unit): clay
    for unit in (10**3, 10**6, 10**9)
    for value, clay in _LARGE_CLAYS.items()
}
# Chips that can be bet at some tables, but of which no stack is made.
_ODD_CLAYS = {
    2: _Clay("#e3d98a", "#2f6b3c", "#fbf8ef", "#4e490c"),  # Straw
    10: _Clay("#4aa8dc", "#fbf8ef", "#17477e", "#104a75"),  # Sky
    20: _Clay("#dd9a1f", "#fbf8ef", "#6b3d0a", "#643e04"),  # Amber
    200: _Clay("#6f7885", "#fbf8ef", "#c9242f", "#39424d"),  # Slate
    250: _Clay("#d9508f", "#fbf8ef", "#5c1238", "#841a4e"),  # Rose
}
_ALL_CLAYS = _CLAYS | {
    Fraction(value * unit): clay
    for unit in (1, 10**3, 10**6, 10**9)
    for value, clay in _ODD_CLAYS.items()
}
_VALUES = sorted(_ALL_CLAYS)

_SPOTS = range(0, 360, 60)
_SPOT_SPAN = 25
_ACCENT_SPAN = 8
_TILT = 0.68
_THICKNESS = 7.1
# Each chip's sideways slip and turn. Fixed, so that a stack looks the same whenever it is drawn.
_LIE = ((0, 8), (1.4, 33), (-1, 17), (0.9, 48), (-1.5, 25), (0.4, 2), (1.6, 39), (-0.6, 14))


def paint_chip(painter: QPainter, denomination: Fraction, diameter: float) -> None:
    """One chip of any value from straight above, filling (0, 0, diameter, diameter)."""
    with placed(painter, diameter / 2, diameter / 2, diameter / 100):
        _paint_clay(painter, _clay_of(denomination), turn=30)
        _paint_inlay(painter, denomination, stretch=1)


def paint_stack(painter: QPainter, amount: Fraction, diameter: float) -> None:
    """A stack seen at an angle, with the origin at the centre of its footprint."""
    chips = chips_for(amount)
    if not chips:
        return
    with placed(painter, scale=diameter / 100):
        _paint_contact_shadow(painter)
        for level, denomination in enumerate(chips):
            offset, turn = _LIE[level]
            clay = _clay_of(denomination)
            with placed(painter, offset, -_THICKNESS * (level + 1)):
                painter.scale(1, _TILT)
                _paint_side(painter, clay, turn)
                if level < len(chips) - 1:
                    fill(painter, "O0 0 50 50", QColor(clay.body).darker(125))
                else:
                    _paint_clay(painter, clay, turn)
                    _paint_inlay(painter, denomination, stretch=1.22)


def edge_colours(value: Fraction) -> tuple[str, str]:
    """Of a chip's clay, and of the spots on its edge."""
    return _clay_of(value)[:2]


def _clay_of(value: Fraction) -> _Clay:
    """That of the nearest chip at or below the value."""
    return _ALL_CLAYS[_VALUES[max(0, bisect_right(_VALUES, value) - 1)]]


def _label(amount: Fraction) -> str:
    """The amount as a chip shows it: exact up to four figures, and then cut to three."""
    for unit, suffix in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K")):
        if amount >= unit and (amount >= 10_000 or amount % unit == 0):
            figures = f"{float(amount / unit):f}"[:4]
            return (figures.rstrip("0").rstrip(".") if "." in figures else figures) + suffix
    return formats.number(float(amount), "g")


def _paint_clay(painter: QPainter, clay: _Clay, turn: float) -> None:
    fill(painter, "O0 0 50 50", clay.body)
    with placed(painter, angle=turn):
        fill(painter, _arcs(38.5, 49.8, _SPOT_SPAN), clay.spots)
        fill(painter, _arcs(38.5, 49.8, _ACCENT_SPAN), clay.accent)
    with placed(painter, angle=turn + 30):
        fill(painter, _arcs(34.6, 36.4, 26), faded(clay.spots, 0.8))
        fill(painter, _studs(), faded(clay.spots, 0.55))
    fill(painter, "O0 0 50 50", blend(-30, -45, 30, 45, "#30ffffff", "#00808080", "#38000000"))
    stroke(painter, "O0 0 49.1 49.1", blend(-20, -48, 20, 48, "#80ffffff", "#50000000"), 1.7)


def _paint_inlay(painter: QPainter, denomination: Fraction, stretch: float) -> None:
    """The disc with the value, which on a stack is stretched to stay legible when foreshortened."""
    clay = _clay_of(denomination)
    fill(painter, "O0 0 32.6 32.6", blend(0, -32, 0, 32, "#70000000", "#40ffffff"))
    fill(painter, "O0 0 31.4 31.4", blend(-20, -25, 20, 25, "#fbe7ad", "#b98a2f"))
    fill(painter, "O0 0 29.4 29.4", blend(0, -29, 0, 29, "#ffffff", "#ece5d2"))
    value = lettering(_label(denomination), -0.04)
    width = value.boundingRect().width()
    height = min(27, 58 / width)
    with placed(painter):
        painter.scale(min(height, 49 / width), height * stretch)
        fill(painter, value, clay.ink)


def _paint_side(painter: QPainter, clay: _Clay, turn: float) -> None:
    side = _side_band(0, 180)
    fill(painter, side, clay.body)
    for span, colour in ((_SPOT_SPAN, clay.spots), (_ACCENT_SPAN, clay.accent)):
        for spot in _SPOTS:
            middle = (spot + turn + 90) % 360 - 90
            start, end = max(0, middle - span / 2), min(180, middle + span / 2)
            if start < end:
                fill(painter, _side_band(start, end), colour)
    shades = ("#70000000", "#08000000", "#20000000", "#48000000", "#98000000")
    fill(painter, side, blend(-50, 0, 50, 0, *shades))
    with placed(painter, 0, _THICKNESS / _TILT - 0.5):
        foot = "M-49.5 0 C-49.5 27 -27 49.5 0 49.5 C27 49.5 49.5 27 49.5 0"
        stroke(painter, foot, "#70000000", 1.2)


def _paint_contact_shadow(painter: QPainter) -> None:
    shadow = radial(56, {0.76: "#96000000", 0.9: "#32000000", 1: "#00000000"})
    with placed(painter, 1.5, 4):
        painter.scale(1, 0.7)
        fill(painter, "O0 0 56 56", shadow)


def _square(radius: float) -> QRectF:
    return QRectF(-radius, -radius, 2 * radius, 2 * radius)


@cache
def _arcs(inner: float, outer: float, span: float) -> QPainterPath:
    path = QPainterPath()
    for spot in _SPOTS:
        path.arcMoveTo(_square(outer), spot - span / 2)
        path.arcTo(_square(outer), spot - span / 2, span)
        path.arcTo(_square(inner), spot + span / 2, -span)
        path.closeSubpath()
    return path


@cache
def _studs() -> QPainterPath:
    angles = map(math.radians, _SPOTS)
    return shape("".join(f"O{43.5 * math.cos(a):f} {43.5 * math.sin(a):f} 1.8 1.8" for a in angles))


@cache
def _side_band(start: float, end: float) -> QPainterPath:
    """The chip's wall between two angles, measured clockwise from the right."""
    path = QPainterPath()
    path.arcMoveTo(_square(50), -start)
    path.arcTo(_square(50), -start, start - end)
    path.arcTo(_square(50).translated(0, _THICKNESS / _TILT), -end, end - start)
    path.closeSubpath()
    return path
