"""The dealing shoe and the discard tray, as solids seen from the player's seat.

A point is (across, forward, up) in about hundredths of the picture's width. Each flat side is
drawn in its own two coordinates, and the painter's transform puts it in place.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from openjack.scene.art.cards import paint_back
from openjack.scene.art.drawing import blend, faded, fill, placed, ring_of, rounded, stroke
from openjack.scene.theme import Theme

SHOE_MOUTH = (0.357, 0.648)
SHOE_CARD = 0.295
SHOE_ANGLE = -64.0
# The top of a pile that half fills the tray.
TRAY_CENTRE = (0.5, 0.49)
TRAY_CARD = 0.44
TRAY_ANGLE = -10.0

_Point = tuple[float, float, float]
_ACROSS, _FORWARD, _UP = (1, 0, 0), (0, 1, 0), (0, 0, 1)
# How far up the picture one unit of height reaches.
_RISE = 0.6


class _View(NamedTuple):
    x: float
    y: float
    turn: float
    squash: float
    scale: float

    def at(self, across: float, forward: float, up: float) -> QPointF:
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        x = across * cos - forward * sin
        y = (across * sin + forward * cos) * self.squash - up * _RISE
        return QPointF(self.x + x * self.scale, self.y + y * self.scale)

    def line(self, *points: _Point) -> QPainterPath:
        path = QPainterPath()
        path.addPolygon(QPolygonF([self.at(*point) for point in points]))
        return path

    @contextmanager
    def plane(self, painter: QPainter, origin: _Point, x: _Point, y: _Point) -> Iterator[None]:
        """Lays the painter's axes along two directions in space."""
        start, zero = self.at(*origin), self.at(0, 0, 0)
        axes = (self.at(*x) - zero, self.at(*y) - zero, start)
        with placed(painter):
            values = [value for axis in axes for value in (axis.x(), axis.y())]
            painter.setTransform(QTransform(*values), combine=True)
            yield


_SHOE = _View(49.7, 51, turn=32, squash=0.8, scale=1.02)
# Not squashed, so that a card that lands has the shape of the pile's top.
_TRAY = _View(50, 56, turn=TRAY_ANGLE, squash=1, scale=0.94)

# The cards lean back at 40 degrees, which turns them square to the eye.
_DOWN_THE_RAMP = (0, 0.766, -0.643)
_LEAN = 23.0
_CARD_TOP = 19.3
_FRONT_CARD = 11.0
_FULL_BLOCK = 37.0
_SHOE_SKYLINE = ((-41, 17), (3, 22.5), (10.5, 22.5), (12.7, 22.1), (14.5, 21.2), (39, 1))
_SHOE_WALL = "M-41 0" + "".join(f"L{forward} {up}" for forward, up in _SHOE_SKYLINE) + "L39 0 Z"
_SHOE_WINDOW = "M-35 3.5 L-35 12 Q-35 14 -33 14.2 L3 18.4 L9 18.4 L27 3.5 Z"
_FACEPLATE = (
    "M-22.5 -2 L22.5 -2 L22.5 31 L17 31 Q14.5 31 14.5 28 L14.5 20 C14.5 11 8 6.5 0 6.5"
    "C-8 6.5 -14.5 11 -14.5 20 L-14.5 28 Q-14.5 31 -17 31 L-22.5 31 Z"
)
_FULL_PILE = 25.0
_TRAY_HEIGHT = 28.0


def paint_shoe(painter: QPainter, theme: Theme, width: float, fullness: float) -> None:
    """The shoe, within (0, 0, width, width). `fullness` is the share of the cards left."""
    fullness = min(1.0, max(0.0, fullness))
    last_card = _FRONT_CARD - _FULL_BLOCK * fullness
    with placed(painter, scale=width / 100):
        _paint_plinth(painter, theme, _SHOE, rounded(-27, -43.5, 54, 88, 4.5))
        with _SHOE.plane(painter, (0, 0, 0), _ACROSS, _FORWARD):
            fill(painter, rounded(-24, -41, 48, 80, 1), "#0d0e12")
        _paint_shoe_back(painter)
        _paint_shoe_wall(painter, theme, -22, window=False)
        _paint_roller(painter, last_card)
        if fullness > 0:
            _paint_block(painter, last_card, width)
        _paint_mouth(painter, theme, loaded=fullness > 0)
        _paint_shoe_wall(painter, theme, 24.5, window=True)


