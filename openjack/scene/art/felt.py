"""The table itself: cloth and rail."""

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from openjack.layout.felt import Felt
from openjack.layout.frame import Bar
from openjack.layout.rect import Rect
from openjack.scene.art.drawing import Paint, blend, fill, radial, stroke
from openjack.scene.art.patterns import paint_pattern
from openjack.scene.theme import Theme


def paint_table(painter: QPainter, theme: Theme, felt: Felt) -> None:
    frame, area = felt.frame, felt.area
    _paint_cloth(painter, theme, area, frame.unit)
    grain = QBrush() if theme.sight.high_contrast else _grain(painter)
    painter.fillRect(QRectF(*area).adjusted(0, 0, 0, 1), grain)
    _paint_rail(painter, theme, area, frame.whole, felt.curve, frame.unit, grain)
    if frame.bar is Bar.COLUMN:
        _paint_column(painter, theme, felt, grain)
    title, unit = QRectF(*frame.title), frame.unit
    shade = QRectF(0, title.bottom(), area.width, 14 * unit)
    painter.fillRect(shade, blend(0, shade.top(), 0, shade.bottom(), "#70000000", "#00000000"))
    painter.fillRect(title, blend(0, 0, 0, title.bottom(), theme.rail[-1], theme.rail[-2]))
    line = QRectF(0, title.bottom() - unit, title.width(), unit)
    painter.fillRect(line, _metal(theme, title.width()))


def paint_clip_table(painter: QPainter, theme: Theme, whole: Rect, safe: Rect) -> None:
    """With the rail in the lower margin, and no grain, which would be most of a file's size."""
    below, unit = whole.bottom - safe.bottom, 2.0
    curve = min(0.62 * below, 90)
    area = whole._replace(height=safe.bottom + curve + min(0.1 * below, 30))
    _paint_cloth(painter, theme, area, unit)
    _paint_rail(painter, theme, area, whole, curve, unit, QBrush())


def _paint_cloth(painter: QPainter, theme: Theme, area: Rect, unit: float) -> None:
    cloth = QRectF(*area).adjusted(0, 0, 0, 1)
    lamp = QBrush(radial(1, dict(zip((0, 0.45, 0.8, 1), theme.felt, strict=True))))
    place = QTransform.fromTranslate(area.centre.x, area.top + 0.46 * area.height)
    lamp.setTransform(place.scale(0.7 * area.width, 0.85 * area.height))
    painter.fillRect(cloth, lamp)
    if theme.felt_pattern:
        paint_pattern(painter, theme.felt_pattern, cloth, 44 * unit, QColor("#12000000"), 0.035)


def _grain(painter: QPainter) -> QBrush:
    """A speck to each device pixel, which also hides the bands of a gradient."""
    brush = QBrush(_specks())
    brush.setTransform(painter.deviceTransform().inverted()[0])
    return brush


@cache
def _specks() -> QImage:
    side = 192
    levels = random.Random(21).randbytes(side * side)
    specks = QImage(levels, side, side, QImage.Format.Format_Indexed8)
    lighter = [(level // 22) << 24 | 0xFFFFFF for level in range(128)]
    specks.setColorTable(lighter + [(level // 8) << 24 for level in range(128)])
    return specks.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_rail(
    painter: QPainter,
    theme: Theme,
    area: Rect,
    whole: Rect,
    curve: float,
    unit: float,
    grain: QBrush,
) -> None:
    def edge(lower: float) -> QPainterPath:
        path = QPainterPath(QPointF(area.left - 1, area.bottom - curve + lower))
        end = QPointF(area.right + 1, area.bottom - curve + lower)
        path.quadTo(QPointF(area.centre.x, area.bottom + curve + lower), end)
        return path

    for spread in range(4, 25, 3):
        stroke(painter, edge(0), "#0d000000", spread * unit)
    rail = edge(0)
    rail.lineTo(whole.right, area.bottom - curve)
    rail.lineTo(whole.right, whole.bottom)
    rail.lineTo(whole.left, whole.bottom)
    fill(painter, rail, blend(0, area.bottom - curve, 0, whole.bottom, *theme.rail))
    painter.fillPath(rail, grain)
    wood = blend(0, 0, area.width, 0, *theme.rail_edge)
    stroke(painter, edge(4 * unit), "#90000000", 3 * unit)
    stroke(painter, edge(2 * unit), wood, 4.5 * unit)
    stroke(painter, edge(0), _metal(theme, area.width), 1.2 * unit)


def _paint_column(painter: QPainter, theme: Theme, felt: Felt, grain: QBrush) -> None:
    whole, unit = QRectF(*felt.frame.whole), felt.frame.unit
    side = QRectF(QPointF(felt.area.right, felt.area.top), whole.bottomRight())
    height = felt.area.height - felt.curve
    shade = QRectF(side.left() - 12 * unit, side.top(), 12 * unit, height)
    painter.fillRect(shade, blend(shade.left(), 0, shade.right(), 0, "#00000000", "#60000000"))
    painter.fillRect(side, blend(0, side.top() + height, 0, whole.bottom(), *theme.rail))
    painter.fillRect(side, grain)
    edge = QRectF(side.left(), side.top(), 4 * unit, height + 4 * unit)
    painter.fillRect(edge, theme.column_edge)
    painter.fillRect(QRectF(side.left() - unit, side.top(), unit, height), theme.trim_dark)


def _metal(theme: Theme, width: float) -> Paint:
    return blend(0, 0, width, 0, theme.trim_dark, theme.trim, theme.trim_dark)
