"""The rows that edit the bet ramp, in the course and in Plan."""

from collections.abc import Callable
from functools import partial

from openjack.coach.counting import RAMP_UNITS
from openjack.session.settings_manager import SettingsManager
from openjack.widgets.choice_row import ChoiceRow


def ramp_rows(
    settings: SettingsManager,
    labels: list[str],
    name: Callable[[int], str],
    capped: Callable[[int], int] = int,
) -> list[ChoiceRow]:
    """A row for each step, with the `name` of its `capped` units. A change is saved at once."""

    def units(step: int) -> int:
        return capped(settings.current.ramp[step])

    def change(step: int, bet: int) -> None:
        ramp = settings.current.ramp
        settings.change("ramp", (*ramp[:step], bet, *ramp[step + 1 :]))

    return [
        ChoiceRow(label, RAMP_UNITS, name, partial(units, step), partial(change, step), wraps=False)
        for step, label in enumerate(labels)
    ]
