"""The choice of a drill."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from openjack.dialogs.rows import RowsScreen
from openjack.text.catalogue import tr


class Drills(RowsScreen):
    """`starts` begins each drill. One that has nothing to ask has None."""

    note_lines = 2

    def __init__(self, stage: QWidget, starts: Mapping[str, Callable[[], None] | None]) -> None:
        super().__init__(stage, tr("Drill"))
        self.note.setText(tr("Quick decisions, graded by the chart.\nNo chips are at stake."))
        self._why_not = tr("Once you make a mistake at the table, you can practise it here.")
        for name, start in starts.items():
            row = self.add_row(name)
            row.dimmed = start is None
            row.describe(self._why_not if row.dimmed else "")
            row.clicked.connect(start or self._explain)

    def _explain(self) -> None:
        self.note.setText(self._why_not)
        self.said.emit(self.note.text())
