"""What the shoe, the shuffling machine and the tray share: each is drawn as a solid.

A point is (across, forward, up) in about hundredths of the picture's height. Each flat side is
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
from openjack.scene.art.drawing import blend, fill, placed, rounded, stroke
from openjack.scene.theme import Theme

Point = tuple[float, float, float]
ACROSS, FORWARD, UP = (1, 0, 0), (0, 1, 0), (0, 0, 1)


class View(NamedTuple):
    """How a solid is seen. `rise` is how far up the picture one unit of height reaches."""

    x: float
    y: float
    turn: float
    squash: float
    scale: float
    rise: float = 0.6

    def at(self, across: float, forward: float, up: float) -> QPointF:
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        x = across * cos - forward * sin
        y = (across * sin + forward * cos) * self.squash - up * self.rise
        return QPointF(self.x + x * self.scale, self.y + y * self.scale)

    def line(self, *points: Point) -> QPainterPath:
        path = QPainterPath()
        path.addPolygon(QPolygonF([self.at(*point) for point in points]))
        return path

    @contextmanager
    def plane(self, painter: QPainter, origin: Point, x: Point, y: Point) -> Iterator[None]:
        """Lays the painter's axes along two directions in space."""
        start, zero = self.at(*origin), self.at(0, 0, 0)
        axes = (self.at(*x) - zero, self.at(*y) - zero, start)
        with placed(painter):
            values = [value for axis in axes for value in (axis.x(), axis.y())]
            painter.setTransform(QTransform(*values), combine=True)
            yield


def paint_plinth(
    painter: QPainter, theme: Theme, view: View, outline: QPainterPath, thickness: float = 1
) -> None:
    """A slab of mahogany whose top is at height 0, and its shadow."""
    box = outline.boundingRect()
    with view.plane(painter, (0.3, 0, -4.5 * thickness), ACROSS, FORWARD):
        for spread in (0.4, 1.1, 1.8, 2.6):
            halo = box.adjusted(-spread, -spread, spread, spread)
            shadow = rounded(halo.x(), halo.y(), halo.width(), halo.height(), 4.5 + spread * 1.5)
            fill(painter, shadow, "#1c000000")
    for up, colour in ((-4, "#26100a"), (-2, "#421e11")):
        with view.plane(painter, (0, 0, up * thickness), ACROSS, FORWARD):
            fill(painter, outline, colour)
    with view.plane(painter, (0, 0, 0), ACROSS, FORWARD):
        fill(painter, outline, blend(-30, 0, 30, 8, "#8a4826", "#602c16", "#7d3e20", "#55260f"))
        stroke(painter, outline, blend(-30, -40, 30, 40, *theme.furniture_trim), 0.6)


def paint_lying_card(painter: QPainter, theme: Theme, size: float) -> None:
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


def seams(start: float, end: float, width: float) -> Iterator[tuple[float, QColor]]:
    """Lines that suggest the edges of cards, far enough apart not to shimmer."""
    step = max(0.9, 330 / width)
    for place in range(int((end - start) / step) + 1):
        yield start + place * step, QColor(96, 62, 48, (105, 55, 80, 45, 95, 60, 50)[place % 7])