def paint_tray(painter: QPainter, theme: Theme, width: float, fullness: float) -> None:
    """The tray, within (0, 0, width, width). `fullness` is the share of the cards discarded."""
    with placed(painter, scale=width / 100):
        _paint_plinth(painter, theme, _TRAY, rounded(-30, -38.5, 60, 75, 4.5))
        with _TRAY.plane(painter, (0, 0, 0), _ACROSS, _FORWARD):
            floor = rounded(-26, -35, 52, 68.5, 2)
            fill(painter, floor, blend(-10, -35, 10, 35, "#08090c", "#1a1d24", "#2b3039"))
            _paint_inlay(painter, theme)
        with _TRAY.plane(painter, (0, -35, 0), _ACROSS, _UP):
            _paint_pane(painter, rounded(-26, 0, 52, _TRAY_HEIGHT, 0.5))
        _paint_tray_wall(painter, 26)
        if fullness > 0:
            _paint_pile(painter, theme, _FULL_PILE * min(1.0, fullness), width)
        _paint_tray_wall(painter, -26)
        _paint_tray_rim(painter)


def _paint_plinth(painter: QPainter, theme: Theme, view: _View, outline: QPainterPath) -> None:
    """A slab of mahogany whose top is at height 0, and its shadow."""
    box = outline.boundingRect()
    with view.plane(painter, (0.3, 0, -4.5), _ACROSS, _FORWARD):
        for spread in (0.4, 1.1, 1.8, 2.6):
            halo = box.adjusted(-spread, -spread, spread, spread)
            shadow = rounded(halo.x(), halo.y(), halo.width(), halo.height(), 4.5 + spread * 1.5)
            fill(painter, shadow, "#1c000000")
    for up, colour in ((-4, "#26100a"), (-2, "#421e11")):
        with view.plane(painter, (0, 0, up), _ACROSS, _FORWARD):
            fill(painter, outline, colour)
    with view.plane(painter, (0, 0, 0), _ACROSS, _FORWARD):
        fill(painter, outline, blend(-30, 0, 30, 8, "#8a4826", "#602c16", "#7d3e20", "#55260f"))
        stroke(painter, outline, blend(-30, -40, 30, 40, *theme.furniture_trim), 0.6)


def _paint_shoe_back(painter: QPainter) -> None:
    with _SHOE.plane(painter, (0, -38.5, 0), _ACROSS, _UP):
        fill(painter, rounded(-23, 0, 46, 17, 0), blend(0, 17, 0, 0, "#2b2f39", "#0d0e12"))
    top = _SHOE.line((-23, -38.5, 17), (23, -38.5, 17), (23, -41, 17), (-23, -41, 17))
    fill(painter, top, "#454b58")
    stroke(painter, _SHOE.line((-23, -38.5, 17), (23, -38.5, 17)), "#90c9d2e0", 0.35)


def _paint_shoe_wall(painter: QPainter, theme: Theme, across: float, *, window: bool) -> None:
    """The wall whose visible side is at `across`, and its thickness behind that."""
    near = [(across, forward, up) for forward, up in _SHOE_SKYLINE]
    far = [(across - 2.5, forward, up) for forward, up in _SHOE_SKYLINE]
    sheen = blend(70, 10, 25, 85, "#3a404c", "#646d7d", "#3d434f", "#7d8696", "#2a2e37")
    fill(painter, _SHOE.line(*near, *far[::-1]), sheen)
    with _SHOE.plane(painter, (across, 0, 0), _FORWARD, _UP):
        gloss = blend(0, 23, 0, 0, "#30343e", "#15171c", "#090a0d")
        if window:
            fill(painter, _SHOE_WINDOW, blend(0, 19, 0, 3, "#60101218", "#a8101218"))
            fill(painter, _SHOE_WALL + _SHOE_WINDOW, gloss)
            glint = "M-14 0 L-2 21.9 L7 22.5 L-5 0 Z M-19 0 L-7.4 21.3 L-5 21.6 L-17 0 Z"
            fill(painter, glint, "#1cffffff")
            stroke(painter, _SHOE_WINDOW, blend(-35, 0, 27, 0, *theme.furniture_trim), 0.55)
        else:
            fill(painter, _SHOE_WALL, gloss)
    stroke(painter, _SHOE.line(*near), "#a0d5ddea", 0.3)


