"""The menu. What its rows are and do is up to whoever opens it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from openjack.dialogs.rows import RowsScreen
from openjack.scene import theme, typeface
from openjack.scene.art.drawing import blend
from openjack.scene.art.emblem import paint_emblem
from openjack.scene.art.text import LEFT, text_width, write
from openjack.text.catalogue import tr


class Entry(NamedTuple):
    label: str
    choose: Callable[[], object]
    value: Callable[[], str] = str


class Menu(RowsScreen):
    spreads_out = True

    def __init__(self, stage: QWidget, entries: Sequence[Entry]) -> None:
        super().__init__(stage, tr("Menu"), back=False)
        self._entries = entries
        for entry in entries:
            self.add_row(entry.label).clicked.connect(lambda _=False, entry=entry: entry.choose())
        self.refresh()

    def refresh(self) -> None:
        for row, entry in zip(self.rows, self._entries, strict=True):
            row.set_words(entry.label, entry.value())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def header_height(self, room: QSize) -> int:
        return self.scaled(84 if room.height() > self.scaled(520) else 46)

    def paint_header(self, painter: QPainter, header: QRectF) -> None:
        pixels, emblem = 0.58 * header.height(), 0.9 * header.height()
        width = text_width("openjack", typeface.font(pixels, bold=True)) + 1
        left = header.center().x() - (1.15 * emblem + width) / 2
        painter.translate(left, header.center().y() - emblem / 2)
        paint_emblem(painter, emblem)
        ink = blend(0, 0.2 * emblem, 0, 0.8 * emblem, theme.GOLD_LIGHT, theme.GOLD, "#d6a23c")
        place = QRectF(1.15 * emblem, -0.06 * emblem, width, emblem)
        write(painter, place, "openjack", pixels, ink, bold=True, align=LEFT)
