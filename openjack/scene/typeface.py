"""The game's one typeface, Nunito, and text in it that shrinks to fit its place."""

import math
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QGradient,
    QPainter,
    QPen,
)

FAMILY = "Nunito"
FONTS = Path(__file__).parents[1] / "fonts"
LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


@cache
def _load_typeface() -> None:
    for file in sorted(FONTS.glob("*.ttf")):
        # By content: Qt cannot open every path that Python can.
        QFontDatabase.addApplicationFontFromData(file.read_bytes())


def font(pixels: float, *, bold: bool = False) -> QFont:
    """Nunito at a size in logical pixels. It has no suits, arrows or ticks: draw those."""
    _load_typeface()
    face = QFont(FAMILY)
    face.setPixelSize(max(1, round(pixels)))
    face.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.DemiBold)
    # Unhinted text keeps its proportions at every size and scale factor.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Coloured subpixel fringes would show in pictures that move, fade or are recorded.
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def fitted(text: str, pixels: float, width: float, *, bold: bool = False) -> QFont:
    """The largest type, up to this size, in which the text is no wider than `width`."""
    face = font(pixels, bold=bold)
    while face.pixelSize() > 1 and (needed := text_width(text, face)) > width:
        face.setPixelSize(max(1, min(face.pixelSize() - 1, int(face.pixelSize() * width / needed))))
    return face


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


def wrapped_size(place: QRectF, text: str, pixels: float, *, bold: bool = False) -> int:
    """The largest type, up to this size, in which the text fits on as many lines as it needs."""
    size = max(1, round(pixels))
    while size > 1:
        needed = QFontMetricsF(font(size, bold=bold)).boundingRect(place, WRAPPED, text)
        if needed.height() <= place.height() + 0.4 * size and needed.width() <= place.width():
            break
        size = min(size - 1, round(0.95 * size))
    return size


def wrapped_height(text: str, font: QFont, width: float) -> float:
    """Of the lines that the text takes. Infinite if a word is wider than they are."""
    needed = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), WRAPPED, text)
    return 0 if not text else needed.height() if needed.width() <= width else math.inf


def write_wrapped(
    painter: QPainter,
    place: QRectF,
    text: str,
    pixels: float,
    ink: str,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.setFont(font(wrapped_size(place, text, pixels, bold=bold), bold=bold))
    painter.setPen(QColor(ink))
    flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
    painter.drawText(place, flags | Qt.TextFlag.TextDontClip, text)
