"""The table editor: every house rule of a player's own table, with what it does to the edge."""

from functools import partial
from typing import Any

from openjack.dialogs.edges import with_usual
from openjack.dialogs.limits import LimitsScreen
from openjack.dialogs.name import NameScreen
from openjack.dialogs.table_screens import TableScreens
from openjack.dialogs.values import ValuesScreen
from openjack.model import Rules
from openjack.model.side_bets import SIDE_BETS
from openjack.session.tables import Limits, Table, fault_in_name, with_rule
from openjack.storage.profiles import clean_name
from openjack.text.catalogue import tr
from openjack.text.coaching import percent
from openjack.text.options import value_name
from openjack.text.phrases import chips, decks, limits, shortened
from openjack.text.side_bets import side_bet_name, what_wins
from openjack.text.table import table_name
from openjack.widgets.row import Row


class TableEditor(ValuesScreen):
    """Rows for a copy's name, limits and rules. Each change is kept at once."""

    body_width = 380
    most_columns = 3
    note_lines = 3

    def __init__(self, tables: TableScreens, id: str) -> None:
        super().__init__(tables.stage, tr("Edit table"), tables.worker)
        self._tables, self._table = tables, tables.settings.current.table_with(id)
        purpose = tr("What your table is called. Changes are kept at once: go back to sit down.")
        self._name = self.add_explained(tr("Name"), purpose)
        self._name.clicked.connect(self._ask_for_name)
        purpose = tr("The smallest and greatest bets, their step, and a new game’s bankroll.")
        self._limits = self.add_explained(tr("Limits"), purpose)
        self._limits.clicked.connect(self._ask_for_limits)
        for heading, names in {
            tr("Shoe and dealer"): ("decks", "penetration", "hit_soft_17", "hole_card"),
            tr("Doubling and splitting"): (
                *("double_on", "double_after_split"),
                *("max_hands", "resplit_aces", "hit_split_aces"),
            ),
            tr("Payouts and surrender"): (
                *("blackjack_pays", "charlie"),
                *("surrender", "early_surrender"),
            ),
        }.items():
            self.add_group(heading)
            for name in names:
                self.add_option(name)
        self.add_group(tr("Spots and side bets"))
        self.add_option("max_spots")
        self._side_bets = {name: self._add_side_bet(name) for name in SIDE_BETS}
        for row in (*self.options, *self._side_bets.values()):
            row.has_small_line = True
        self.scroll_by_dragging()
        self.refresh()

    @property
    def rules(self) -> Rules:
        return self._table.rules

    @property
    def is_table_in_play(self) -> bool:
        return self._tables.settings.current.table == self._table.id

    def change(self, option: str, value: Any) -> None:
        self._keep(self._table.with_rule(option, value))

    def refresh(self) -> None:
        copies = self._tables.settings.current.copies
        table = self._table = next((c for c in copies if c.id == self._table.id), self._table)
        self._name.set_words(self._name.label, shortened(table_name(table), 24))
        self._limits.set_words(limits(table.rules))
        self._limits.detail = tr("Bankroll {0}").format(chips(table.bankroll))
        for name, row in self._side_bets.items():
            row.set_words(row.label, tr("On") if name in table.rules.side_bets else tr("Off"))
        super().refresh()

    def wanted_edges(self) -> list[Rules]:
        usual = (with_usual(self.rules, name) for name in self.options.values())
        return [self.rules, *self._alternatives(self.selected_row).values(), *usual]

    def show_edges(self) -> None:
        super().show_edges()
        for row, name in self.options.items():
            effect = self.edges.change(with_usual(self.rules, name), self.rules)
            row.show_effect(percent(effect, sign=True) if effect else "", is_good=(effect or 0) < 0)
        if (selected := self.selected_row) in self.options and selected:
            changes = {
                label: self.edges.change(self.rules, rules)
                for label, rules in self._alternatives(selected).items()
            }
            each = (
                f"{label} ({percent(by, sign=True)})"
                for label, by in changes.items()
                if by is not None
            )
            if figures := "  ·  ".join(text.replace(" ", "\N{NO-BREAK SPACE}") for text in each):
                figures = tr("Edge if set to: {0}").format(figures)
            note = self.note.text().partition("\n")[0]
            self.note.setText(f"{note}\n{figures}".strip())

    def _alternatives(self, row: Row | None) -> dict[str, Rules]:
        """The rules that each other value of the row would make, by the value's name.

        There are none for the shuffle or the spots, which move no edge.
        """
        name = self.options.get(row) if row else None
        if name is None or name in ("penetration", "max_spots"):
            return {}
        others = (value for value in self.choices(name) if value != self.value(name))
        changed = (with_rule(self.rules, name, value) for value in others)
        return {
            decks(rules) if name == "decks" else value_name(name, getattr(rules, name)): rules
            for rules in changed
        }

    def _add_side_bet(self, name: str) -> Row:
        row = self.add_explained(side_bet_name(name), what_wins(name), arrows=True)
        for signal in (row.clicked, row.stepped):
            signal.connect(lambda *_: self.change("side_bets", {*self.rules.side_bets} ^ {name}))
        return row

    def _keep(self, table: Table) -> None:
        self._tables.apply(self._tables.settings.current.with_copy(table))

    def _ask_for_name(self) -> None:
        fault_in = partial(
            fault_in_name, self._tables.settings.current.tables, owner=self._table.id
        )
        words = tr("Name the table"), tr("Rename"), tr("Another table has that name.")
        screen = NameScreen(self.stage, *words, self._table.name, fault_in)
        screen.named.connect(partial(self._rename, screen))
        self.screen_requested.emit(screen)

    def _rename(self, screen: NameScreen, name: str) -> None:
        screen.accept()
        self._keep(self._table._replace(name=clean_name(name)))

    def _ask_for_limits(self) -> None:
        screen = LimitsScreen(self.stage, self._table.limits)
        screen.typed.connect(partial(self._set_limits, screen))
        self.screen_requested.emit(screen)

    def _set_limits(self, screen: LimitsScreen, typed: Limits) -> None:
        settings = self._tables.settings.current.with_copy(self._table.with_limits(typed))
        self._tables.apply(settings, screen.accept)
