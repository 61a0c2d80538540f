"""The dealing shoe."""

from PySide6.QtGui import QColor, QPainter

from openjack.scene.art.drawing import blend, fill, placed, rounded, stroke
from openjack.scene.art.solids import (
    ACROSS,
    FORWARD,
    UP,
    View,
    paint_lying_card,
    paint_plinth,
    seams,
)
from openjack.scene.theme import Theme

# In shares of the picture: where cards come out, where they go back in, and their width there.
MOUTH = (0.357, 0.648)
INTAKE = (0.55, 0.34)
CARD = 0.295
ANGLE = -64.0
VIEW = View(49.7, 51, turn=32, squash=0.8, scale=1.02)

# The cards lean back at 40 degrees, which turns them square to the eye.
_DOWN_THE_RAMP = (0, 0.766, -0.643)
_LEAN = 23.0
_CARD_TOP = 19.3
_FRONT_CARD = 11.0
_FULL_BLOCK = 37.0
_SKYLINE = ((-41, 17), (3, 22.5), (10.5, 22.5), (12.7, 22.1), (14.5, 21.2), (39, 1))
_WALL = "M-41 0" + "".join(f"L{forward} {up}" for forward, up in _SKYLINE) + "L39 0 Z"
_WINDOW = "M-35 3.5 L-35 12 Q-35 14 -33 14.2 L3 18.4 L9 18.4 L27 3.5 Z"
_FACEPLATE = (
    "M-22.5 -2 L22.5 -2 L22.5 31 L17 31 Q14.5 31 14.5 28 L14.5 20 C14.5 11 8 6.5 0 6.5"
    "C-8 6.5 -14.5 11 -14.5 20 L-14.5 28 Q-14.5 31 -17 31 L-22.5 31 Z"
)


def paint_shoe(
    painter: QPainter, theme: Theme, width: float, fullness: float, behind_cut: float = 0
) -> None:
    """The shoe, within (0, 0, width, width).

    `fullness` is the share of the cards left, and `behind_cut` the share behind a cut card to show.
    """
    fullness = min(1.0, max(0.0, fullness))
    last_card = _FRONT_CARD - _FULL_BLOCK * fullness
    with placed(painter, scale=width / 100):
        paint_plinth(painter, theme, VIEW, rounded(-27, -43.5, 54, 88, 4.5))
        with VIEW.plane(painter, (0, 0, 0), ACROSS, FORWARD):
            fill(painter, rounded(-24, -41, 48, 80, 1), "#0d0e12")
        _paint_back_wall(painter)
        _paint_wall(painter, theme, -22, window=False)
        _paint_roller(painter, last_card)
        if fullness > 0:
            _paint_block(painter, last_card, width)
        if 0 < behind_cut <= fullness:
            _paint_cut_card(
                painter, theme, min(last_card + _FULL_BLOCK * behind_cut, _FRONT_CARD - 1.5)
            )
        paint_mouth(painter, theme, loaded=fullness > 0)
        _paint_wall(painter, theme, 24.5, window=True)


def _paint_back_wall(painter: QPainter) -> None:
    with VIEW.plane(painter, (0, -38.5, 0), ACROSS, UP):
        fill(painter, rounded(-23, 0, 46, 17, 0), blend(0, 17, 0, 0, "#2b2f39", "#0d0e12"))
    top = VIEW.line((-23, -38.5, 17), (23, -38.5, 17), (23, -41, 17), (-23, -41, 17))
    fill(painter, top, "#454b58")
    stroke(painter, VIEW.line((-23, -38.5, 17), (23, -38.5, 17)), "#90c9d2e0", 0.35)


def _paint_wall(painter: QPainter, theme: Theme, across: float, *, window: bool) -> None:
    """The wall whose visible side is at `across`, and its thickness behind that."""
    near = [(across, forward, up) for forward, up in _SKYLINE]
    far = [(across - 2.5, forward, up) for forward, up in _SKYLINE]
    sheen = blend(70, 10, 25, 85, "#3a404c", "#646d7d", "#3d434f", "#7d8696", "#2a2e37")
    fill(painter, VIEW.line(*near, *far[::-1]), sheen)
    with VIEW.plane(painter, (across, 0, 0), FORWARD, UP):
        gloss = blend(0, 23, 0, 0, "#30343e", "#15171c", "#090a0d")
        if window:
            fill(painter, _WINDOW, blend(0, 19, 0, 3, "#60101218", "#a8101218"))
            fill(painter, _WALL + _WINDOW, gloss)
            glint = "M-14 0 L-2 21.9 L7 22.5 L-5 0 Z M-19 0 L-7.4 21.3 L-5 21.6 L-17 0 Z"
            fill(painter, glint, "#1cffffff")
            stroke(painter, _WINDOW, blend(-35, 0, 27, 0, *theme.furniture_trim), 0.55)
        else:
            fill(painter, _WALL, gloss)
    stroke(painter, VIEW.line(*near), "#a0d5ddea", 0.3)


