"""Pictures as values that say how to draw them, so that each is drawn once and then cached."""

import math
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from openjack.layout.frame import CARD_HEIGHT
from openjack.layout.rect import Rect
from openjack.model.cards import Card
from openjack.scene.art import cards, chips
from openjack.scene.art.drawing import fill, placed, rounded, stroke
from openjack.scene.art.shoe import paint_shoe
from openjack.scene.art.shuffler import paint_shuffler
from openjack.scene.art.tray import paint_tray
from openjack.scene.theme import DEFAULT_THEME, Theme


class Picture(NamedTuple):
    """How to draw one thing, within `width` and `height` around the origin.

    It is drawn by `paint(painter, theme, *arguments)`. Pictures with the same `subject` differ so
    little but for their size that one can stand in for another while that is drawn.
    """

    paint: Callable[..., None]
    arguments: tuple[Any, ...]
    width: float
    height: float
    subject: Hashable = None

    def rendered(self, ratio: float, theme: Theme = DEFAULT_THEME) -> QPixmap:
        """Draws it, an even number of device pixels each way: the origin falls between two."""
        half = [math.ceil(side * ratio / 2) + 1 for side in (self.width, self.height)]
        pixmap = QPixmap(2 * half[0], 2 * half[1])
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with smooth_painter(pixmap) as painter:
            painter.translate(QPointF(*half) / ratio)
            self.paint(painter, theme, *self.arguments)
        return pixmap


def smooth_painter(device: Any) -> QPainter:
    painter = QPainter(device)
    hints = QPainter.RenderHint
    painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
    return painter


def card_picture(card: Card | None, width: float, tilt: float = 0, index: float = 1) -> Picture:
    """A card's face, or for None its back. The tilt is drawn in: a turned pixmap would blur."""
    size = (1.2 * width, (CARD_HEIGHT + 0.2) * width)[:: -1 if tilt == 90 else 1]
    return Picture(_paint_card, (card, width, tilt, index), size[0], size[1], (card, tilt == 90))


def chip_picture(value: Fraction, diameter: float) -> Picture:
    return Picture(_paint_chip, (value, diameter), 1.1 * diameter, 1.1 * diameter)


def shoe_picture(width: float, fullness: float, behind_cut: float = 0) -> Picture:
    # In steps, so that it is not redrawn for every card.
    arguments = math.ceil(24 * fullness) / 24, behind_cut
    return _from_corner(paint_shoe, width, width, width, *arguments)._replace(subject=paint_shoe)


def shuffler_picture(width: float) -> Picture:
    return _from_corner(paint_shuffler, width, width, width)


def tray_picture(place: Rect, decks: int, cards: int) -> Picture:
    """True to the card. Discards change only between rounds, so it needs no steps."""
    picture = _from_corner(paint_tray, place.width, place.height, place.height, decks, cards)
    return picture._replace(subject=paint_tray)


def _from_corner(paint: Callable[..., None], width: float, height: float, *rest: object) -> Picture:
    """A picture by a painter whose origin is its top left corner."""
    return Picture(_paint_from_corner, (paint, width, height, *rest), width, height)


def _paint_card(
    painter: QPainter, theme: Theme, card: Card | None, width: float, tilt: float, index: float
) -> None:
    with placed(painter, angle=tilt):
        under = QRectF(-0.58 * width, -0.765 * width, 1.16 * width, 1.56 * width)
        painter.drawImage(under, _shadow())
        painter.translate(-width / 2, -CARD_HEIGHT * width / 2)
        if card is None:
            cards.paint_back(painter, theme, width)
        else:
            cards.paint_face(painter, theme, card, width, index)


@cache
def _shadow() -> QImage:
    image = QImage(116, 156, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with smooth_painter(image) as painter:
        for inset in range(1, 10):
            sheet = rounded(inset, inset, 116 - 2 * inset, 156 - 2 * inset, 15 - inset)
            fill(painter, sheet, f"#{1 + inset**2 // 2:02x}000000")
    return image


def _paint_chip(painter: QPainter, theme: Theme, value: Fraction, diameter: float) -> None:
    painter.scale(diameter / 100, diameter / 100)
    fill(painter, "O0 4 50 50", "#a0000000")
    painter.translate(-50, -50)
    chips.paint_chip(painter, value, 100)
    stroke(painter, "O50 50 50 50", "#38ffffff", 1.6)


def _paint_from_corner(
    painter: QPainter,
    theme: Theme,
    paint: Callable[..., None],
    width: float,
    height: float,
    *arguments: object,
) -> None:
    painter.translate(-width / 2, -height / 2)
    paint(painter, theme, *arguments)


def qrect(rect: Rect) -> QRect:
    """The rectangle in whole pixels, as a widget's geometry."""
    return QRectF(*rect).toRect()
