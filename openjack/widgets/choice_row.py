"""A row that steps through the values of one setting."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Self

from openjack.session.settings_manager import SettingsManager
from openjack.text.options import described, value_name
from openjack.widgets.row import Row


class ChoiceRow(Row):
    """It shows the `name` of what `get` gives, and calls `change` with the next value.

    Unless it `wraps`, it stops at the first value and at the last.
    """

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
        self._values, self._name, self._get, self._change = values, name, get, change
        self._wraps = wraps
        self.stepped.connect(self._step)
        self.clicked.connect(lambda: self._step(-1 if self.pressed_left_arrow else 1))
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
        self.update()

    def _step(self, step: int) -> None:
        place = self._values.index(self._get()) + step
        if self._wraps or 0 <= place < len(self._values):
            self._change(self._values[place % len(self._values)])
            self.refresh()
