"""A clip's words, each drawn around its centre: title, narration, callouts, quiz and total."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from openjack.model import Action
from openjack.scene import typeface
from openjack.scene.art import banner
from openjack.scene.art.drawing import blend, faded, fill, placed, rounded, stroke
from openjack.scene.art.labels import centred, shades_of
from openjack.scene.theme import Palette, Theme
from openjack.scene.typeface import text_width, wrapped_size, write, write_wrapped
from openjack.text.clip import Caption, Choice, Decision, Narration, Quiz
from openjack.text.results import BETWEEN, Message, Tone

# In pixels of a clip.
_LARGEST_TITLE, _SMALLEST_TITLE, _SMALLEST_WHOLE_WORDS = 76, 12, 44
_LEAST_DETAIL = 32
_MARKS = {
    Tone.GOOD: "M-42 4 L-14 32 L42 -34",
    Tone.BAD: "M-32 -32 L32 32 M32 -32 L-32 32",
    Tone.EVEN: "M-36 -16 L36 -16 M-36 16 L36 16",
}


def paint_title(painter: QPainter, theme: Theme, text: str, width: float, height: float) -> None:
    """The largest type in which it fits. A word is broken only if it would otherwise be small."""
    room = centred(width, height).adjusted(8, 2, -8, -10)
    for pixels in range(_LARGEST_TITLE, _SMALLEST_TITLE - 1, -2):
        font = typeface.font(pixels, bold=True)
        metrics, flags = QFontMetricsF(font), typeface.WRAPPED
        if metrics.boundingRect(room, flags, text).width() > room.width():
            if pixels > _SMALLEST_WHOLE_WORDS:
                continue
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWrapAnywhere
        if metrics.boundingRect(room, flags, text).height() <= room.height() + 0.2 * pixels:
            break
    room = _balanced(room, font, text) if flags == typeface.WRAPPED else room
    painter.setFont(font)
    for ink, lower in ((QColor("#90000000"), 0.05 * pixels), (QColor(theme.palette.ivory), 0)):
        painter.setPen(ink)
        painter.drawText(room.translated(0, lower), flags | Qt.TextFlag.TextDontClip, text)


def paint_total(
    painter: QPainter, theme: Theme, name: str, total: str, tone: Tone, width: float, height: float
) -> None:
    """Which round of a run it is, and what the run has come to."""
    width = min(width, 9.4 * height)
    pill = centred(width - 2, height - 2)
    fill(painter, _plate(pill, 0.5), faded(theme.ribbon, 0.7))
    left = pill.adjusted(0.35 * height, 0, -0.53 * width, 0)
    write(painter, left, name, 0.54 * height, theme.ribbon_ink)
    pill.setLeft(0)
    top, bottom, ink = shades_of(theme.badges, tone)
    fill(painter, _plate(pill, 0.5), blend(0, pill.top(), 0, pill.bottom(), top, bottom))
    words = pill.adjusted(0.25 * height, 0, -0.25 * height, 0)
    write(painter, words, total, 0.62 * height, ink, bold=True)


def paint_caption(
    painter: QPainter, theme: Theme, caption: Caption, width: float, height: float
) -> None:
    match caption:
        case Narration():
            _paint_narration(painter, theme, caption, width, height)
        case Decision():
            _paint_decision(painter, theme, caption, width, height)
        case Quiz():
            _paint_quiz(painter, theme, caption, centred(width - 4, height - 4))
        case Message():
            _paint_result(painter, theme, caption, width, height)


def paint_countdown(painter: QPainter, theme: Theme, seconds: float, size: float) -> None:
    """The seconds that are left, in a ring that runs down with each."""
    ring, arc = centred(0.86 * size, 0.86 * size), QPainterPath()
    arc.arcMoveTo(ring, 90)
    arc.arcTo(ring, 90, 360 * (seconds % 1 or 1))
    with placed(painter, scale=0.86 * size / 100):
        stroke(painter, "O0 0 50 50", "#30ffffff", 11)
    stroke(painter, arc, theme.palette.gold, 0.095 * size)
    write(painter, ring, str(math.ceil(seconds)), 0.56 * size, theme.palette.ivory, bold=True)


def countdown_place(width: float, height: float) -> QRectF:
    """Where the countdown goes in a quiz of this size, from its centre."""
    heading = _quiz_heading(centred(width - 4, height - 4))
    side = min(heading.height(), 120)
    return QRectF(heading.right() - side, heading.center().y() - side / 2, side, side)


def _balanced(place: QRectF, font: QFont, text: str) -> QRectF:
    """The place, made as narrow as takes no more lines, so that no word is left by itself."""
    width, height = place.width(), typeface.wrapped_height(text, font, place.width())
    # Text that takes no room would fit any width.
    least = 0.4 * width
    while width > least and typeface.wrapped_height(text, font, 0.94 * width) <= height < math.inf:
        width *= 0.94
    return place.adjusted((place.width() - width) / 2, 0, (width - place.width()) / 2, 0)


def _write_balanced(
    painter: QPainter, place: QRectF, text: str, pixels: float, ink: str, *, bold: bool = False
) -> None:
    size = wrapped_size(place, text, pixels, bold=bold)
    place = _balanced(place, typeface.font(size, bold=bold), text)
    write_wrapped(painter, place, text, size, ink, bold=bold)


def _plate(place: QRectF, roundness: float) -> QPainterPath:
    return rounded(place.x(), place.y(), place.width(), place.height(), roundness * place.height())


def _paint_narration(
    painter: QPainter, theme: Theme, words: Narration, width: float, height: float
) -> None:
    """Straight on the cloth, so that only decisions and results have plates."""
    line = centred(width - 16, min(0.62 * height, 320))
    under = QRectF(line.left(), 0, line.width(), min(0.3 * height, 80))
    line.translate(0, -under.height() / 2 * bool(words.detail))
    under.moveTop(line.bottom())
    pixels = max(88, 0.25 * height) * (1 if words.tone is Tone.PLAIN else 1.4)
    ink = shades_of(theme.headlines, words.tone)[1 if words.tone is not Tone.PLAIN else 0]
    for inks, lower in ((("#70000000",) * 2, 4), ((ink, theme.felt_ink), 0)):
        place = line.translated(0, lower)
        _write_balanced(painter, place, words.headline, pixels, inks[0], bold=True)
        write_wrapped(painter, under.translated(0, lower / 2), words.detail, 50, inks[1])


def _paint_decision(
    painter: QPainter, theme: Theme, decision: Decision, width: float, height: float
) -> None:
    """In the colour that the chart gives the move, with any verdict on a tag under it."""
    tag = min(0.32 * height, 84) * bool(decision.verdict)
    deep = min(0.88 * height - 0.86 * tag, 250)
    name, pixels = decision.name.upper(), 0.8 * deep
    across = text_width(name, typeface.font(pixels, bold=True)) + deep
    plate = centred(min(0.93 * width, max(across, 0.6 * width)), deep).translated(0, -tag / 2)
    colour = QColor(_colour_of(decision.action, theme.palette))
    fill(painter, _plate(plate.translated(0, 0.05 * deep), 0.24), colour.darker(230))
    shades = blend(0, plate.top(), 0, plate.bottom(), colour.lighter(116), colour.darker(106))
    fill(painter, _plate(plate, 0.24), shades)
    words = plate.adjusted(0.2 * deep, 0, -0.2 * deep, 0)
    write(painter, words, name, pixels, theme.palette.ink, bold=True)
    if decision.verdict:
        _paint_verdict(painter, theme, decision, QRectF(-width / 2, plate.bottom(), width, tag))


def _paint_verdict(painter: QPainter, theme: Theme, decision: Decision, place: QRectF) -> None:
    palette, height = theme.palette, place.height()
    ink = {Tone.GOOD: palette.good, Tone.BAD: palette.warning}.get(decision.tone, palette.ivory)
    font = typeface.fitted(decision.verdict, 0.66 * height, place.width() - 2 * height, bold=True)
    length = text_width(decision.verdict, font) + 1.7 * height
    pill = QRectF(-length / 2, place.top(), length, height)
    fill(painter, _plate(pill, 0.5), palette.night)
    with placed(painter, pill.left() + 0.66 * height, pill.center().y(), height / 190):
        stroke(painter, _MARKS[decision.tone], ink, 20)
    words = pill.adjusted(1.1 * height, 0, -0.4 * height, 0)
    write(painter, words, decision.verdict, font.pixelSize(), ink, bold=True)


def _paint_result(
    painter: QPainter, theme: Theme, message: Message, width: float, height: float
) -> None:
    """The table's plaque, with the amount beside the headline unless there is room under it."""
    share = (0.9, 0.95, 1)[message.weight]
    place = centred(0.96 * share * width, 0.96 * share * min(height, 0.62 * width))
    banner.paint_plate(painter, theme, message, place)
    room = place.adjusted(28, 0.08 * place.height(), -28, -0.07 * place.height())
    lines = [(banner.on_one_line(message), 0.68)]
    if place.height() > 0.42 * place.width():
        two = [(message.headline, 0.28), (message.amount, 0.42)]
        lines = two if message.amount else [(message.headline, 0.56)]
    for text, part in lines:
        line = QRectF(room.left(), room.top(), room.width(), part * 0.85 * place.height())
        write(
            painter, line, text, line.height(), banner.headline_ink(theme, message, line), bold=True
        )
        room.setTop(line.bottom())
    details = tuple(map(BETWEEN.join, banner.shorter_details(message)))
    readable = (
        each for each in details if wrapped_size(room, each, _LEAST_DETAIL) == _LEAST_DETAIL
    )
    _write_balanced(
        painter, room, next(readable, details[-1]), 46, banner.small_ink(theme, message)
    )


