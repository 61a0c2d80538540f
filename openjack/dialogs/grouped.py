"""The base of the screens whose rows are in groups."""

from PySide6.QtCore import QSize

from openjack.dialogs.rows import RowsScreen
from openjack.layout.frame import TOUCH_TARGET
from openjack.widgets.appearance import Appearance
from openjack.widgets.containers import Grid
from openjack.widgets.groups import Group, GroupColumns
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage

# A row's height and the gap after it, the roomiest first.
_SPACINGS = ((46, 6), (TOUCH_TARGET, 3))


class GroupedScreen(RowsScreen):
    """Lines of first choices, over groups of rows in as many columns as the window has room for.

    Rows that are added before the first `add_group` are the first choices.
    """

    most_columns = 2

    def __init__(self, stage: Stage, heading: str, *, back: bool = True) -> None:
        super().__init__(stage, heading, back=back)
        self._lines, self._columns = [Grid(narrowest=100), Grid(narrowest=100)], GroupColumns()
        self._line = 0
        self._grid.add(*self._lines, self._columns)

    def add_second_line(self) -> None:
        """Has the next first choices go on a line of their own."""
        self._line = 1

    def add_group(self, heading: str) -> None:
        self._columns.add(Group(heading))

    def place_row(self, row: Row) -> None:
        if not self._columns.groups:
            row.has_small_line = True
            self._lines[self._line].add(row)
            return
        group = self._columns.groups[-1]
        row.is_quiet, row.heading = True, group.heading if len(group.parts) == 1 else ""
        row.describe("")
        group.add(row)

    def arrange(self, look: Appearance, room: QSize) -> None:
        self.fit_groups(look, room)

    def fit_groups(self, look: Appearance, room: QSize, *, squeezed: bool = False) -> bool:
        """Takes the roomiest spacing that needs no scrolling, and returns whether any does.

        If `squeezed`, it has a column more than there is room for, and no tall rows.
        """
        room_for = int(room.width() // look.text_pixels(self.narrowest_column))
        count = max(1, min(room_for, self.most_columns, len(self._columns.groups)))
        # Three columns of four groups would be no shorter than two.
        count = 2 if count == 3 and len(self._columns.groups) == 4 else count
        self._columns.count = count + squeezed
        for line in self._lines:
            line.setVisible(bool(line.parts))
        for height, gap in _SPACINGS:
            self._columns.gap, self._grid.gap = gap, gap if squeezed else 2 * gap
            for line in self._lines:
                line.gap, line.column_gap = gap, 2 * gap
            for row in self.rows:
                more = 4 * gap - 4 if row in self._lines[0].parts else 2 * gap - 2
                row.usual_height = height if row.is_quiet or squeezed else height + more
            if self.fit_body(look, room, look.text_pixels(self.body_width) * max(count, 1.3)):
                return True
        return False
