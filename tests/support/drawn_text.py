"""Finds text that is cut off, too small to read, or not from the catalogue."""

import re
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QListView, QWidget

from openjack.widgets.containers import Scroll
from openjack.widgets.labels import Label


class DrawnText(NamedTuple):
    """Text with the height of its type, and whether it lay within what it was drawn on."""

    text: str
    pixels: float
    is_whole: bool


@contextmanager
def watching_text():
    """Gives a list, to which all the text that our own code draws is added."""
    drawn, usual = [], QPainter.drawText

    def draw_text(painter, place, *rest):
        usual(painter, place, *rest)
        text = next(each for each in rest if isinstance(each, str))
        metrics, device = QFontMetricsF(painter.font()), painter.device()
        if isinstance(place, QPointF):
            bounds = metrics.tightBoundingRect(text).translated(place)
        else:
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            bounds = metrics.boundingRect(QRectF(place), flags, text)
            bounds.adjust(0, metrics.descent(), 0, -metrics.descent())
        bounds, scale = painter.transform().mapRect(bounds), painter.transform().m22()
        room = QRectF(-1, -1, device.width() + 2, device.height() + 2)
        if isinstance(device, QWidget) and isinstance(device.parentWidget(), QListView):
            bounds.moveTop(0)  # Its rows scroll through it.
        is_whole = room.contains(bounds)
        if text.strip():
            drawn.append(DrawnText(text, painter.font().pixelSize() * scale, is_whole))

    QPainter.drawText = draw_text
    try:
        yield drawn
    finally:
        QPainter.drawText = usual


def text_of(widget):
    """All the text of a widget and its parts, whether or not it is scrolled into view."""
    parts = [part for part in widget.findChildren(QWidget) if part.isVisible()]
    with watching_text() as drawn:
        for whole in (widget, *(part.sheet for part in parts if isinstance(part, Scroll))):
            whole.grab()
    labels = [part for part in parts if isinstance(part, Label) and part.text()]
    return drawn + [DrawnText(one.text(), one.font().pixelSize(), _is_whole(one)) for one in labels]


def _is_whole(label):
    room = label.contentsRect().width() - 2 * label.margin()
    needed = label.fontMetrics().boundingRect(0, 0, room, 0, Qt.TextFlag.TextWordWrap, label.text())
    return needed.width() <= room and label.height() >= label.heightForWidth(label.width())


def english_words(text):
    """Those that the pseudo-language has not marked, apart from paths."""
    text = re.sub(r"\S*[/\\]\S*", "", text)
    return set(re.findall(r"(?<![\w’])(?=[a-zA-Z]*[aeiouy])[a-zA-Z]{3,}(?![\w’])", text))
