"""The patterns of card backs and of cloth, each as the lines of a square tile 8 wide."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from openjack.scene.art.drawing import fill, placed, stroke
from openjack.scene.theme import Pattern

_SIDE = 8
_RAYS = 64
_LINES = {
    Pattern.LATTICE: "M0 0 L8 8 M8 0 L0 8",
    Pattern.CHEVRONS: "M0 3 L4 0 L8 3 M0 7 L4 4 L8 7 M3.2 6.6 L4 6 L4.8 6.6",
    Pattern.WAVES: (
        "M0 4 C0.6 -1.3 7.4 -1.3 8 4 M1.9 4.5 C2.1 1.1 5.9 1.1 6.1 4.5"
        "M-4 8 C-3.4 2.7 3.4 2.7 4 8 M-2.1 8.5 C-1.9 5.1 1.9 5.1 2.1 8.5"
    ),
    Pattern.RINGS: "O4 4 4 4 O0 0 4 4",
    Pattern.STARS: "M4 1.4 Q4 4 6.6 4 Q4 4 4 6.6 Q4 4 1.4 4 Q4 4 4 1.4 Z O0 0 0.45 0.45",
}


def paint_pattern(
    painter: QPainter, pattern: Pattern, area: QRectF, tile: float, ink: QColor, line: float
) -> None:
    """Covers the area, from the origin, with tiles this wide. `line` is a share of that."""
    if pattern is Pattern.RAYS:
        # One by one: Qt is many times slower over a single path whose edges all meet.
        for ray in range(_RAYS):
            with placed(painter, scale=area.height(), angle=360 * ray / _RAYS):
                fill(painter, "M0 0 L-0.016 -1 L0.016 -1 Z", ink)
        return
    to_device = painter.deviceTransform()
    pixels = max(2, round(tile * abs(to_device.determinant()) ** 0.5))
    brush = QBrush(_tile(pattern, pixels, ink, line))
    brush.setTransform(QTransform.fromScale(tile / pixels, tile / pixels))
    painter.fillRect(area, brush)


def _tile(pattern: Pattern, pixels: int, ink: QColor, line: float) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels / _SIDE, pixels / _SIDE)
        # With its neighbours, whose lines reach into it.
        for x, y in ((x, y) for x in (-_SIDE, 0, _SIDE) for y in (-_SIDE, 0, _SIDE)):
            with placed(painter, x, y):
                stroke(painter, _LINES[pattern], ink, line * _SIDE)
    return image
