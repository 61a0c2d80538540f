"""Choosing Plan's numbers: a row for each, and a screen for typing the bankroll."""

from functools import partial

from openjack.dialogs.amount import AmountScreen
from openjack.session.settings import PLAN_NUMBERS
from openjack.session.settings_manager import SettingsManager
from openjack.text import plan as words
from openjack.text.catalogue import tr
from openjack.text.phrases import chips
from openjack.widgets.choice_row import ChoiceRow
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField


def number_row(settings: SettingsManager, number: str) -> ChoiceRow:
    """A row for one of the `PlanNumbers`. A change is saved at once."""
    label, purpose = words.described(number)
    row = ChoiceRow(
        label,
        PLAN_NUMBERS[number],
        partial(words.number_name, number),
        lambda: getattr(settings.current.plan, number),
        lambda value: settings.apply(settings.current.with_plan(number, value)),
        wraps=False,
    )
    row.describe(purpose)
    return row


class BankrollScreen(AmountScreen):
    """A field for the bankroll to plan with."""

    def __init__(self, stage: Stage, settings: SettingsManager) -> None:
        self._settings, (least, *_, most) = settings, PLAN_NUMBERS["bankroll"]
        self._range = tr("Type a whole number from {0} to {1}.").format(chips(least), chips(most))
        field = TextField(tr("Bankroll"), str(settings.current.plan.bankroll))
        explanation = tr("All that you could lose. Your game’s own chips stay as they are.")
        super().__init__(stage, tr("Bankroll"), field, explanation, tr("Done"))

    def take(self, amount: int | None) -> str:
        try:
            changed = self._settings.current.with_plan("bankroll", amount or 0)
        except ValueError:
            return self._range
        self._settings.apply(changed)
        self.accept()
        return ""
