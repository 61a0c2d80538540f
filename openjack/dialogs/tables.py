"""Tables: a card for each, side by side."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from openjack.dialogs.cards import CardsScreen
from openjack.dialogs.edges import Edges
from openjack.dialogs.table_screens import TableScreens
from openjack.text.catalogue import tr
from openjack.widgets.appearance import Appearance
from openjack.widgets.table_card import TableCard

_MOST_ACROSS = 5
_NARROWEST, _WIDEST = 165, 232


class TableList(CardsScreen):
    """The tables' cards, whose edges fill in as they are worked out."""

    def __init__(self, tables: TableScreens) -> None:
        super().__init__(tables.stage, tr("Tables"))
        self.describe(tr("Choose one to sit down at it, or to copy it."))
        self._tables = tables
        self._cards: dict[str, TableCard] = {}
        self._new_card: TableCard | None = None
        self._edges = Edges(self, tables.worker)
        self._edges.arrived.connect(self._fill_in)
        self.refresh()

    def refresh(self) -> None:
        tables = self._tables.settings.current.tables
        earlier, self._cards = self._cards, {}
        for table in tables:
            self._cards[table.id] = earlier.get(table.id) or self._add_card(table.id)
        for card in (earlier[id] for id in earlier.keys() - self._cards.keys()):
            card.hide()
            card.deleteLater()
        self.rows, self._grid.parts = [*self._cards.values()], [*self._cards.values()]
        if earlier:
            for id in self._cards.keys() - earlier.keys():
                self._new_card = self._cards[id]
        self._edges.want(table.rules for table in tables)
        self._fill_in()

    def focus_first(self) -> None:
        self._select(self._cards[self._tables.settings.current.table])

    def focus_again(self, earlier: QWidget | None) -> None:
        new, self._new_card = self._new_card, None
        super().focus_again(new if new in self.rows else earlier)

    def arrange(self, look: Appearance, room: QSize) -> None:
        across = max(1, min(_MOST_ACROSS, int(room.width() // look.text_pixels(_NARROWEST))))
        across -= across > 2 and room.width() / across < look.text_pixels(190)
        self._grid.columns = (across,)
        cards = list(self._cards.values())
        for place, card in enumerate(cards):
            beside = cards[place - place % across :][:across]
            card.lines = max(len(each.phrases) for each in beside)
        self.fit_body(look, room, across * look.text_pixels(_WIDEST))

    def _add_card(self, id: str) -> TableCard:
        self._grid.add(card := TableCard())
        card.clicked.connect(partial(self._tables.open_details, id))
        return card

    def _fill_in(self) -> None:
        settings = self._tables.settings.current
        for table in settings.tables:
            edge = self._edges.of(table.rules)
            self._cards[table.id].show_table(table, edge, is_chosen=table.id == settings.table)
