"""Grabs the parts of the stage that have changed."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Signal
from PySide6.QtGui import QImage, QPaintEvent, QRegion

from openjack.widgets.stage import Stage

# At every usual scale factor, multiples of this many logical pixels are whole device pixels.
_GRID = 20
# Each grab has a price of its own, about that of this many more pixels.
_PIXELS_PER_GRAB = 40_000


class Shot(NamedTuple):
    """One grab: the stage's size, and pieces of it with their corners, all in device pixels."""

    size: QSize
    patches: list[tuple[QPoint, QImage]]

    @property
    def bytes(self) -> int:
        return sum(image.sizeInBytes() for _, image in self.patches)


class Capture(QObject):
    """Notes where the stage is painted, and grabs those parts when asked."""

    painted = Signal()

    def __init__(self, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._stage = stage
        self._changed = QRegion()
        self._size = QSize()
        self._grabbing = False
        # The felt lies under the whole stage and all above it is translucent, so no repaint
        # escapes it.
        stage.table.viewport().installEventFilter(self)

    @property
    def device_size(self) -> QSize:
        return self._stage.size() * self._stage.devicePixelRatio()

    def take(self, *, whole: bool = False) -> Shot:
        stage, size, ratio = self._stage, self.device_size, self._stage.devicePixelRatio()
        off_grid = abs(ratio * _GRID - round(ratio * _GRID)) > 1e-6
        if whole or size != self._size or (off_grid and not self._changed.isEmpty()):
            areas = [stage.rect()]
        else:
            areas = [area & stage.rect() for area in gathered(cast(Iterable[QRect], self._changed))]
        self._changed, self._size = QRegion(), size
        self._grabbing = True
        patches = [
            (area.topLeft() * ratio, stage.grab(area).toImage()) for area in areas if area.isValid()
        ]
        self._grabbing = False
        return Shot(size, patches)

    def eventFilter(self, felt: QObject, event: QEvent) -> bool:
        # A grab is itself a paint.
        if isinstance(event, QPaintEvent) and not self._grabbing:
            self._changed += event.region()
            self.painted.emit()
        return False


def on_grid(area: QRect, step: int) -> QRect:
    corner = QPoint(area.left() // step, area.top() // step) * step
    beyond = QPoint(area.right() // step + 1, area.bottom() // step + 1) * step
    return QRect(corner, beyond - QPoint(1, 1))


def gathered(parts: Iterable[QRect]) -> list[QRect]:
    """A few rectangles that cover the parts, which are joined where one grab costs less."""

    def pixels(area: QRect) -> int:
        return area.width() * area.height()

    areas: list[QRect] = []
    for part in parts:
        area = on_grid(part, _GRID)
        for other in list(areas):
            if pixels(area | other) <= pixels(area) + pixels(other) + _PIXELS_PER_GRAB:
                areas.remove(other)
                area |= other
        areas.append(area)
    return areas