def _paint_roller(painter: QPainter, last_card: float) -> None:
    """The weighted wedge that pushes the cards forward."""
    front, back, top = last_card, last_card - 11, _CARD_TOP - 2
    side = _SHOE.line((19, back, 0), (19, back, top), (19, front + 2, top), (19, front + _LEAN, 0))
    fill(painter, side, "#3d1b0e")
    with _SHOE.plane(painter, (0, front + 2.4, top), _ACROSS, _DOWN_THE_RAMP):
        fill(painter, rounded(-19, 0, 38, 27, 0), blend(0, 0, 0, 27, "#5a2a15", "#2a1209"))
    with _SHOE.plane(painter, (0, back, top), _ACROSS, _FORWARD):
        fill(painter, rounded(-19, 0, 38, 13.4, 0.8), blend(-19, 0, 19, 0, "#96522c", "#602c16"))
        fill(painter, rounded(-16, 1.6, 32, 8, 1), "#0b0b0e")
        steel = blend(0, 1, 0, 9, "#59606b", "#ffffff", "#b4bcc8", "#565d69", "#22252c")
        fill(painter, rounded(-14.5, 1, 29, 8, 1.2), steel)


def _paint_block(painter: QPainter, last_card: float, width: float) -> None:
    tops = ((last_card, _CARD_TOP), (_FRONT_CARD, _CARD_TOP))
    feet = ((_FRONT_CARD + _LEAN, 0), (last_card + _LEAN, 0))
    fill(painter, _SHOE.line(*((21, forward, up) for forward, up in tops + feet)), "#d9d2be")
    with _SHOE.plane(painter, (0, 0, _CARD_TOP), _ACROSS, _FORWARD):
        top = rounded(-21, last_card, 42, _FRONT_CARD - last_card, 0)
        fill(painter, top, blend(-21, 0, 21, 0, "#c4bca6", "#fbf8ef", "#fffdf6", "#e9e3d1"))
    edge = _SHOE.line((-21, 0, _CARD_TOP), (21, 0, _CARD_TOP), (21, _LEAN, 0))
    stride = _SHOE.at(*_FORWARD) - _SHOE.at(0, 0, 0)
    for forward, colour in _seams(last_card, _FRONT_CARD, width):
        stroke(painter, edge.translated(stride * forward), colour, 0.26)


def _paint_mouth(painter: QPainter, theme: Theme, *, loaded: bool) -> None:
    with _SHOE.plane(painter, (0, _FRONT_CARD, _CARD_TOP), _ACROSS, _DOWN_THE_RAMP):
        if loaded:
            # The next card has slid a little way out, ready to be drawn.
            fill(painter, rounded(-21, 3, 42.5, 32.6, 2.5), "#60000000")
            with placed(painter, -21, 34.5, angle=-90):
                _paint_card(painter, theme, 30)
        with placed(painter, 0.5, 1.1):
            fill(painter, _FACEPLATE, "#58000000")
        steel = blend(-16, -6, 12, 32, "#4a505e", "#20232b", "#101116", "#23262e")
        fill(painter, _FACEPLATE, steel)
        fill(painter, "M-22.5 12 L-8 -2 L0 -2 L-22.5 20 Z", "#16ffffff")
        stroke(painter, _FACEPLATE, blend(-22, 0, 22, 30, *theme.furniture_trim), 0.65)
        fill(painter, "O-18.4 2.4 1 1 O18.4 2.4 1 1 M0 0.2 L4.5 2.2 L0 4.2 L-4.5 2.2 Z", theme.trim)


