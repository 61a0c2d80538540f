"""The continuous shuffling machine: a drum of cards behind the same mouth as the shoe's."""

import math
from itertools import pairwise

from PySide6.QtGui import QColor, QPainter, QPainterPath

from openjack.scene.art.drawing import blend, fill, placed, radial, ring_of, rounded, stroke
from openjack.scene.art.shoe import VIEW, paint_mouth
from openjack.scene.art.solids import ACROSS, FORWARD, UP, paint_lying_card, paint_plinth
from openjack.scene.theme import Theme

_SIDE = 24.0
# The drum's axle and radius.
_AXLE_FORWARD, _AXLE_UP, _RADIUS = -13.0, 15.0, 23.0
_CHUTE: tuple[tuple[float, float], ...] = (
    (8, 22.5),
    (10.5, 22.5),
    (12.7, 22.1),
    (14.5, 21.2),
    (39, 1),
)
# From the front of the drum to where its back turns out of sight.
_ANGLES = range(10, 147, 2)


def paint_shuffler(painter: QPainter, theme: Theme, width: float) -> None:
    """The machine, within (0, 0, width, width)."""
    with placed(painter, scale=width / 100):
        paint_plinth(painter, theme, VIEW, rounded(-27, -40, 54, 84.5, 4.5))
        with VIEW.plane(painter, (0, 0, 0), ACROSS, FORWARD):
            fill(painter, rounded(-_SIDE, 0, 2 * _SIDE, 39, 1), "#0d0e12")
        _paint_drum(painter, theme)
        _paint_hopper(painter, theme)
        _paint_display(painter)
        _paint_chute_wall(painter, 2.5 - _SIDE)
        paint_mouth(painter, theme, loaded=True)
        _paint_chute_wall(painter, _SIDE)
        _paint_side(painter, theme)


def _on_drum(degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return _AXLE_FORWARD + _RADIUS * math.cos(angle), _AXLE_UP + _RADIUS * math.sin(angle)


def _around(across: float) -> QPainterPath:
    return VIEW.line(*((across, *_on_drum(angle)) for angle in _ANGLES))


def _paint_drum(painter: QPainter, theme: Theme) -> None:
    for start, end in pairwise(_ANGLES):
        # Each strip laps the next, so that no seam shows between them.
        near, far = _on_drum(start), _on_drum(end + 2)
        strip = VIEW.line((-_SIDE, *near), (_SIDE, *near), (_SIDE, *far), (-_SIDE, *far))
        light = 0.09 + 0.3 * math.exp(-(((start - 66) / 30) ** 2))
        fill(painter, strip, QColor.fromHslF(0.62, 0.13, light))
    stroke(painter, _around(-_SIDE), "#90c9d2e0", 0.35)
    for across in (-21, 21):
        stroke(painter, _around(across), blend(30, 0, 80, 55, *theme.furniture_trim), 0.55)


def _paint_hopper(painter: QPainter, theme: Theme) -> None:
    """The well on top, with used cards going in."""
    with VIEW.plane(painter, (0, _AXLE_FORWARD, _AXLE_UP + _RADIUS), ACROSS, FORWARD):
        well = rounded(-18, -9, 36, 15, 2)
        fill(painter, well, "#050608")
        stroke(painter, well, blend(-18, 0, 18, 0, "#59606b", "#e6ebf2", "#7d8696"), 0.8)
        painter.setClipPath(rounded(-17.5, -8.6, 35, 12.4, 1.6))
        with placed(painter, -16, 15.5, angle=-90):
            paint_lying_card(painter, theme, 22.8)
        fill(painter, well, blend(0, -3, 0, 4, "#00050608", "#f0050608"))


def _paint_display(painter: QPainter) -> None:
    """The lamps that show it is running."""
    (forward, up), lower = _on_drum(56), _on_drum(36)
    down = 0, (lower[0] - forward) / 8, (lower[1] - up) / 8
    with VIEW.plane(painter, (0, forward, up), ACROSS, down):
        panel = rounded(-12, 0.5, 24, 6, 3)
        fill(painter, panel, "#07090b")
        stroke(painter, panel, "#70c9d2e0", 0.35)
        for across in (-6.5, 0, 6.5):
            with placed(painter, across, 3.5):
                glow = {0: "#eaffef", 0.3: "#4be58a", 0.45: "#6032d074", 1: "#0032d074"}
                fill(painter, "O0 0 3.4 3.4", radial(3.4, glow))


def _paint_chute_wall(painter: QPainter, across: float) -> None:
    near = [(across, *point) for point in _CHUTE]
    far = [(across - 2.5, *point) for point in _CHUTE]
    sheen = blend(70, 10, 25, 85, "#3a404c", "#646d7d", "#3d434f", "#7d8696", "#2a2e37")
    fill(painter, VIEW.line(*near, *far[::-1]), sheen)
    if across > 0:
        fill(painter, VIEW.line(*near, (across, 39, 0), (across, 0, 0)), "#14161b")
    stroke(painter, VIEW.line(*near), "#a0d5ddea", 0.3)


def _paint_side(painter: QPainter, theme: Theme) -> None:
    """The drum's end, with a window on the wheel of cards."""
    rim = [(_SIDE, *_on_drum(angle)) for angle in range(18, 181, 6)]
    side = VIEW.line(*rim, (_SIDE, _AXLE_FORWARD - _RADIUS, 0), (_SIDE, 12, 0))
    fill(painter, side, blend(75, 25, 85, 65, "#30343e", "#15171c", "#14161b"))
    stroke(painter, VIEW.line(*rim), "#a0d5ddea", 0.35)
    with VIEW.plane(painter, (_SIDE, _AXLE_FORWARD, _AXLE_UP + 2.5), FORWARD, UP):
        fill(painter, "O0 0 15.5 15.5", "#050608")
        fill(painter, ring_of("M-0.3 4 L0.3 4 L3.4 14 L1.6 14.3 Z", 19), "#e9e3d1")
        fill(painter, "O0 0 15.5 15.5", blend(-8, 14, 8, -14, "#20ffffff", "#a0101218"))
        metal = blend(-15, 15, 15, -15, *theme.furniture_trim)
        stroke(painter, "O0 0 15.5 15.5", metal, 1.1)
        fill(painter, "O0 0 4 4", metal)