def _colour_of(action: Action, palette: Palette) -> str:
    return {
        Action.STAND: palette.chart_stand,
        Action.DOUBLE: palette.chart_double,
        Action.SPLIT: palette.chart_split,
        Action.INSURE: palette.chart_split,
        Action.SURRENDER: palette.chart_surrender,
    }.get(action, palette.chart_hit)


def _quiz_heading(place: QRectF) -> QRectF:
    return QRectF(
        place.left() + 18, place.top() + 12, place.width() - 36, min(0.46 * place.height(), 160)
    )


def _paint_quiz(painter: QPainter, theme: Theme, quiz: Quiz, place: QRectF) -> None:
    palette, plate = theme.palette, rounded(place.x(), place.y(), place.width(), place.height(), 28)
    fill(painter, plate, faded(theme.ribbon, 0.9))
    stroke(painter, plate, theme.trim, 3)
    heading = _quiz_heading(place)
    tiles = QRectF(heading.bottomLeft(), place.bottomRight()).adjusted(0, 8, -18, -16)
    if not quiz.choices[0].value:
        heading.setRight(countdown_place(place.width() + 4, place.height() + 4).left() - 10)
    line = heading.adjusted(0, 0, 0, -0.38 * heading.height())
    write(painter, line, quiz.headline, 68, palette.gold_light, bold=True)
    heading.setTop(line.bottom())
    write(painter, heading, quiz.detail, 40, theme.ribbon_ink)
    rows = 2 if len(quiz.choices) > 3 and tiles.height() > 200 else 1
    columns = math.ceil(len(quiz.choices) / rows)
    width, height = (tiles.width() + 10) / columns, (tiles.height() + 10) / rows
    for number, choice in enumerate(quiz.choices):
        row, column = divmod(number, columns)
        tile = QRectF(column * width, row * height, width - 10, height - 10).translated(
            tiles.topLeft()
        )
        _paint_choice(painter, palette, choice, tile)


def _paint_choice(painter: QPainter, palette: Palette, choice: Choice, tile: QRectF) -> None:
    top, bottom, _ = palette.gold_button if choice.is_best else palette.button
    ink = palette.gold_button_ink if choice.is_best else palette.ivory
    outline = rounded(tile.x(), tile.y(), tile.width(), tile.height(), 16)
    fill(painter, outline, blend(0, tile.top(), 0, tile.bottom(), top, bottom))
    room, apart = tile.adjusted(7, 0, -7, 0), min(0.22 * tile.height(), 30)
    if choice.value:
        write(painter, room.translated(0, -apart), choice.name, 38, ink, bold=True)
        write(painter, room.translated(0, apart), choice.value, 46, ink, bold=True)
    else:
        write(painter, room, choice.name, 48, ink, bold=True)