def _paint_card(painter: QPainter, theme: Theme, size: float) -> None:
    """A back `size` units wide. Qt is slow to stroke on a slant, so it comes from a picture."""
    device = painter.deviceTransform()
    pixels = math.ceil(1.5 * size * math.hypot(device.m11(), device.m12()))
    with placed(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(0, 0, size, 1.4 * size), _back_picture(theme, pixels))


@lru_cache(maxsize=4)
def _back_picture(theme: Theme, width: int) -> QImage:
    picture = QImage(width, math.ceil(1.4 * width), QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_back(painter, theme, width)
    return picture


def _seams(start: float, end: float, width: float) -> Iterator[tuple[float, QColor]]:
    """Lines that suggest the edges of cards, far enough apart not to shimmer."""
    step = max(0.9, 330 / width)
    for place in range(int((end - start) / step) + 1):
        yield start + place * step, QColor(96, 62, 48, (105, 55, 80, 45, 95, 60, 50)[place % 7])


def _paint_inlay(painter: QPainter, theme: Theme) -> None:
    metal = faded(theme.trim, 0.5)
    stroke(painter, rounded(-19.5, -28.5, 39, 56, 2), metal, 0.5)
    stroke(painter, "O0 0 10.5 10.5", metal, 0.5)
    fill(painter, ring_of("M0 -1.5 Q2.6 -5 0 -8.6 Q-2.6 -5 0 -1.5 Z", 8), metal)


def _paint_pane(painter: QPainter, outline: QPainterPath | str) -> None:
    fill(painter, outline, blend(0, _TRAY_HEIGHT, 0, 0, "#b0454d5a", "#c814171d"))


def _paint_tray_wall(painter: QPainter, across: float) -> None:
    with _TRAY.plane(painter, (across, 0, 0), _FORWARD, _UP):
        _paint_pane(painter, f"M-35 0 L-35 {_TRAY_HEIGHT} L22 {_TRAY_HEIGHT} L33.5 9 L33.5 0 Z")


def _paint_tray_rim(painter: QPainter) -> None:
    """The polished edge of the walls, and the low lip that closes the front."""
    with _TRAY.plane(painter, (0, 33.5, 0), _ACROSS, _UP):
        lip = "M-26 0 L-26 9 L-17 9 C-12 9 -12 2.5 -7 2.5 L7 2.5 C12 2.5 12 9 17 9 L26 9 L26 0 Z"
        fill(painter, lip, blend(-26, 0, 26, 0, "#c0343a46", "#b014171d", "#c0242932"))
        stroke(painter, lip, "#90c9d2e0", 0.55)
    side = ((33.5, 0), (33.5, 9), (22, _TRAY_HEIGHT), (-35, _TRAY_HEIGHT))
    rim = _TRAY.line(*((-26, y, z) for y, z in side), *((26, y, z) for y, z in side[::-1]))
    stroke(painter, rim, blend(20, 5, 80, 90, "#6b7484", "#343a45", "#5d6574", "#22262e"), 2.3)
    with placed(painter, -0.5, -0.5):
        glint = blend(20, 5, 80, 90, "#e0ffffff", "#50d5ddea", "#a0ffffff", "#30d5ddea")
        stroke(painter, rim, glint, 0.45)


def _paint_pile(painter: QPainter, theme: Theme, height: float, width: float) -> None:
    size = TRAY_CARD * 100 / _TRAY.scale
    right, foot = size / 2, size * 0.7
    corner = ((right - 3, foot), (right - 1, foot - 1), (right, foot - 3))
    outline = ((-right, 3 - foot), *((-x, y) for x, y in corner[::-1]), *corner)
    base = [(x, y, 0) for x, y in outline]
    sides = _TRAY.line(*base, *((x, y, height) for x, y in outline[::-1]))
    fill(painter, sides, blend(25, 0, 80, 0, "#d6cfba", "#fbf8ef", "#d9d2be"))
    edge = _TRAY.line(*base)
    for rise, colour in _seams(0, height * _RISE * _TRAY.scale, width):
        stroke(painter, edge.translated(0, -rise), colour, 0.26)
    with _TRAY.plane(painter, (-right, -foot, height), _ACROSS, _FORWARD):
        _paint_card(painter, theme, size)
