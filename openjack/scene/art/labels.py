"""Words and lights on the felt, each drawn around its centre."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from openjack.layout.compact import MARK_WIDTH
from openjack.scene import typeface
from openjack.scene.art.drawing import Paint, blend, faded, fill, placed, radial, rounded, stroke
from openjack.scene.theme import ByTone, Shades, Theme
from openjack.scene.typeface import text_width, write
from openjack.text.results import Tone
from openjack.text.table import Label

_PERSON = "O0 -22 21 21 M-40 46 C-40 -4 40 -4 40 46 Z"


def shades_of(colours: ByTone, tone: Tone) -> Shades:
    return colours[colours._fields.index(tone.name.lower())]


def first_to_fit(texts: tuple[str, ...], font: QFont, room: float) -> str:
    return next((text for text in texts if text_width(text, font) <= room), texts[-1])


def centred(width: float, height: float) -> QRectF:
    return QRectF(-width / 2, -height / 2, width, height)


def paint_badge(
    painter: QPainter,
    theme: Theme,
    label: Label,
    tone: Tone,
    is_centred: bool,
    width: float,
    height: float,
) -> None:
    """A pill with a hand's total. Once it has a result, each has its own part of the pill."""
    _paint_pill(painter, theme, label, tone, is_centred, width, height, _badge_pixels(height))


def paint_large_badge(
    painter: QPainter,
    theme: Theme,
    label: Label,
    tone: Tone,
    is_centred: bool,
    zoom: float,
    width: float,
    height: float,
) -> None:
    """A badge for larger text, in a place `zoom` times the usual height.

    It grows as far as it can without giving up the amount that it would usually show.
    """
    usual = _badge_pixels(height / zoom)
    had = _badge_words(label, usual, 0.3 * height / zoom, width)[2]
    for pixels in range(round(min(0.76 * height, usual * theme.sight.text_scale)), 0, -1):
        deep = min(height, pixels / 0.66)
        total, first, result = _badge_words(label, pixels, 0.3 * deep, width)
        font = typeface.font(pixels, bold=True)
        fits = text_width(total, font) <= first - 0.4 * deep
        fits &= not result or text_width(result, font) <= width - first - 0.36 * deep
        if (fits and min(len(had), 2) <= len(result)) or pixels <= usual:
            _paint_pill(painter, theme, label, tone, is_centred, width, deep, pixels)
            return


def _badge_pixels(height: float) -> float:
    return min(0.72 * height, max(11, 0.6 * height))


def _badge_words(
    label: Label, pixels: float, padding: float, width: float
) -> tuple[str, float, str]:
    """The form of the total that fits, the width of its part of the pill, and the result's form."""
    font = typeface.font(pixels, bold=True)
    total = first_to_fit(label.total, font, 1.1 * width - 2 * padding)
    first = min(width, text_width(total, font) + (2 if label.result else 3) * padding)
    # A result may shrink a little, and is left to the pill's colour if that is not enough.
    first = min(first, max(0.58 * width, 0.8 * first)) if label.result else first
    room = width - first - 1.2 * padding
    result = first_to_fit(label.result, font, 1.1 * room) if label.result else ""
    return total, first, result if text_width(result, font) <= 1.4 * room else ""


def _paint_pill(
    painter: QPainter,
    theme: Theme,
    label: Label,
    tone: Tone,
    is_centred: bool,
    width: float,
    height: float,
    pixels: float,
) -> None:
    font, padding = typeface.font(pixels, bold=True), 0.3 * height
    total, first, result = _badge_words(label, pixels, padding, width)
    length = min(width, first + (text_width(result, font) + 2.2 * padding) * bool(result))
    pill = QRectF(-length / 2 if is_centred else width / 2 - length, -height / 2, length, height)
    top, bottom, ink = shades_of(theme.badges, tone)
    outline = rounded(pill.x() + 0.5, pill.y() + 0.5, length - 1, height - 1, height / 2)
    fill(painter, outline, blend(0, pill.top(), 0, pill.bottom(), top, bottom))
    if result:
        words = pill.adjusted(first + 0.4 * padding, 0, -0.8 * padding, 0)
        write(painter, words, result, pixels, ink, bold=True)
        pill.setWidth(first)
        disc = rounded(pill.x() + 0.5, pill.y() + 0.5, first - 1, height - 1, height / 2)
        fill(painter, disc, theme.palette.night)
        stroke(painter, disc, top if tone is not Tone.PLAIN else "#40ffffff", max(1, height / 24))
        ink = theme.palette.ivory
    stroke(painter, outline, "#30ffffff", 1)
    write(
        painter, pill.adjusted(0.4 * padding, 0, -0.4 * padding, 0), total, pixels, ink, bold=True
    )


