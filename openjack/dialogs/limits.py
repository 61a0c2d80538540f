"""Typing in a table's limits and bankroll."""

from typing import Any

from PySide6.QtCore import Qt, Signal

from openjack.dialogs.screen import Direction, Screen
from openjack.scene.typeface import LEFT
from openjack.session.tables import Limits, fault_in_limits
from openjack.text import tables as words
from openjack.text.catalogue import tr
from openjack.text.numbers import whole_number
from openjack.text.phrases import chips
from openjack.widgets.containers import Column, Grid, Scroll
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField


class LimitsScreen(Screen):
    """A field for each of `Limits`. They are checked together, since each depends on the others.

    It stays open, for whoever takes them.
    """

    body_width = 460
    typed = Signal(object)  # Limits

    def __init__(self, stage: Stage, limits: Limits) -> None:
        super().__init__(stage, tr("Limits"))
        self.fields: dict[str, TextField] = {}
        grid = Grid(narrowest=160, columns=(2,))
        grid.column_gap = 12
        for name, amount in limits._asdict().items():
            title = words.limit_name(name)
            field = self.fields[name] = TextField(title, "" if amount is None else chips(amount))
            field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
            field.returnPressed.connect(self._submit)
            field.textEdited.connect(self._explain)
            grid.add(Column(Label(title, 14, "muted", align=LEFT), field, gap=2))
        self.note, save = Label("", 14), Row(tr("Save"))
        self.note.least_height = 40
        save.clicked.connect(self._submit)
        self._scroll = Scroll(grid)
        self.body.add(self._scroll, self.note, save)
        self._explain()
        self.describe(self.note.text())

    def focus_first(self) -> None:
        self._go_to("min_bet")

    def go(self, direction: Direction) -> None:
        super().go(direction)
        for name in (name for name, field in self.fields.items() if field is self.focusWidget()):
            self._go_to(name)

    def _go_to(self, name: str) -> None:
        field = self.fields[name]
        field.setFocus()
        field.selectAll()
        self._scroll.ensureWidgetVisible(field, 0, field.height())

    def _explain(self) -> None:
        self.note.set_ink("muted")
        self.note.setText(tr("Whole chips. Leave the maximum empty for no limit."))

    def _submit(self) -> None:
        amounts: dict[str, Any] = {}
        for name, field in self.fields.items():
            amounts[name] = whole_number(field.text())
            if amounts[name] is None and (field.text().strip() or name != "max_bet"):
                self._refuse(name, words.why_not_limit(name, None))
                return
        limits = Limits(**amounts)
        if fault := fault_in_limits(limits):
            self._refuse(fault[0], words.why_not_limit(*fault, limits))
        else:
            self.typed.emit(limits)

    def _refuse(self, name: str, reason: str) -> None:
        self.show_refusal(self.note, reason, lambda: self._go_to(name))
