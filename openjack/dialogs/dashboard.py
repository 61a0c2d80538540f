"""The base of a screen that mixes rows with figures and plots, in as many columns as fit."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QWidget

from openjack.dialogs.screen import Direction, Screen
from openjack.widgets.appearance import appearance_of
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.containers import Grid, Scroll, scroll_by_dragging
from openjack.widgets.stage import Stage

_PAGING_KEYS = {Qt.Key.Key_PageUp.value: -1, Qt.Key.Key_PageDown.value: 1}


class DashboardScreen(Screen):
    """A `sheet` of blocks. Up and Down go through the `stops`, and the paging keys by block.

    A subclass adds `scroll_area` to the body, and lists the stops of each block in `blocks`.
    """

    body_width = 1180

    def __init__(self, stage: Stage, heading: str) -> None:
        super().__init__(stage, heading)
        self.blocks: list[list[QWidget]] = []
        self.sheet = Grid(narrowest=330, columns=(3, 2), gap=10)
        self.scroll_area = Scroll(self.sheet)
        scroll_by_dragging(self.scroll_area)

    @property
    def stops(self) -> list[QWidget]:
        return [stop for block in self.blocks for stop in block if stop.isVisibleTo(self)]

    def go(self, direction: Direction) -> None:
        focused, step = (
            self.focusWidget(),
            1 if direction in (Direction.DOWN, Direction.RIGHT) else -1,
        )
        if direction in (Direction.LEFT, Direction.RIGHT) and isinstance(focused, ChoiceRow):
            focused.stepped.emit(step)
        elif focused and (hidden := self._hidden_part(focused, step)):
            self._scroll_by(step * min(hidden, appearance_of(self).scaled(96)))
        else:
            self.focusNextPrevChild(step > 0)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        stops, step = self.stops, 1 if forwards else -1
        place = stops.index(focused) if (focused := self.focusWidget()) in stops else 0
        self.stop_at(stops[(place + step) % len(stops)], step)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _PAGING_KEYS.get(event.key()):
            focused, blocks = self.focusWidget(), self.blocks
            place = next((n for n, block in enumerate(blocks) if focused in block), 0)
            self.stop_at(blocks[(place + step) % len(blocks)][0])
        else:
            super().keyPressEvent(event)

    def stop_at(self, stop: QWidget, step: int = 1) -> None:
        """Gives it the focus. Of one that is too tall, it shows the end that `step` comes to."""
        stop.setFocus()
        for side in (step, -step):
            self._scroll_by(side * self._hidden_part(stop, side))
        if isinstance(stop, QLabel):
            self.say(stop.text())

    def _hidden_part(self, stop: QWidget, side: int) -> int:
        """How much of it is below the view, or for -1 above."""
        if not self.sheet.isAncestorOf(stop):
            return 0
        top = stop.mapTo(self.sheet, QPoint()).y() - self.scroll_area.bar.value()
        return max(0, top + stop.height() - self.scroll_area.height() if side > 0 else -top)

    def _scroll_by(self, pixels: int) -> None:
        self.scroll_area.bar.setValue(self.scroll_area.bar.value() + pixels)
