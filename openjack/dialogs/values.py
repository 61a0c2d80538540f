"""The base of Options and the table editor: rows that step through the values of a setting."""

from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject

from openjack.dialogs.edges import Edges
from openjack.dialogs.grouped import GroupedScreen
from openjack.model import Rules
from openjack.model.table_state import Phase
from openjack.scene.typeface import RIGHT
from openjack.session.settings import RULE_OPTIONS
from openjack.session.solver import Worker
from openjack.session.tables import possible_values
from openjack.text.catalogue import tr
from openjack.text.coaching import edge_sentence, percent
from openjack.text.options import described, value_name, why_fixed
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class ValuesScreen(GroupedScreen):
    """Rows of settings over a note on the selected one, with the rules' house edge at the top."""

    body_width = 390
    narrowest_column = 290
    note_lines = 2

    def __init__(self, stage: Stage, heading: str, worker: Worker) -> None:
        super().__init__(stage, heading)
        self.describe("")  # The rows tell all that the labels show.
        self.edge = Label("", 13, "gold_light", bold=True, align=RIGHT)
        self.edge.setWordWrap(False)
        self.header.add(self.edge, left=False)
        self.options: dict[Row, str] = {}
        self.edges = Edges(self, worker)
        self.edges.arrived.connect(self.show_edges)
        self._purposes: dict[Row, str] = {}
        self._edge_of: Rules | None = None
        self._last_edge: float | None = None

    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    @property
    def is_table_in_play(self) -> bool:
        return True

    def value(self, option: str) -> Any:
        return getattr(self.rules, option)

    def choices(self, option: str) -> list[Any]:
        return possible_values(self.rules, option)

    def change(self, option: str, value: Any) -> None:
        raise NotImplementedError

    def wanted_edges(self) -> list[Rules]:
        return [self.rules]

    def add_explained(self, label: str, purpose: str, *, arrows: bool = False) -> Row:
        row = self.add_row(label, arrows=arrows)
        self._purposes[row] = purpose
        row.describe(purpose)
        row.installEventFilter(self)
        return row

    def add_option(self, option: str) -> None:
        row = self.add_explained(*described(option), arrows=True)
        self.options[row] = option
        row.clicked.connect(partial(self._cycle, row))
        row.stepped.connect(partial(self._step, row))

    def eventFilter(self, row: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.explain()
        return False

    def focus_first(self) -> None:
        super().focus_first()
        self.explain()

    def refresh(self) -> None:
        for row, option in self.options.items():
            value = value_name(option, self.value(option))
            if option == "surrender" and self.rules.early_surrender != "none":
                value = tr("Early and late") if self.rules.surrender else tr("Early only")
            row.set_words(row.label, value)
            row.dimmed = len(self.choices(option)) == 1
            row.describe(self.purpose_of(row))
            row.update()
        self.explain()

    def purpose_of(self, row: Row) -> str:
        return why_fixed(self.options[row]) if row.dimmed else self._purposes[row]

    def explain(self) -> None:
        """Fills in the note for the selected row, and asks for the edges that are to be shown."""
        if row := self.selected_row:
            pending = "" if row.dimmed else self._pending()
            self.note.set_ink("gold_light" if pending or row.dimmed else "muted")
            self.note.setText(pending or self.purpose_of(row))
        self.edges.want(self.wanted_edges())
        self.show_edges()

    def show_edges(self) -> None:
        if self._edge_of == self.rules:
            return
        if (edge := self.edges.of(self.rules)) is None:
            self._edge_of = None
            self.edge.setText(tr("House edge") + "\n…")
            return
        last, self._last_edge, self._edge_of = self._last_edge, edge, self.rules
        change = "" if last in (None, edge) else f" ({percent(edge - (last or 0), sign=True)})"
        self.edge.setText(f"{tr('House edge')}\n{percent(edge)}{change}")
        # The row's new value is in its name, which a screen reader says by itself.
        self.say(f"{edge_sentence(edge)}. {self._pending()}".strip())

    def _cycle(self, row: Row) -> None:
        self._step(row, -1 if row.pressed_left_arrow else 1, around=not row.pressed_left_arrow)

    def _step(self, row: Row, step: int, around: bool = False) -> None:
        option = self.options[row]
        if row.dimmed:
            self.show_note(why_fixed(option))
            return
        values = self.choices(option)
        place = values.index(self.value(option)) + step
        # An arrow that is held must not leap from the least to the most.
        if option in ("volume", "text_size") and not around:
            place = min(max(place, 0), len(values) - 1)
        self.change(option, values[place % len(values)])

    def _pending(self) -> str:
        is_rule = (row := self.selected_row) is not None and self.options.get(row) in RULE_OPTIONS
        in_round = self.stage.director.state.phase is not Phase.BETTING
        if is_rule and in_round and self.is_table_in_play:
            return tr("A round is in play: changes apply from the next one.")
        return ""
