"""The base of the screens that are a list of rows."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from openjack.dialogs.screen import Direction, Screen
from openjack.layout.frame import TOUCH_TARGET
from openjack.widgets.appearance import Appearance
from openjack.widgets.button import Button
from openjack.widgets.containers import Grid, Scroll, scroll_by_dragging
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class RowsScreen(Screen):
    """Rows to choose from, in one column or two, over a `note` if `note_lines` keeps it room."""

    takes_swipes = True
    # Of one column: the width that it likes, and the least at which two go side by side.
    body_width = 340
    narrowest_column = 160
    note_lines = 0

    def __init__(self, stage: Stage, heading: str, *, back: bool = True) -> None:
        super().__init__(stage, heading, back=back)
        self.rows: list[Row] = []
        self._grid = Grid(columns=(1,), narrowest=1, downwards=True)
        self.scroll_area = Scroll(self._grid)
        self.body.add(self.scroll_area)
        if self.note_lines:
            self.note = Label("", 13.5, "muted")
            self.note.least_height = self.note.most_height = 19 * self.note_lines + 2
            self.body.add(self.note)

    def add_row(self, label: str, *, arrows: bool = False) -> Row:
        self.rows.append(row := Row(label, arrows=arrows))
        self.place_row(row)
        return row

    def place_row(self, row: Row) -> None:
        self._grid.add(row)

    def add_under_rows(self, part: QWidget) -> None:
        """Adds something that scrolls with the rows."""
        self._grid.add(part)

    def scroll_by_dragging(self) -> None:
        """For a long screen: a swipe scrolls it, and does not move the selection."""
        self.takes_swipes = False
        scroll_by_dragging(self.scroll_area)

    def show_note(self, text: str) -> None:
        """Shows the text under the rows, and says it."""
        self.note.setText(text)
        self.say(text)

    @property
    def selected_row(self) -> Row | None:
        return next((row for row in self.rows if row.selected), None)

    def focus_first(self) -> None:
        self.rows[0].setFocus()

    def focus_again(self, earlier: QWidget | None) -> None:
        super().focus_again(earlier)
        self._show_selected()

    def lay_out(self) -> None:
        super().lay_out()
        self._show_selected()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._select(self.rows[0 if event.key() == Qt.Key.Key_Home else -1])
        else:
            super().keyPressEvent(event)

    def go(self, direction: Direction) -> None:
        row = self.selected_row
        if direction in (Direction.UP, Direction.DOWN):
            stops = self.rows + ([self.back] if self.back else [])
            place = stops.index(row) if row else len(stops) - 1
            self._select(stops[(place + (1 if direction is Direction.DOWN else -1)) % len(stops)])
        elif row and row.arrows:
            row.stepped.emit(1 if direction is Direction.RIGHT else -1)
        elif row:
            self._select(self._beside(row, 1 if direction is Direction.RIGHT else -1))

    def arrange(self, look: Appearance, room: QSize) -> None:
        """Takes the first shape that needs no scrolling: one column, a tighter one, then two."""
        grid, widest = self._grid, max(row.least_width(look) for row in self.rows)
        two = 2 if room.width() >= 2 * max(widest, look.text_pixels(self.narrowest_column)) else 1
        shapes = (1, 50, 8), (1, 46, 5), (two, 50, 8), (two, TOUCH_TARGET, 3)
        for columns, height, gap in dict.fromkeys(shapes):
            grid.columns, grid.gap, grid.column_gap = (columns,), gap, 2 * gap
            for row in self.rows:
                row.usual_height = height
            width = look.text_pixels(self.body_width) * (1 if columns == 1 else 0.9 * columns)
            if self.fit_body(look, room, max(width, 1.2 * columns * widest)):
                return

    def _beside(self, row: Row, step: int) -> Row:
        """The row to the right, or to the left for -1, going round at the end of the line."""

        def distance(other: Row) -> tuple[int, int]:
            way = other.mapTo(self, other.rect().center()) - row.mapTo(self, row.rect().center())
            return abs(way.y()) // row.height(), step * way.x() % self.width()

        here = row.mapTo(self, QPoint()).x()
        others = [each for each in self.rows if abs(each.mapTo(self, QPoint()).x() - here) > 2]
        return min(others, key=distance, default=row)

    def _show_selected(self) -> None:
        if row := self.selected_row:
            self._scroll_to(row, 0)

    def _select(self, button: Button) -> None:
        button.setFocus()
        if button is not self.back:
            # With its neighbour in view, so that it is plain when there is more.
            self._scroll_to(button, button.height())

    def _scroll_to(self, row: Button, margin: int) -> None:
        area = self.scroll_area
        if row.height() > area.height():
            area.bar.setValue(row.mapTo(area.sheet, QPoint()).y())
        else:
            area.ensureWidgetVisible(row, 0, margin)
