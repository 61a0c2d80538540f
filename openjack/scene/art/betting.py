"""Betting circles, the side bets' boxes, and stakes with their tags, each around its centre."""

from fractions import Fraction

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from openjack.layout.circles import CIRCLE_SHAPE
from openjack.scene import typeface
from openjack.scene.art import chips
from openjack.scene.art.drawing import blend, faded, fill, placed, radial, rounded, stroke
from openjack.scene.art.labels import centred, first_to_fit, paint_glow, shades_of
from openjack.scene.theme import Theme
from openjack.scene.typeface import LEFT, RIGHT, text_width, write
from openjack.session.chips import chips_for
from openjack.text.results import Tone

# In chip diameters: from a stack's origin down to its foot and up to its first top, and one chip.
_FOOT, _HEAD, _THICKNESS = 0.4, 0.35, 0.071
_TWO_LINES = 19  # In pixels: the least height of a box that has its name over its amount.
# Where each of several stacks stands, from the back, in diameters.
_CLUSTERS = {
    1: ((0, 0),),
    2: ((-0.53, 0), (0.53, 0)),
    3: ((0, -0.5), (-0.53, 0), (0.53, 0)),
    4: ((-0.27, -0.55), (0.75, -0.55), (-0.75, 0), (0.27, 0)),
}


def _line(theme: Theme, opacity: float) -> QColor:
    """The ink of a line on the cloth, which is stronger in high contrast."""
    return faded(theme.trim, min(1, 1.8 * opacity) if theme.sight.high_contrast else opacity)


def paint_circle(
    painter: QPainter,
    theme: Theme,
    is_lit: bool,
    captions: tuple[str, ...],
    width: float,
    height: float,
) -> None:
    """The ring that a stake stands in, on the bottom edge of its place. An empty one has words."""
    painter.translate(0, (height - CIRCLE_SHAPE * width) / 2)
    with placed(painter, scale=width / 100):
        painter.scale(1, CIRCLE_SHAPE)
        fill(painter, "O0 0 48 48", "#26000000")
        if is_lit:
            # The light keeps to the rim, clear of the words.
            glow = radial(48, {0.72: faded(theme.trim, 0.04), 1: faded(theme.trim, 0.4)})
            fill(painter, "O0 0 48 48", glow)
        stroke(
            painter,
            "O0 0 47.5 47.5",
            theme.trim_light if is_lit else _line(theme, 0.7),
            3.8 if is_lit else 2.2,
        )
        stroke(painter, "O0 0 42 42", _line(theme, 0.4), 0.9)
    if captions:
        pixels = max(10, 0.15 * width)
        text = first_to_fit(captions, typeface.font(pixels, bold=True), 0.76 * width)
        write(painter, centred(0.76 * width, height), text, pixels, theme.trim_light, bold=True)


def paint_empty_circle(
    painter: QPainter, theme: Theme, captions: tuple[str, ...], width: float, height: float
) -> None:
    """A circle that nobody has bet on. While it can be, it has a plus, and words if they fit."""
    pen = QPen(_line(theme, 0.62 if captions else 0.28), max(1, 0.018 * width))
    pen.setDashPattern([3, 3])
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    painter.drawEllipse(centred(0.96 * width, 0.96 * CIRCLE_SHAPE * width))
    if not captions:
        return
    pixels, ink = 0.155 * width, theme.trim_light
    has_words = pixels >= 10
    with placed(painter, 0, -0.1 * width * has_words, width / (130 if has_words else 80)):
        stroke(painter, "M-11 0 L11 0 M0 -11 L0 11", ink, 3.6)
    if has_words:
        write(
            painter,
            QRectF(-0.36 * width, 0.03 * width, 0.72 * width, pixels),
            captions[0],
            pixels,
            ink,
        )


def paint_side_bet(
    painter: QPainter,
    theme: Theme,
    names: tuple[str, ...],
    amount: str,
    tone: Tone,
    width: float,
    height: float,
) -> None:
    """A side bet's box: printed on the cloth while empty, and a plate once it has an amount."""
    box = rounded(0.5 - width / 2, 0.5 - height / 2, width - 1, height - 1, 0.3 * height)
    top, bottom, solid = shades_of(theme.badges, tone)
    ink = solid if amount else theme.trim_light
    fill(painter, box, blend(0, -height / 2, 0, height / 2, top, bottom) if amount else "#1c000000")
    stroke(painter, box, _line(theme, 0.9 if amount else 0.45), max(1, height / 30))
    pixels, padding = min(0.76 * height, max(11, 0.46 * height)), min(0.24 * height, 0.06 * width)
    room, bold = centred(width - 2 * padding, height), typeface.font(pixels, bold=True)
    left = room.width() - (text_width(amount, bold) + 0.3 * pixels) * bool(amount)
    name = first_to_fit(names, typeface.font(pixels), left)
    if not amount:
        write(painter, room, name, pixels, ink)
    elif text_width(name, typeface.font(pixels)) > left and height >= _TWO_LINES:
        small = max(9, 0.36 * height)
        name = first_to_fit(names, typeface.font(small), room.width())
        write(painter, room.translated(0, -0.23 * height), name, small, ink)
        write(
            painter,
            room.translated(0, 0.2 * height),
            amount,
            max(10, 0.46 * height),
            ink,
            bold=True,
        )
    elif text_width(name, typeface.font(pixels)) > 1.4 * left:
        write(painter, room, amount, pixels, ink, bold=True)
    else:
        write(painter, room, amount, pixels, ink, bold=True, align=RIGHT)
        room.setWidth(left)
        write(painter, room, name, pixels, ink, align=LEFT)


def paint_stakes(
    painter: QPainter,
    theme: Theme,
    amounts: tuple[Fraction, ...],
    tags: tuple[str, ...],
    tone: Tone,
    diameter: float,
    width: float,
    height: float,
) -> None:
    """A stack for each amount, over a tag with their total: the first of the `tags` that fits."""
    tag, places = max(13, 0.27 * height) if tags else 0, _CLUSTERS[len(amounts)]
    tallest = max(
        _THICKNESS * len(chips_for(a)) - y for a, (_, y) in zip(amounts, places, strict=True)
    )
    across = 1.1 + 2 * max(x for x, _ in places)
    diameter = min(
        diameter,
        (0.9 if amounts[1:] else 1) * width / across,
        (height - 0.62 * tag) / (_FOOT + _HEAD + tallest),
    )
    with placed(painter, 0, height / 2 - 0.62 * tag - _FOOT * diameter):
        if tone is Tone.GOOD:
            paint_glow(painter, theme, 1.5 * diameter)
        for amount, (x, y) in zip(amounts, places, strict=True):
            with placed(painter, x * diameter, y * diameter):
                chips.paint_stack(painter, amount, diameter)
    if tags:
        pixels = 0.76 * tag
        font = typeface.font(pixels, bold=True)
        text = first_to_fit(tags, font, 1.1 * width - 0.4 * tag)
        length = min(width, text_width(text, font) + 0.8 * tag)
        plate = QRectF(-length / 2, height / 2 - tag, length, tag)
        top, bottom, ink = shades_of(theme.badges, tone)
        outline = rounded(plate.x(), plate.y(), length, tag, 0.3 * tag)
        fill(
            painter,
            outline,
            blend(0, plate.top(), 0, plate.bottom(), faded(top, 1), faded(bottom, 1)),
        )
        write(painter, plate.adjusted(0.1 * tag, 0, -0.1 * tag, 0), text, pixels, ink, bold=True)
