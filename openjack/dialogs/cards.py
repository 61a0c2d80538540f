"""The base of the screens whose rows are cards, side by side."""

from openjack.dialogs.rows import RowsScreen
from openjack.dialogs.screen import Direction
from openjack.widgets.stage import Stage


class CardsScreen(RowsScreen):
    """Left and Right go through the cards in order, and Up and Down by whole lines."""

    def __init__(self, stage: Stage, heading: str) -> None:
        super().__init__(stage, heading)
        self._grid.downwards, self._grid.gap, self._grid.column_gap = False, 5, 5
        self.scroll_by_dragging()

    def go(self, direction: Direction) -> None:
        across, row = self._grid.columns[0], self.selected_row
        step = 1 if direction in (Direction.DOWN, Direction.RIGHT) else -1
        last = len(self.rows) - 1
        if row is None:
            self._select(self.rows[0 if step > 0 else last])
            return
        place = self.rows.index(row)
        if direction in (Direction.LEFT, Direction.RIGHT):
            self._select(self.rows[(place + step) % len(self.rows)])
        elif 0 <= place // across + step <= last // across:
            self._select(self.rows[min(last, place + step * across)])
        elif self.back:
            self._select(self.back)
