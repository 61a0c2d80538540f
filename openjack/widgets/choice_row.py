"""A row that steps through the values of one setting."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Self

from PySide6.QtCore import Signal

from openjack.session.settings_manager import SettingsManager
from openjack.text.options import described, value_name
from openjack.widgets.row import Row


class ChoiceRow(Row):
    """It shows the `name` of what `get` gives, and calls `change` with the next value.

    Unless it `wraps`, the values are in rising order, and it stops at the first and the last.
    """

    changed = Signal()
    arrows_take_taps = True
    choose: Callable[[], object] | None = None  # What a press does, if not to step.

    def __init__(
        self,
        label: str,
        values: Sequence[Any],
        name: Callable[[Any], str],
        get: Callable[[], Any],
        change: Callable[[Any], object],
        *,
        wraps: bool = True,
    ) -> None:
        super().__init__(label, arrows=True)
        self.values, self._name, self._get, self._change = values, name, get, change
        self._wraps = wraps
        self.stepped.connect(self._step)
        self.clicked.connect(self._press)
        self.refresh()

    @classmethod
    def for_option(cls, settings: SettingsManager, option: str) -> Self:
        label, purpose = described(option)
        name, change = partial(value_name, option), partial(settings.change, option)
        row = cls(
            label, settings.choices(option), name, lambda: settings.current.value(option), change
        )
        row.describe(purpose)
        return row

    def refresh(self) -> None:
        self.set_words(self.label, self._name(self._get()))

    def _press(self) -> None:
        if self.choose and not (self.pressed_left_arrow or self.pressed_right_arrow):
            self.choose()
        else:
            self._step(-1 if self.pressed_left_arrow else 1)

    def _step(self, step: int) -> None:
        values, now = self.values, self._get()
        if self._wraps:
            place = (values.index(now) + step) % len(values)
        else:
            place = bisect_right(values, now) if step > 0 else bisect_left(values, now) - 1
        if 0 <= place < len(values):
            self._change(values[place])
            self.refresh()
            self.changed.emit()
