"""Plan's two columns of rows: the game and the player's numbers, and the ramp."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from openjack.dialogs.plan_numbers import number_row
from openjack.dialogs.ramp_rows import ramp_rows
from openjack.layout.frame import TOUCH_TARGET
from openjack.scene.typeface import LEFT
from openjack.session.planner import Chosen
from openjack.session.settings_manager import SettingsManager
from openjack.text.catalogue import tr
from openjack.text.course import ramp_steps
from openjack.text.options import described, value_name
from openjack.text.phrases import chips, decks, limits, shortened
from openjack.text.table import table_name
from openjack.training.course import Course
from openjack.training.plan import Style, bet_of, ramp_choices
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.containers import Column
from openjack.widgets.labels import Label


class RowColumn(Column):
    """Rows under a heading."""

    def __init__(self, rows: list[ChoiceRow]) -> None:
        self.heading, self.rows = Label("", 14, "gold", bold=True, align=LEFT), rows
        super().__init__(self.heading, *rows, gap=3)
        self.heading.least_height = 26
        for row in rows:
            row.usual_height, row.is_quiet = TOUCH_TARGET, True


class PlanChoices(QObject):
    """The rows. The table, system and plays are kept in `chosen`, and not in the settings."""

    changed = Signal()

    def __init__(self, parent: QObject, settings: SettingsManager, chosen: Chosen) -> None:
        super().__init__(parent)
        now = settings.current
        self._chosen = chosen
        plays, systems = [0, *settings.choices("index_plays")], settings.choices("system")
        self.bankroll = number_row(settings, "bankroll")
        game = [
            self._row("table", tr("Table"), now.tables, lambda at: shortened(table_name(at), 20)),
            self._row("system", described("system").name, systems, partial(value_name, "system")),
            self._row("plays", tr("Index plays"), plays, str, wraps=False),
            self.bankroll,
            *(number_row(settings, number) for number in ("rounds_an_hour", "hours")),
        ]
        steps = ramp_steps(Course(*self.style[:2], now.ramp))
        ramp = ramp_rows(settings, steps, lambda units: chips(self._bet(units)), self._capped)
        self.game, self.ramp = RowColumn(game), RowColumn(ramp)
        self._settings = settings
        for row in (*game, *ramp):
            row.changed.connect(self.changed)

    @property
    def style(self) -> Style:
        return self._chosen.style

    def refresh(self) -> None:
        rules, system, _ = self.style
        heading = (
            tr("Ramp: the bet at each true count")
            if system.is_balanced
            else tr("Ramp: the bet at each running count")
        )
        self.ramp.heading.setText(heading)
        self.game.heading.setText(table := f"{decks(rules)}  ·  {limits(rules)}")
        self.game.rows[0].describe(table)
        steps = ramp_steps(Course(rules, system, self._settings.current.ramp))
        for row, step in zip(self.ramp.rows, steps, strict=True):
            row.label, row.values = step, list(ramp_choices(rules).values())
            row.describe(f"{heading}.")
        for row in (*self.game.rows, *self.ramp.rows):
            row.refresh()

    def _bet(self, units: int) -> Fraction:
        return bet_of(self.style.rules, units)

    def _capped(self, units: int) -> int:
        return ramp_choices(self.style.rules)[self._bet(units)]

    def _row(
        self,
        key: str,
        label: str,
        values: Sequence[Any],
        name: Callable[[Any], str],
        *,
        wraps: bool = True,
    ) -> ChoiceRow:
        get, change = partial(getattr, self._chosen, key), partial(setattr, self._chosen, key)
        return ChoiceRow(label, values, name, get, change, wraps=wraps)
