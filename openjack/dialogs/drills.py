"""The choice of a drill."""

from collections.abc import Callable, Mapping
from functools import partial

from openjack.dialogs.rows import RowsScreen
from openjack.text.catalogue import tr
from openjack.widgets.stage import Stage


class Drills(RowsScreen):
    """A row for each drill. `starts` begins each, or has None for one with nothing to ask."""

    note_lines = 2

    def __init__(self, stage: Stage, starts: Mapping[str, Callable[[], None] | None]) -> None:
        super().__init__(stage, tr("Drill"))
        self.note.setText(tr("Quick decisions, graded by the chart.\nNo chips are at stake."))
        why_not = tr("Once you make a mistake at the table, you can practise it here.")
        for name, start in starts.items():
            row = self.add_row(name)
            row.dimmed = start is None
            row.describe(why_not if row.dimmed else "")
            row.clicked.connect(start or partial(self.show_note, why_not))
