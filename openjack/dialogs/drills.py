"""The choice of a drill."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from openjack.dialogs.rows import RowsScreen
from openjack.words.phrases import tr


class Drills(RowsScreen):
    """`starts` begins each drill. One that has nothing to ask has None."""

    note_lines = 2

    def __init__(self, stage: QWidget, starts: Mapping[str, Callable[[], None] | None]) -> None:
        super().__init__(stage, tr("Drill"))
        self.note.setText(tr("Quick decisions, graded by the chart.\nNo chips are at stake."))
        for name, start in starts.items():
            row = self.add_row(name)
            row.dimmed = start is None
            row.clicked.connect(start or self._explain)

    def _explain(self) -> None:
        self.note.setText(tr("Once you make a mistake at the table, you can practise it here."))
        self.said.emit(self.note.text())
