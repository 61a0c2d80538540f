"""The table's rules, printed on the cloth: along arcs, and beside the player's hand."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from openjack.scene import typeface
from openjack.scene.art.drawing import Paint, blend, faded, fill, placed, stroke
from openjack.scene.theme import Theme
from openjack.text.felt import PrintedRules

# Lengths are in heights of the three main lines together.
_RADIUS = 13.0
_LINE_STEP = 0.22
# Any longer, and the ends of the dealer's line would rise out of the printing's place.
_LONGEST_LINE = 6.6
_LONGEST_HEADLINE = 4.2
_LEAST_PIXELS = 8.5
# Letters are outlined at this many pixels to the height, and then scaled.
_FINE = 400
# In pixels: below this height, three lines would be too small to read.
_LEAST_FOR_THREE = 58
_ZOOM_OF_TWO, _ZOOM_FOR_SIGHT = 1.5, 1.64
_BETWEEN = "  ·  "


class _Type(NamedTuple):
    size: float
    bold: bool
    spacing: float

    @property
    def font(self) -> QFont:
        return typeface.font(self.size * _FINE, bold=self.bold)

    def length(self, text: str) -> float:
        return typeface.text_width(text, self.font) / _FINE + len(text) * self.spacing * self.size

    def fitted(self, text: str, room: float) -> "_Type":
        """With its letters closer, and then smaller, until the text is no longer than `room`."""
        if (over := self.length(text) - room) <= 0:
            return self
        closer = self._replace(spacing=max(0.01, self.spacing - over / (len(text) * self.size)))
        return closer._replace(size=self.size * min(1, room / closer.length(text)))


_HEADLINE = _Type(0.245, True, 0.13)
_PLAIN = _Type(0.165, False, 0.04)
_INSURANCE = _Type(0.15, True, 0.3)


class Line(NamedTuple):
    """Words on an arc."""

    text: str
    type: _Type
    baseline: float


class Printing(NamedTuple):
    """The lines of the printing, and the rules that found no room in them."""

    lines: tuple[Line, ...]
    left_over: tuple[str, ...]
    zoom: float = 1  # Above 1, it is without the insurance band, and the rest is larger.

    @property
    def overhang(self) -> float:
        """How far its lines reach below the three main ones."""
        return max(0, self.lines[-1].baseline - 0.9)


@lru_cache(maxsize=4)
def printing_for(
    rules: PrintedRules, lines_below: int, width: float, height: float, scale: float = 1
) -> Printing:
    """Sets the further rules after the dealer's and then below, if they could be read there.

    `scale` is how many times the usual size text has to be, for the player to read it.
    """
    further, zoom, least = rules.further, 1.0, _LEAST_FOR_THREE * scale
    if height < least and not lines_below:
        zoom = min(_ZOOM_OF_TWO if scale == 1 else _ZOOM_FOR_SIGHT, least * 1.1 / height)
        height *= zoom
    legible = further if _PLAIN.size * height >= _LEAST_PIXELS else ()
    room = min(_LONGEST_LINE, 0.9 * width / height)
    taken = _how_many_fit((rules.dealer, *legible), room) - 1
    if not lines_below and len(further) - taken == 1:
        # One more is left over, so that there is a rule for each side of the hand.
        taken -= 1
    taken = max(0, taken)
    lines = [
        Line(rules.pays, _HEADLINE, 0.33),
        Line(_BETWEEN.join((rules.dealer, *further[:taken])), _PLAIN, 0.55),
        Line(rules.insurance, _INSURANCE, 0.825),
    ]
    # The insurance band is a little shorter than the place, and its words keep off its ends.
    rooms = min(_LONGEST_HEADLINE, 0.98 * width / height), room, 0.96 * room
    lines = [
        line._replace(type=line.type.fitted(line.text, most))
        for line, most in zip(lines, rooms, strict=True)
    ]
    if zoom > 1:
        del lines[-1]
    for below in range(lines_below):
        if more := _how_many_fit(legible[taken:], room):
            text = _BETWEEN.join(further[taken : taken + more])
            lines.append(Line(text, _PLAIN, 1.13 + below * _LINE_STEP))
            taken += more
    return Printing(tuple(lines), further[taken:], zoom)


def paint_printing(
    painter: QPainter, theme: Theme, printing: Printing, width: float, height: float
) -> None:
    """The lines, with the three main ones around the origin in a place of this size."""
    height *= printing.zoom
    painter.translate(0, -height * (0.5 if printing.zoom == 1 else 0.33))
    if printing.zoom == 1:
        _paint_insurance_lines(painter, theme, width, height)
    for line in printing.lines:
        with placed(painter, 0, -_RADIUS * height, height / _FINE):
            _paint_on_arc(painter, line, theme.trim if line.type.bold else theme.felt_small_ink)


def paint_side_rules(
    painter: QPainter,
    theme: Theme,
    rules: tuple[str, ...],
    card: float,
    width: float,
    height: float,
) -> None:
    """As many of the rules as fit, one under another between two ornaments.

    Their usual type goes by the width of a `card`. It grows only if that costs no rule its place.
    """
    usual, room = max(10, 0.1144 * card), QRectF(-width / 2, -height / 2, width, height)
    sizes = range(round(usual * theme.sight.text_scale), round(usual) - 1, -1)
    for number, pixels in product(range(len(rules), 0, -1), sizes):
        font = typeface.font(pixels)
        # One that is too long for a line reads best broken at its comma.
        text = "\n".join(
            rule.replace(", ", ",\n") if typeface.text_width(rule, font) > width else rule
            for rule in rules[:number]
        )
        depth = typeface.wrapped_height(text, font, width) + 1.3 * pixels
        if depth + 0.6 * pixels <= height:
            break
    else:
        return
    painter.setFont(font)
    painter.setPen(QColor(theme.felt_small_ink))
    painter.drawText(room, typeface.WRAPPED, text)
    clear, metal = faded(theme.trim, 0), faded(theme.trim, 0.6)
    for side in (-1, 1):
        with placed(painter, 0, side * depth / 2, pixels):
            stroke(
                painter, "M-5 0 L-0.8 0 M0.8 0 L5 0", blend(-5, 0, 5, 0, clear, metal, clear), 0.08
            )
            fill(painter, "M-0.45 0 L0 -0.25 L0.45 0 L0 0.25 Z", metal)


def _how_many_fit(parts: tuple[str, ...], room: float) -> int:
    """How many of the first parts make a plain line no longer than `room`."""
    lines = (_BETWEEN.join(parts[: last + 1]) for last in range(len(parts)))
    return sum(_PLAIN.length(line) <= room for line in lines)


def _paint_insurance_lines(painter: QPainter, theme: Theme, width: float, height: float) -> None:
    sweep = math.degrees(math.asin(min(0.3, 0.45 * width / (_RADIUS * height))))
    band = QPainterPath()
    for depth, start, span in ((0.64, -90 - sweep, 2 * sweep), (0.9, -90 + sweep, -2 * sweep)):
        radius = (_RADIUS + depth) * height
        circle = QRectF(-radius, -_RADIUS * height - radius, 2 * radius, 2 * radius)
        if band.isEmpty():
            band.arcMoveTo(circle, start)
        band.arcTo(circle, start, span)
    band.closeSubpath()
    fill(painter, band, "#16000000")
    stroke(painter, band, faded(theme.trim, 0.42), max(1, 0.016 * height))


def _paint_on_arc(painter: QPainter, line: Line, colour: Paint) -> None:
    text, font, radius = line.text, line.type.font, (_RADIUS + line.baseline) * _FINE
    metrics = QFontMetricsF(font)
    advances = [
        metrics.horizontalAdvance(letter) + line.type.spacing * font.pixelSize() for letter in text
    ]
    along = -sum(advances) / 2
    for letter, advance in zip(text, advances, strict=True):
        outline = QPainterPath()
        outline.setFillRule(Qt.FillRule.WindingFill)
        outline.addText(-metrics.horizontalAdvance(letter) / 2, radius, font, letter)
        with placed(painter, angle=-math.degrees((along + advance / 2) / radius)):
            fill(painter, outline, colour)
        along += advance
