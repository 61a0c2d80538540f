"""A point and a rectangle that need no Qt."""

from typing import NamedTuple


class Point(NamedTuple):
    """A point in logical pixels. `QPointF(*point)` is Qt's form of it."""

    x: float
    y: float


class Rect(NamedTuple):
    """A rectangle in logical pixels. `QRectF(*rect)` is Qt's form of it."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return Point(self.left + across * self.width, self.top + down * self.height)

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.left + right, self.top + down, self.width, self.height)

    def overlaps(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def united(self, other: "Rect") -> "Rect":
        """The smallest rectangle that holds both."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        right, bottom = max(self.right, other.right), max(self.bottom, other.bottom)
        return Rect(left, top, right - left, bottom - top)
