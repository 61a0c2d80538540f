"""Small tools that all of the art shares."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6 import QtGui
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPainter, QPainterPath, QPen, QTransform

from openjack.scene import typeface

Paint = str | QColor | QGradient


@contextmanager
def placed(
    painter: QPainter, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0
) -> Iterator[None]:
    """Moves the origin to (x, y), turns and scales there, and restores the painter afterwards."""
    painter.save()
    try:
        painter.translate(x, y)
        painter.rotate(angle)
        painter.scale(scale, scale)
        yield
    finally:
        painter.restore()


@cache
def shape(outline: str) -> QPainterPath:
    """Reads SVG's absolute M, L, Q, C and Z, and "O x y rx ry" for an ellipse.

    The path is shared between callers, so it must not be changed.
    """
    path = QPainterPath()
    for command, numbers in re.findall(r"([MLQCOZ])([^MLQCOZ]*)", outline):
        values = [float(number) for number in numbers.replace(",", " ").split()]
        points = [QPointF(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        match command:
            case "M":
                path.moveTo(points[0])
            case "L":
                for point in points:
                    path.lineTo(point)
            case "Q":
                for start in range(0, len(points), 2):
                    path.quadTo(points[start], points[start + 1])
            case "C":
                for start in range(0, len(points), 3):
                    path.cubicTo(points[start], points[start + 1], points[start + 2])
            case "O":
                path.addEllipse(points[0], points[1].x(), points[1].y())
            case "Z":
                path.closeSubpath()
    return path


@lru_cache(128)
def lettering(text: str, tracking: float = 0) -> QPainterPath:
    """Bold text as an outline, centred on the origin, with digits about 1 unit high."""
    size = 200
    digit_height = 0.72 * size
    font = typeface.font(size, bold=True)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, tracking * digit_height)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, text)
    path.translate(-path.boundingRect().center().x(), digit_height / 2)
    return QTransform.fromScale(1 / digit_height, 1 / digit_height).map(path)


@cache
def mirrored(outline: str) -> QPainterPath:
    """A shape together with its reflection in the vertical axis."""
    path = QPainterPath(shape(outline))
    path.addPath(QTransform.fromScale(-1, 1).map(path))
    return path


@cache
def ring_of(motif: str, count: int) -> QPainterPath:
    """Copies of a shape, turned evenly around the origin."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for place in range(count):
        path.addPath(QTransform().rotate(360 * place / count).map(shape(motif)))
    return path


@cache
def row_of(motif: str, guide: str, count: int) -> QPainterPath:
    """Upright copies of a shape, spaced evenly from one end of a line to the other."""
    line = shape(guide)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for place in range(count):
        share = line.percentAtLength(line.length() * place / (count - 1))
        path.addPath(shape(motif).translated(line.pointAtPercent(share)))
    return path


def rounded(x: float, y: float, width: float, height: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(x, y, width, height, radius, radius)
    return path


def blend(x1: float, y1: float, x2: float, y2: float, *colours: str | QColor) -> QGradient:
    """A gradient through evenly spaced colours."""
    gradient = QtGui.QLinearGradient(x1, y1, x2, y2)
    for place, colour in enumerate(colours):
        gradient.setColorAt(place / (len(colours) - 1), QColor(colour))
    return gradient


def radial(radius: float, stops: Mapping[float, str | QColor]) -> QGradient:
    """A gradient around the origin, with a colour at each of these shares of the radius."""
    gradient = QtGui.QRadialGradient(0, 0, radius)
    gradient.setStops([(share, QColor(colour)) for share, colour in stops.items()])
    return gradient


def fill(painter: QPainter, path: QPainterPath | str, paint: Paint) -> None:
    painter.fillPath(shape(path) if isinstance(path, str) else path, _brush(paint))


def stroke(painter: QPainter, path: QPainterPath | str, paint: Paint, width: float) -> None:
    pen = QPen(_brush(paint), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(shape(path) if isinstance(path, str) else path, pen)


def _brush(paint: Paint) -> QBrush:
    return QBrush(QColor(paint)) if isinstance(paint, str) else QBrush(paint)


def faded(colour: QColor | str, alpha: float) -> QColor:
    """The colour at this opacity, from 0 to 1."""
    result = QColor(colour)
    result.setAlpha(round(255 * alpha))
    return result
