"""A rectangle that needs no Qt."""

from typing import NamedTuple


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
