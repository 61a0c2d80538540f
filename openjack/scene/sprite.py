"""One thing on the felt, with properties to animate."""

import math

from PySide6.QtCore import Property, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsWidget

from openjack.scene.placement import Kind, Placement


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
        self._turn = 1.0

    def set_pixmaps(self, front: QPixmap, back: QPixmap | None = None) -> None:
        self._front, self._back = front, front if back is None else back
        size = front.deviceIndependentSize()
        self._item.setOffset(-size.width() / 2, -size.height() / 2)
        self._set_turn(self._turn)

    def _get_turn(self) -> float:
        return self._turn

    def _set_turn(self, turn: float) -> None:
        """Turns it over by a squeeze that swaps the sides halfway, and lifts it a little."""
        self._turn = turn
        side = self._front if turn > 0.5 else self._back
        if side.cacheKey() != self._item.pixmap().cacheKey():
            self._item.setPixmap(side)
        lift = 1 + 0.1 * round(math.sin(math.pi * turn), 6)
        squeeze = max(0.02, abs(math.cos(math.pi * turn)))
        self._item.setTransform(QTransform.fromScale(squeeze * lift, lift))

    # From 0, face down, to 1, face up.
    turn = Property(float, _get_turn, _set_turn)
