"""One thing on the felt, with properties to animate."""

import math

from PySide6.QtCore import Property, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsWidget

from openjack.scene.placement import Kind, Placement

_LARGE = 240  # In device pixels, which are then too small to be seen in flight.


class Sprite(QGraphicsWidget):
    """An item that shows a pixmap. It wraps ready-made items, so painting never enters Python."""

    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self.kind = kind
        self.placement: Placement | None = None
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self._item = QGraphicsPixmapItem(self)
        self._item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._front = self._back = QPixmap()
        self._turn = self._front_scale = self._back_scale = 1.0
        self.is_stand_in = False

    def set_pixmap(self, pixmap: QPixmap) -> None:
        """Shows it on both sides, at its own size."""
        self._front = self._back = pixmap
        self._front_scale = self._back_scale = 1.0
        self.is_stand_in = False
        self._set_turn(self._turn)

    def set_back(self, pixmap: QPixmap, scale: float) -> None:
        self._back, self._back_scale = pixmap, scale
        self._set_turn(self._turn)

    def draw_roughly(self) -> None:
        """Stops smoothing a large pixmap as it turns and shrinks, which is most of its cost."""
        if self._front.width() > _LARGE:
            self._item.setTransformationMode(Qt.TransformationMode.FastTransformation)

    def stand_in(self, growth: float) -> None:
        """Keeps its pixmap, this many times larger, until the right one has been drawn."""
        self._front_scale *= growth
        self.is_stand_in = True
        self._set_turn(self._turn)

    def _get_turn(self) -> float:
        return self._turn

    def _set_turn(self, turn: float) -> None:
        """Turns it over by a squeeze that swaps the sides halfway, and lifts it a little."""
        self._turn = turn
        is_up = turn > 0.5
        side, scale = (self._front, self._front_scale) if is_up else (self._back, self._back_scale)
        if side.cacheKey() != self._item.pixmap().cacheKey():
            size = side.deviceIndependentSize()
            self._item.setPixmap(side)
            self._item.setOffset(-size.width() / 2, -size.height() / 2)
        lift = scale * (1 + 0.1 * round(math.sin(math.pi * turn), 6))
        squeeze = max(0.02, abs(math.cos(math.pi * turn)))
        self._item.setTransform(QTransform.fromScale(squeeze * lift, lift))

    # From 0, face down, to 1, face up.
    turn = Property(float, _get_turn, _set_turn)
