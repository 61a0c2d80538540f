"""The menu. What its rows are and do is up to whoever opens it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QShowEvent

from openjack.dialogs.grouped import GroupedScreen
from openjack.scene import typeface
from openjack.scene.art.drawing import blend
from openjack.scene.art.emblem import paint_emblem
from openjack.scene.typeface import LEFT, text_width, write
from openjack.text.catalogue import tr
from openjack.text.spoken import sentence
from openjack.widgets.appearance import Appearance
from openjack.widgets.panel import Header
from openjack.widgets.stage import Stage


class Entry(NamedTuple):
    """A row of the menu: its label, what it does, and what gives the words that it adds."""

    label: str
    choose: Callable[[], object]
    value: Callable[[], str] = str
    detail: Callable[[], str] = str  # A second line, for a first choice.
    is_possible: Callable[[], bool] = lambda: True
    is_offer: bool = False  # If so, it is not the one selected when the menu opens.


class _Logo(Header):
    def fit(self, look: Appearance, width: int) -> None:
        """Its height is up to the menu."""

    def draw(self, painter: QPainter, look: Appearance) -> None:
        palette, pixels, emblem = look.palette, 0.58 * self.height(), 0.9 * self.height()
        width = text_width("openjack", typeface.font(pixels, bold=True)) + 1
        painter.translate((self.width() - 1.15 * emblem - width) / 2, 0.05 * self.height())
        paint_emblem(painter, emblem, look.theme)
        golds = palette.gold_light, palette.gold, palette.logo_bottom
        ink = blend(0, 0.2 * emblem, 0, 0.8 * emblem, *golds)
        place = QRectF(1.15 * emblem, -0.06 * emblem, width, emblem)
        write(painter, place, "openjack", pixels, ink, bold=True, align=LEFT)


class Menu(GroupedScreen):
    """The first screen: the logo, the first choices, and the other entries under their headings."""

    header_type = _Logo
    body_width = 200
    narrowest_column = 150
    most_columns = 4

    def __init__(
        self,
        stage: Stage,
        first: Sequence[Entry],
        second: Sequence[Entry],
        groups: Mapping[str, Sequence[Entry]],
    ) -> None:
        super().__init__(stage, tr("Menu"), back=False)
        self._entries: list[Entry] = []
        self._add(first)
        self.add_second_line()
        self._add(second)
        for heading, entries in groups.items():
            self.add_group(heading)
            self._add(entries)
        self.refresh()

    def refresh(self) -> None:
        for row, entry in zip(self.rows, self._entries, strict=True):
            row.set_words(entry.label, entry.value())
            row.detail, row.dimmed = entry.detail(), not entry.is_possible()
            row.describe(row.detail and sentence(row.detail))
            row.update()

    def arrange(self, look: Appearance, room: QSize) -> None:
        """Makes the logo smaller, and then squeezes the rows, before it scrolls."""
        for height, squeezed in ((84, False), (46, False), (24, False), (24, True), (46, False)):
            self.header.setFixedHeight(look.scaled(height))
            if self.fit_groups(look, room, squeezed=squeezed):
                return

    def focus_first(self) -> None:
        rows = zip(self.rows, self._entries, strict=True)
        next(row for row, entry in rows if not (row.dimmed or entry.is_offer)).setFocus()

    def select(self, label: str) -> None:
        next(row for row in self.rows if row.label == label).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _add(self, entries: Sequence[Entry]) -> None:
        self._entries += entries
        for entry in entries:
            self.add_row(entry.label).clicked.connect(lambda _=False, entry=entry: entry.choose())
