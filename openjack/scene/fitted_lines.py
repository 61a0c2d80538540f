"""A sentence set in a low place: on one line, on several close ones, or in a shorter form."""

import re
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from openjack.scene.typeface import fitted, font, text_width, write

_LEADING = 1.08  # From one line to the next, as a share of the type's size.
_ALONE = 0.85  # The largest type of a single line, as a share of the place's height.
_READABLE = 9  # In pixels.
# Where a text may be cut short: between its parts, or after a sentence.
_BREAK = re.compile(r"  ·  |(?<=[.?!]) ")


@lru_cache(8)
def fitted_lines(
    text: str, pixels: float, least: float, width: float, height: float, *, bold: bool = False
) -> tuple[tuple[str, ...], int]:
    """The lines, and their type of up to `pixels`.

    It wraps sooner than go below `least`, and gives up its end if that leaves it too small to read.
    """
    ends = [len(text), *(found.start() for found in reversed([*_BREAK.finditer(text)]))]
    for end in ends:
        lines, size = whole_lines(text[:end], pixels, least, width, height, bold=bold)
        if size >= min(_READABLE, least):
            break
    return lines, size


def write_lines(
    painter: QPainter,
    place: QRectF,
    lines: tuple[str, ...],
    pixels: int,
    ink: str | QColor,
    *,
    bold: bool = False,
) -> None:
    # Several are raised a little, to keep the last one's tails in the place.
    top = -(0.5 * _LEADING * (len(lines) - 1) + 0.08 * bool(lines[1:])) * pixels
    for number, line in enumerate(lines):
        write(
            painter,
            place.translated(0, top + number * _LEADING * pixels),
            line,
            pixels,
            ink,
            bold=bold,
        )


def write_label(
    painter: QPainter,
    place: QRectF,
    text: str,
    pixels: float,
    ink: str | QColor,
    *,
    bold: bool = False,
) -> None:
    """Like `write`, but on several lines sooner than in much smaller type."""
    room = place.width(), _ALONE * place.height()
    lines, size = whole_lines(text, pixels, 0.8 * pixels, *room, bold=bold)
    write_lines(painter, place, lines, size, ink, bold=bold)


def whole_lines(
    text: str, pixels: float, least: float, width: float, height: float, *, bold: bool = False
) -> tuple[tuple[str, ...], int]:
    """Like `fitted_lines`, but with all of the text, however small."""
    pixels = min(pixels, _ALONE * height)
    alone = fitted(text, pixels, width, bold=bold).pixelSize()
    if alone < least:
        for size in range(round(pixels), alone, -1):
            lines, face = _wrapped(text, size, width, bold), font(size, bold=bold)
            is_low_enough = len(lines) * size * _LEADING <= height
            if is_low_enough and all(text_width(line, face) <= width for line in lines):
                return _evened(text, size, width, bold, lines), size
    return (text,), alone


def _evened(
    text: str, pixels: int, width: float, bold: bool, lines: tuple[str, ...]
) -> tuple[str, ...]:
    """As many lines, but narrower, so that the last is not left with a word alone."""
    ways = (_wrapped(text, pixels, share * width, bold) for share in (0.6, 0.7, 0.8, 0.9))
    return next((way for way in ways if len(way) == len(lines)), lines)


def _wrapped(text: str, pixels: int, width: float, bold: bool) -> tuple[str, ...]:
    face, lines = font(pixels, bold=bold), [""]
    for word in re.findall(r" *[^ ]+(?:  ·)?", text):
        if lines[-1] and text_width(lines[-1] + word, face) > width:
            lines.append(word.lstrip())
        else:
            lines[-1] += word
    return tuple(line.removesuffix("  ·") for line in lines)
