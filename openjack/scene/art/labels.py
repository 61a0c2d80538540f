"""Words and lights on the felt, each drawn around its centre."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from openjack.scene import typeface
from openjack.scene.art.drawing import blend, faded, fill, placed, radial, rounded, stroke
from openjack.scene.theme import ByTone, Shades, Theme
from openjack.scene.typeface import fitted, text_width, write
from openjack.text.table import Message, Tone

_RIBBON_ALPHAS = (0, 0x90, *[0xC8] * 7, 0x90, 0)


def _shades(colours: ByTone, tone: Tone) -> Shades:
    return colours[colours._fields.index(tone.name.lower())]


def _first_to_fit(texts: tuple[str, ...], font: QFont, room: float) -> str:
    return next((text for text in texts if text_width(text, font) <= room), texts[-1])


def centred(width: float, height: float) -> QRectF:
    return QRectF(-width / 2, -height / 2, width, height)


def paint_badge(
    painter: QPainter, theme: Theme, texts: tuple[str, ...], tone: Tone, width: float, height: float
) -> None:
    """A pill at the right of its place, with the first of the texts that fits."""
    pixels, padding = 0.6 * height, 0.3 * height
    room, font = width - 2 * padding, typeface.font(pixels, bold=True)
    label = _first_to_fit(texts, font, room)
    needed = text_width(label, fitted(label, pixels, room, bold=True))
    length = min(width, max(1.35 * height, needed + 3 * padding))
    pill = QRectF(width / 2 - length, -height / 2, length, height)
    top, bottom, ink = _shades(theme.badges, tone)
    outline = rounded(pill.x() + 0.5, pill.y() + 0.5, length - 1, height - 1, height / 2)
    fill(painter, outline, blend(0, pill.top(), 0, pill.bottom(), top, bottom))
    stroke(painter, outline, "#30ffffff", 1)
    inside = min(padding, (length - needed) / 2 - 0.01)
    write(painter, pill.adjusted(inside, 0, -inside, 0), label, pixels, ink, bold=True)


def paint_message(
    painter: QPainter, theme: Theme, message: Message, width: float, height: float
) -> None:
    """A headline and a small line, on a dark ribbon that fades out at both ends."""
    ribbon = centred(width, height)
    shade = [faded(theme.ribbon, alpha / 255) for alpha in _RIBBON_ALPHAS]
    painter.fillRect(ribbon, blend(ribbon.left(), 0, ribbon.right(), 0, *shade))
    bright = faded(theme.trim, 0.95 if message.tone is Tone.GOOD else 0.4)
    clear = faded(theme.trim, 0)
    rule, thickness = blend(ribbon.left(), 0, ribbon.right(), 0, clear, bright, clear), height / 60
    for top in (ribbon.top(), ribbon.bottom() - thickness):
        painter.fillRect(QRectF(ribbon.left(), top, width, thickness), rule)
    small = max(10, 0.19 * height)
    large = min(0.47 * height, 0.84 * height - small)
    gap = (height - 0.72 * (large + small)) / 3
    headline = QRectF(-0.44 * width, ribbon.top() + gap, 0.88 * width, 0.72 * large)
    ink = blend(0, headline.top(), 0, headline.bottom(), *_shades(theme.headlines, message.tone))
    write(painter, headline, message.headline, large, ink, bold=True)
    detail = QRectF(-0.48 * width, headline.bottom() + gap, 0.96 * width, 0.72 * small)
    write(painter, detail, message.detail, small, theme.ribbon_ink)


def paint_caption(
    painter: QPainter, theme: Theme, texts: tuple[str, ...], width: float, height: float
) -> None:
    """Small words on the cloth: the first of the texts that fits."""
    pixels = max(10, 0.55 * height)
    text = _first_to_fit(texts, typeface.font(pixels), width)
    write(painter, centred(width, height), text, pixels, faded(theme.felt_ink, 0.72))


def paint_halo(painter: QPainter, theme: Theme, width: float, height: float, card: float) -> None:
    """Light around a hand of this size, reaching a tenth of a card beyond it."""
    across, down = width / 2 + 0.03 * card, height / 2 + 0.03 * card
    outline = rounded(-across, -down, 2 * across, 2 * down, 0.1 * card)
    for spread in range(2, 14, 2):
        stroke(painter, outline, faded(theme.palette.gold_light, 0.06), spread * card / 100)
    stroke(painter, outline, theme.palette.gold, 0.016 * card)


def paint_glow(painter: QPainter, theme: Theme, width: float) -> None:
    """A pool of gold light, for under a payout."""
    gold = theme.palette.gold
    glow = radial(50, {0.6: faded(gold, 0.95), 0.74: faded(gold, 0.45), 1: faded(gold, 0)})
    with placed(painter, scale=width / 100):
        painter.scale(1, 0.74)
        fill(painter, "O0 0 50 50", glow)


def paint_plus(painter: QPainter, theme: Theme, width: float) -> None:
    """The medal that tells a payout from a stake."""
    with placed(painter, scale=width / 100):
        fill(painter, "O0 3 50 50", "#60000000")
        fill(painter, "O0 0 47 47", blend(0, -47, 0, 47, theme.palette.gold_light, "#dca536"))
        stroke(painter, "M-22 0 L22 0 M0 -22 L0 22", "#2d2005", 14)


def paint_spark(painter: QPainter, theme: Theme, width: float) -> None:
    glow = radial(50, {0: faded(theme.palette.gold, 0.6), 1: faded(theme.palette.gold, 0)})
    with placed(painter, scale=width / 100):
        fill(painter, "O0 0 50 50", glow)
        fill(painter, "M0 -50 Q6 -6 50 0 Q6 6 0 50 Q-6 6 -50 0 Q-6 -6 0 -50 Z", "#fff3c4")