def _paint_roller(painter: QPainter, last_card: float) -> None:
    """The weighted wedge that pushes the cards forward."""
    front, back, top = last_card, last_card - 11, _CARD_TOP - 2
    side = VIEW.line((19, back, 0), (19, back, top), (19, front + 2, top), (19, front + _LEAN, 0))
    fill(painter, side, "#3d1b0e")
    with VIEW.plane(painter, (0, front + 2.4, top), ACROSS, _DOWN_THE_RAMP):
        fill(painter, rounded(-19, 0, 38, 27, 0), blend(0, 0, 0, 27, "#5a2a15", "#2a1209"))
    with VIEW.plane(painter, (0, back, top), ACROSS, FORWARD):
        fill(painter, rounded(-19, 0, 38, 13.4, 0.8), blend(-19, 0, 19, 0, "#96522c", "#602c16"))
        fill(painter, rounded(-16, 1.6, 32, 8, 1), "#0b0b0e")
        steel = blend(0, 1, 0, 9, "#59606b", "#ffffff", "#b4bcc8", "#565d69", "#22252c")
        fill(painter, rounded(-14.5, 1, 29, 8, 1.2), steel)


def _paint_block(painter: QPainter, last_card: float, width: float) -> None:
    tops = ((last_card, _CARD_TOP), (_FRONT_CARD, _CARD_TOP))
    feet = ((_FRONT_CARD + _LEAN, 0), (last_card + _LEAN, 0))
    fill(painter, VIEW.line(*((21, forward, up) for forward, up in tops + feet)), "#d9d2be")
    with VIEW.plane(painter, (0, 0, _CARD_TOP), ACROSS, FORWARD):
        top = rounded(-21, last_card, 42, _FRONT_CARD - last_card, 0)
        fill(painter, top, blend(-21, 0, 21, 0, "#c4bca6", "#fbf8ef", "#fffdf6", "#e9e3d1"))
    edge = VIEW.line((-21, 0, _CARD_TOP), (21, 0, _CARD_TOP), (21, _LEAN, 0))
    stride = VIEW.at(*FORWARD) - VIEW.at(0, 0, 0)
    for forward, colour in seams(last_card, _FRONT_CARD, width):
        stroke(painter, edge.translated(stride * forward), colour, 0.26)


def paint_mouth(painter: QPainter, theme: Theme, *, loaded: bool) -> None:
    with VIEW.plane(painter, (0, _FRONT_CARD, _CARD_TOP), ACROSS, _DOWN_THE_RAMP):
        if loaded:
            # The next card has slid a little way out, ready to be drawn.
            fill(painter, rounded(-21, 3, 42.5, 32.6, 2.5), "#60000000")
            with placed(painter, -21, 34.5, angle=-90):
                paint_lying_card(painter, theme, 30)
        with placed(painter, 0.5, 1.1):
            fill(painter, _FACEPLATE, "#58000000")
        steel = blend(-16, -6, 12, 32, "#4a505e", "#20232b", "#101116", "#23262e")
        fill(painter, _FACEPLATE, steel)
        fill(painter, "M-22.5 12 L-8 -2 L0 -2 L-22.5 20 Z", "#16ffffff")
        stroke(painter, _FACEPLATE, blend(-22, 0, 22, 30, *theme.furniture_trim), 0.65)
        fill(painter, "O-18.4 2.4 1 1 O18.4 2.4 1 1 M0 0.2 L4.5 2.2 L0 4.2 L-4.5 2.2 Z", theme.trim)


def _paint_cut_card(painter: QPainter, theme: Theme, forward: float) -> None:
    """Its edge, which stands a little proud of the block."""
    light, dark = theme.cut_card
    edge = VIEW.line((21.2, forward, _CARD_TOP), (21.2, forward + _LEAN, 0))
    stroke(painter, edge, light, 1.2)
    with VIEW.plane(painter, (0, forward, _CARD_TOP), ACROSS, _DOWN_THE_RAMP):
        tab = "M-21 0.4 L-21 -2 Q-21 -4 -19 -4 L19 -4 Q21 -4 21 -2 L21 0.4 Z"
        fill(painter, tab, blend(-21, 0, 21, 0, dark, light, light, dark))
        stroke(painter, tab, QColor(dark).darker(140), 0.3)
