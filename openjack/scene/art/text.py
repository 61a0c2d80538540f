"""Single lines of text that shrink to fit their place."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QGradient, QPainter, QPen

from openjack.scene import typeface

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def fitted(text: str, pixels: float, width: float, *, bold: bool = False) -> QFont:
    """The largest type, up to this size, in which the text is no wider than `width`."""
    font = typeface.font(pixels, bold=bold)
    while font.pixelSize() > 1 and (needed := text_width(text, font)) > width:
        font.setPixelSize(max(1, min(font.pixelSize() - 1, int(font.pixelSize() * width / needed))))
    return font


def write(
    painter: QPainter,
    place: QRectF,
    text: str,
    pixels: float,
    paint: str | QColor | QGradient,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> float:
    """Draws the text with its capitals centred on the place's height, and returns its width."""
    font = fitted(text, pixels, place.width(), bold=bold)
    width = text_width(text, font)
    left = place.left() + (place.width() - width) * {LEFT: 0, CENTRE: 0.5, RIGHT: 1}[align]
    painter.setFont(font)
    painter.setPen(QPen(QBrush(QColor(paint) if isinstance(paint, str) else paint), 1))
    painter.drawText(QPointF(left, place.center().y() + 0.355 * font.pixelSize()), text)
    return width