def paint_solid_badge(
    painter: QPainter, theme: Theme, label: Label, tone: Tone, width: float, height: float
) -> None:
    """A badge that lies over its cards, and so lets nothing through."""
    plain = theme.palette.panel, theme.palette.night, theme.palette.ivory
    # The usual white of the hand in play would be lost against them.
    active = theme.palette.night, theme.palette.night, theme.palette.gold_light
    solid = theme._replace(badges=theme.badges._replace(plain=plain, active=active))
    paint_badge(painter, solid, label, tone, True, width, height)


def paint_name(
    painter: QPainter,
    theme: Theme,
    names: tuple[str, ...],
    has_turn: bool,
    width: float,
    height: float,
) -> None:
    """A computer player's name, after the figure of a person."""
    pixels, ink = 0.84 * height, theme.felt_ink if has_turn else theme.felt_small_ink
    name = first_to_fit(names, typeface.font(pixels), width - height)
    taken = write(
        painter, centred(width - height, height).translated(height / 2, 0), name, pixels, ink
    )
    _paint_person(painter, -taken / 2, 0.74 * height, ink)


def paint_row(
    painter: QPainter,
    theme: Theme,
    is_own: bool,
    number: int,
    caption: str,
    is_in_play: bool,
    width: float,
    height: float,
) -> None:
    """The plate of a compact row. It begins with a spot's number, or a computer player's figure."""
    plate = rounded(0.5 - width / 2, 0.5 - height / 2, width - 1, height - 1, 0.18 * height)
    fill(painter, plate, theme.trim if is_in_play else "#58000000" if is_own else "#24000000")
    if is_own:
        stroke(painter, plate, faded(theme.trim, 0.55), 1)
    ink = theme.palette.gold_button_ink if is_in_play else theme.trim if is_own else theme.felt_ink
    mark = QRectF(-width / 2, -height / 2, MARK_WIDTH * min(height, 0.2 * width), height)
    if is_own:
        write(painter, mark, str(number + 1), 0.9 * mark.width(), ink, bold=True)
    else:
        _paint_person(painter, mark.center().x(), 0.72 * mark.width(), faded(ink, 0.6))
    rest = centred(width, height).adjusted(mark.width(), 0, -mark.width(), 0)
    pixels = min(0.7 * height, max(12, 0.4 * height) * theme.sight.text_scale)
    write(painter, rest, caption, pixels, ink, bold=is_in_play)


def paint_group(painter: QPainter, theme: Theme, width: float, height: float) -> None:
    """A shade that shows which hands belong to one spot."""
    plate = rounded(-width / 2, -height / 2, width, height, 0.2 * height)
    fill(painter, plate, blend(0, -height / 2, 0, height / 2, "#00000000", "#4c000000"))


def _paint_person(painter: QPainter, x: float, size: float, ink: Paint) -> None:
    with placed(painter, x, 0, size / 100):
        fill(painter, _PERSON, ink)


def paint_caption(
    painter: QPainter, theme: Theme, texts: tuple[str, ...], width: float, height: float
) -> None:
    """Small words on the cloth: the first of the texts that fits."""
    pixels = max(10, 0.55 * height)
    text = first_to_fit(texts, typeface.font(pixels), width)
    pixels = max(pixels, min(0.82 * height, pixels * theme.sight.text_scale))
    write(painter, centred(width, height), text, pixels, theme.felt_small_ink)


def paint_zoomed(
    painter: QPainter, theme: Theme, paint: Callable[..., None], zoom: float, *arguments: object
) -> None:
    """Another painter's work magnified, which raises the least size of its words."""
    painter.scale(zoom, zoom)
    paint(painter, theme, *arguments)


def paint_halo(
    painter: QPainter, theme: Theme, width: float, height: float, card: float, is_in_play: bool
) -> None:
    """Light around a hand of this size, reaching a tenth of a card beyond it."""
    across, down = width / 2 + 0.03 * card, height / 2 + 0.03 * card
    outline = rounded(-across, -down, 2 * across, 2 * down, 0.1 * card)
    for spread in (5, 9, 13):
        stroke(painter, outline, faded(theme.palette.gold_light, 0.11), spread * card / 100)
    ink = theme.palette.gold_light if is_in_play else theme.palette.gold
    stroke(painter, outline, ink, max(2, 0.04 * card) if is_in_play else 0.016 * card)


def paint_glow(painter: QPainter, theme: Theme, width: float) -> None:
    """A pool of gold light, for under a payout."""
    gold = theme.palette.gold
    glow = radial(50, {0.6: faded(gold, 0.95), 0.74: faded(gold, 0.45), 1: faded(gold, 0)})
    with placed(painter, scale=width / 100):
        painter.scale(1, 0.74)
        fill(painter, "O0 0 50 50", glow)


def paint_spark(painter: QPainter, theme: Theme, width: float) -> None:
    glow = radial(50, {0: faded(theme.palette.gold, 0.6), 1: faded(theme.palette.gold, 0)})
    with placed(painter, scale=width / 100):
        fill(painter, "O0 0 50 50", glow)
        fill(painter, "M0 -50 Q6 -6 50 0 Q6 6 0 50 Q-6 6 -50 0 Q-6 -6 0 -50 Z", "#fff3c4")
