"""What the plots share: a ground, a key, and axes."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from openjack.scene.art.drawing import Paint, fill, rounded, stroke
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, RIGHT, fitted, write

Points = Iterable[tuple[float, float]]
# A name, its colour, and the thickness of its line.
Key = tuple[str, Paint, float]
TEXT_SIZE = 12


class Axes(NamedTuple):
    """Where values lie in an `area`: from `left` to `right`, and from `low` up to `high`."""

    area: QRectF
    left: float
    right: float
    low: float
    high: float

    def point(self, x: float, y: float) -> QPointF:
        across = (x - self.left) / (self.right - self.left)
        up = (y - self.low) / (self.high - self.low)
        area = self.area
        return QPointF(area.left() + area.width() * across, area.bottom() - area.height() * up)

    def path(self, points: Points) -> QPainterPath:
        return _path([self.point(*each) for each in points])

    def paint_grid(
        self, painter: QPainter, palette: Palette, name: Callable[[int], str], most: int = 6
    ) -> None:
        """Rules a line at round values, and names each in the margin."""
        for value in round_values(self.low, self.high, most):
            rule = self.path([(self.left, value), (self.right, value)])
            stroke(painter, rule, palette.plot_grid if value else palette.plot_zero, 1)
            label = QRectF(4, self.point(self.left, value).y() - 8, self.area.left() - 10, 16)
            write(painter, label, name(value), TEXT_SIZE, palette.muted, align=RIGHT)

    def name_ends(
        self, painter: QPainter, palette: Palette, left: str, middle: str, right: str
    ) -> None:
        under = QRectF(self.area.left(), self.area.bottom() + 4, self.area.width(), 16)
        write(painter, under, left, TEXT_SIZE, palette.muted, align=LEFT)
        write(painter, under, middle, TEXT_SIZE, palette.muted)
        write(painter, under, right, TEXT_SIZE, palette.muted, align=RIGHT)


def paint_ground(painter: QPainter, width: float, height: float, palette: Palette) -> None:
    fill(painter, rounded(0, 0, width, height, 10), palette.plot)


def paint_key(painter: QPainter, width: float, palette: Palette, *keys: Key, y: float = 16) -> None:
    left, names = 12.0, "".join(name for name, _, _ in keys)
    size = fitted(names, TEXT_SIZE, width - 12 - 32 * len(keys)).pixelSize()
    for name, paint, thickness in keys:
        stroke(painter, _path([QPointF(left + 3, y), QPointF(left + 13, y)]), paint, thickness)
        room = QRectF(left + 22, y - 8, width, 16)
        left += 32 + write(painter, room, name, size, palette.muted, align=LEFT)


def round_values(low: float, high: float, most: int) -> range:
    """Whole numbers from `low` to `high`, a round step apart, with at `most` so many steps."""
    least = (high - low) / most
    power = 10 ** max(0, math.floor(math.log10(least)))
    step = next(int(step * power) for step in (1, 2, 5, 10) if step * power >= least)
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)


def _path(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path
