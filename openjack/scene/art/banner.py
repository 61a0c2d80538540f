"""The banner, drawn around its centre: a plaque where it has height, and a ribbon where not."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from openjack.scene import typeface
from openjack.scene.art.drawing import (
    Paint,
    blend,
    faded,
    fill,
    placed,
    radial,
    ring_of,
    rounded,
    stroke,
)
from openjack.scene.art.labels import centred, first_to_fit, shades_of
from openjack.scene.fitted_lines import whole_lines, write_lines
from openjack.scene.theme import Theme
from openjack.scene.typeface import wrapped_size, write, write_wrapped
from openjack.text.results import BETWEEN, Message, Tone, Weight

_RIBBON_SHARES = (0, 0.72, *[1] * 7, 0.72, 0)
_RAY = "M0 0 L-7 -100 L7 -100 Z"
# In pixels: the narrowest that a plaque is made, to leave room for a greater win.
_LEAST_WIDTH = 190
_LEAST_PIXELS = 10
_PLAQUE_SHARES = 0.84, 0.92, 1  # Of its place, by the message's weight.
_LEADING = 0.94
_Lines = list[tuple[str, float]]  # Each with the size of its type.


def paint_message(
    painter: QPainter, theme: Theme, message: Message, width: float, height: float
) -> None:
    if _is_low(width, height):
        _paint_ribbon(painter, theme, message, width, height)
        return
    place = _plaque(message, width, height)
    paint_plate(painter, theme, message, place)
    room = place.adjusted(
        0.06 * place.width(), 0.08 * place.height(), -0.06 * place.width(), -0.05 * place.height()
    )
    lines, pixels = _plaque_type(message, width, height)
    alone = 0.46 * (0.87 if place.height() > 100 else 0.76) * place.height()
    for text, large in lines:
        line = QRectF(room.left(), room.top(), room.width(), large if message.amount else alone)
        write(painter, line, text, large, headline_ink(theme, message, line), bold=True)
        room.setTop(line.bottom())
    details = ["\n".join(parts) for parts in shorter_details(message)]
    readable = (each for each in details if wrapped_size(room, each, pixels) >= _LEAST_PIXELS)
    write_wrapped(painter, room, next(readable, details[-1]), pixels, small_ink(theme, message))


def paint_large_message(
    painter: QPainter,
    theme: Theme,
    message: Message,
    usual: tuple[float, float],
    width: float,
    height: float,
) -> None:
    """A banner for larger text, which fills its place. The small print is the first to grow.

    Its type starts from what it has in a place of the `usual` size.
    """
    place = centred(width - 2, height - 2)
    paint_plate(painter, theme, message, place)
    side, margin = 0.03 * width, max(1, 0.08 * height - 3)
    room = place.adjusted(side, margin, -side, -margin)
    lines, small = (_ribbon_type if _is_low(*usual) else _plaque_type)(message, *usual)
    if _is_low(width, height):
        lines = [(on_one_line(message), max(pixels for _, pixels in lines))]
    wanted, taken = small * theme.sight.text_scale, _LEADING * sum(pixels for _, pixels in lines)
    growth = (room.height() - min(0.45 * room.height(), 2.4 * wanted)) / taken
    growth = min(max(1, growth), theme.sight.text_scale, (room.height() - 1.1 * small) / taken)
    for text, pixels in lines:
        pixels = typeface.fitted(text, growth * pixels, room.width(), bold=True).pixelSize()
        line = QRectF(room.left(), room.top(), room.width(), _LEADING * pixels)
        write(painter, line, text, pixels, headline_ink(theme, message, line), bold=True)
        room.setTop(line.bottom())
    least = max(small, 0.75 * wanted)
    texts = map(BETWEEN.join, shorter_details(message))
    forms = [whole_lines(text, wanted, least, room.width(), room.height()) for text in texts]
    readable = (form for form in forms if form[1] >= round(small))
    write_lines(painter, room, *next(readable, forms[-1]), small_ink(theme, message))


def _is_low(width: float, height: float) -> bool:
    return height < 0.34 * width or height < 60


def on_one_line(message: Message) -> str:
    return f"{message.headline}  {message.amount}".strip()


def _plaque(message: Message, width: float, height: float) -> QRectF:
    share = max(_PLAQUE_SHARES[message.weight], min(1, _LEAST_WIDTH / width))
    return centred(share * width - 2, min(share * height, 0.72 * width) - 2)


def _plaque_type(message: Message, width: float, height: float) -> tuple[_Lines, float]:
    """The large lines, and the size of the small print."""
    height = _plaque(message, width, height).height()
    if not message.amount:
        return [(message.headline, 0.3 * height)], max(12, 0.125 * height)
    # A small plaque keeps more of its height for the small print.
    scale = height * (0.87 if height > 100 else 0.76)
    lines = [(message.headline, 0.26 * scale), (message.amount, 0.38 * scale)]
    return lines, max(12, 0.105 * height)


def _ribbon_type(message: Message, width: float, height: float) -> tuple[_Lines, float]:
    small = min(max(11, 0.19 * height), 0.36 * height)
    large = min((0.42 + 0.04 * message.weight) * height, 0.9 * height - small)
    return [(on_one_line(message), large)], small


def shorter_details(message: Message) -> list[list[str]]:
    """All the parts of its small print, and then ever fewer. The last matter most."""
    parts = message.detail.split(BETWEEN)
    return [parts[first:] for first in range(len(parts))]


def paint_plate(painter: QPainter, theme: Theme, message: Message, place: QRectF) -> None:
    edge = max(1, place.height() / 90)
    place = place.adjusted(edge, edge, -edge, -edge)
    plate = rounded(place.x(), place.y(), place.width(), place.height(), 0.11 * place.height())
    if message.weight is Weight.BIG:
        _paint_gold(painter, theme, plate, place)
    else:
        fill(painter, plate, faded(theme.ribbon, theme.ribbon_opacity))
    if message.weight is Weight.GOOD:
        _paint_rays(painter, plate, place, faded(theme.trim, 0.3))
    rim = {Tone.GOOD: theme.trim, Tone.BAD: theme.badges.bad[0]}.get(message.tone, theme.felt_ink)
    is_bright = message.tone in (Tone.GOOD, Tone.BAD)
    stroke(
        painter, plate, faded(rim, 0.95 if is_bright else 0.5), edge * (1 + bool(message.weight))
    )


def _paint_gold(painter: QPainter, theme: Theme, plate: QPainterPath, place: QRectF) -> None:
    fill(painter, plate, blend(0, place.top(), 0, place.bottom(), *theme.palette.gold_button[:2]))
    _paint_rays(painter, plate, place, faded("#ffffff", 0.75))


def _paint_rays(painter: QPainter, plate: QPainterPath, place: QRectF, light: QColor) -> None:
    with placed(painter):
        painter.setClipPath(plate)
        painter.scale(place.width() / 170, place.width() / 170)
        fill(
            painter,
            ring_of(_RAY, 20),
            radial(100, {0: faded(light, 0.05), 0.45: light, 1: faded(light, 0)}),
        )


def _paint_ribbon(
    painter: QPainter, theme: Theme, message: Message, width: float, height: float
) -> None:
    """A headline and a small line, on a dark band that fades out at both ends."""
    ribbon = centred(width, height)
    if message.weight:
        paint_plate(painter, theme, message, ribbon.adjusted(0.03 * width, 0, -0.03 * width, 0))
    else:
        shade = [faded(theme.ribbon, share * theme.ribbon_opacity) for share in _RIBBON_SHARES]
        painter.fillRect(ribbon, blend(ribbon.left(), 0, ribbon.right(), 0, *shade))
        bright = faded(theme.trim, 0.95 if message.tone is Tone.GOOD else 0.4)
        clear, thickness = faded(theme.trim, 0), height / 60
        rule = blend(ribbon.left(), 0, ribbon.right(), 0, clear, bright, clear)
        for top in (ribbon.top(), ribbon.bottom() - thickness):
            painter.fillRect(QRectF(ribbon.left(), top, width, thickness), rule)
    [(words, large)], small = _ribbon_type(message, width, height)
    gap = (height - 0.72 * (large + small)) / 3
    headline = QRectF(-0.44 * width, ribbon.top() + gap, 0.88 * width, 0.72 * large)
    write(painter, headline, words, large, headline_ink(theme, message, headline), bold=True)
    detail = QRectF(-0.45 * width, headline.bottom() + gap, 0.9 * width, 0.72 * small)
    texts = tuple(map(BETWEEN.join, shorter_details(message)))
    text = first_to_fit(texts, typeface.font(_LEAST_PIXELS), detail.width())
    write(painter, detail, text, small, small_ink(theme, message))


def headline_ink(theme: Theme, message: Message, line: QRectF) -> Paint:
    if message.weight is Weight.BIG:
        return theme.palette.gold_button_ink
    return blend(0, line.top(), 0, line.bottom(), *shades_of(theme.headlines, message.tone))


def small_ink(theme: Theme, message: Message) -> str:
    return theme.palette.gold_button_ink if message.weight is Weight.BIG else theme.ribbon_ink
