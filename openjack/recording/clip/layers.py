"""A clip's frame as a list of pictures in places, and a painter that redraws what has changed."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPixmap, QTransform

from openjack.layout.clip import SHORT_SIDE, ClipFrame
from openjack.recording.capture import Shot, gathered
from openjack.scene.art.felt import paint_clip_table
from openjack.scene.pictures import Picture, smooth_painter
from openjack.scene.theme import Theme

# More than the fullest table shows at once.
_PICTURES_KEPT = 256


class Layer(NamedTuple):
    """A picture with its centre at a point. `squeeze` narrows a card as it turns over."""

    picture: Picture
    x: float
    y: float
    scale: float = 1
    opacity: float = 1
    angle: float = 0
    squeeze: float = 1


class ClipPainter:
    """Keeps an `image` of this size, on which it shows one frame after another."""

    def __init__(self, size: QSize) -> None:
        self.image = QImage(size, QImage.Format.Format_RGB32)
        self._ratio = min(size.width(), size.height()) / SHORT_SIDE
        self._layers: dict[Layer, QRect] = {}  # Each with its bounds.
        self._table: tuple[ClipFrame, Theme] | None = None
        self._background = QImage(size, QImage.Format.Format_RGB32)
        self._background.fill(0)
        self._pixmap = lru_cache(_PICTURES_KEPT)(self._render)

    def show(self, frame: ClipFrame, theme: Theme, layers: list[Layer]) -> Shot:
        """Paints the layers, the lowest first, and returns the parts of the image that changed."""
        earlier, safe = self._layers, self._safe(frame)
        self._layers = {layer: earlier.get(layer) or self._bounds(layer) for layer in layers}
        if (frame, theme) != self._table:
            self._table, areas = (frame, theme), [self.image.rect()]
            self._pixmap.cache_clear()
            with smooth_painter(self._background) as painter:
                painter.scale(self._ratio, self._ratio)
                paint_clip_table(painter, theme, frame.whole, frame.safe)
        else:
            changed = _changed(earlier, self._layers)
            areas = [area & safe for area in gathered(changed) if area.intersects(safe)]
        for area in areas:
            self._repaint(area, safe)
        return Shot(self.image.size(), [(area.topLeft(), self.image.copy(area)) for area in areas])

    def _repaint(self, area: QRect, safe: QRect) -> None:
        with smooth_painter(self.image) as painter:
            painter.drawImage(area, self._background, area)
            painter.setClipRect(area & safe)
            for layer, bounds in self._layers.items():
                if bounds.intersects(area):
                    pixmap = self._pixmap(layer.picture)
                    painter.setTransform(self._transform(layer))
                    painter.setOpacity(layer.opacity)
                    painter.drawPixmap(-pixmap.width() // 2, -pixmap.height() // 2, pixmap)

    def _safe(self, frame: ClipFrame) -> QRect:
        area = QTransform.fromScale(self._ratio, self._ratio).mapRect(QRectF(*frame.safe))
        return area.toAlignedRect().adjusted(1, 1, -1, -1)

    def _transform(self, layer: Layer) -> QTransform:
        """On whole pixels, so that a picture at rest is copied and not resampled."""
        corner = (QPointF(layer.x, layer.y) * self._ratio).toPoint()
        moved = QTransform.fromTranslate(corner.x(), corner.y()).rotate(layer.angle)
        return moved.scale(layer.scale * layer.squeeze, layer.scale)

    def _bounds(self, layer: Layer) -> QRect:
        width, height = (side * self._ratio + 4 for side in layer.picture[2:4])
        area = self._transform(layer).mapRect(QRectF(-width / 2, -height / 2, width, height))
        return area.toAlignedRect().adjusted(-1, -1, 1, 1)

    def _render(self, picture: Picture) -> QPixmap:
        """Not by a device pixel ratio, which Qt ignores below 1."""
        assert self._table
        size = picture.width * self._ratio, picture.height * self._ratio
        return Picture(_paint_scaled, (picture, self._ratio), *size).rendered(1, self._table[1])


def _changed(old: dict[Layer, QRect], new: dict[Layer, QRect]) -> list[QRect]:
    """The bounds of the layers that have come, gone, or moved in the order."""
    kept = zip(filter(new.__contains__, old), filter(old.__contains__, new), strict=True)
    same = {layer for layer, other in kept if layer == other}
    return [bounds for layer, bounds in (old | new).items() if layer not in same]


def _paint_scaled(painter: QPainter, theme: Theme, picture: Picture, ratio: float) -> None:
    painter.scale(ratio, ratio)
    picture.paint(painter, theme, *picture.arguments)
