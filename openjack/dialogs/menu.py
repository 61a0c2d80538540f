"""The menu. What its rows are and do is up to whoever opens it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent

from openjack.dialogs.rows import RowsScreen
from openjack.scene import typeface
from openjack.scene.art.drawing import blend
from openjack.scene.art.emblem import paint_emblem
from openjack.scene.typeface import LEFT, text_width, write
from openjack.text.catalogue import tr
from openjack.widgets.appearance import Appearance
from openjack.widgets.panel import Header
from openjack.widgets.stage import Stage


class Entry(NamedTuple):
    """A row of the menu: its label, what it does, and what gives the value that it shows."""

    label: str
    choose: Callable[[], object]
    value: Callable[[], str] = str


class _Logo(Header):
    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(look.scaled(84 if self.window().height() > look.scaled(588) else 46))

    def draw(self, painter: QPainter, look: Appearance) -> None:
        palette, pixels, emblem = look.palette, 0.58 * self.height(), 0.9 * self.height()
        width = text_width("openjack", typeface.font(pixels, bold=True)) + 1
        painter.translate((self.width() - 1.15 * emblem - width) / 2, 0.05 * self.height())
        paint_emblem(painter, emblem)
        golds = palette.gold_light, palette.gold, palette.logo_bottom
        ink = blend(0, 0.2 * emblem, 0, 0.8 * emblem, *golds)
        place = QRectF(1.15 * emblem, -0.06 * emblem, width, emblem)
        write(painter, place, "openjack", pixels, ink, bold=True, align=LEFT)


class Menu(RowsScreen):
    """The first screen: the logo, over a row for each entry."""

    header_type = _Logo
    prefers_two_columns = True
    most_columns = 3

    def __init__(self, stage: Stage, entries: Sequence[Entry]) -> None:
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
