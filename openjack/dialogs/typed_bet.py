"""Typing a bet."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import Signal

from openjack.dialogs.amount import AmountScreen
from openjack.model.rules import legal_bet
from openjack.model.table_state import TableState
from openjack.session.betting import greatest_bet
from openjack.session.commands import SetBet
from openjack.text import betting as words
from openjack.text.catalogue import tr
from openjack.widgets.button import Button
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField


class TypedBetScreen(AmountScreen):
    """A field for the chosen spot's bet. It stays open, for whoever takes the bet."""

    chosen = Signal(object)  # SetBet

    def __init__(self, stage: Stage, state: TableState, figures: str) -> None:
        self._state, self._is_begun = state, bool(figures)
        spot = tr("Bet on spot {0}").format(state.chosen_spot + 1)
        heading = spot if len(state.stakes.bets) > 1 else tr("Your bet")
        field = TextField(tr("Bet"), figures or str(state.bet or ""))
        super().__init__(stage, heading, field, words.bet_range(state), tr("Place", "a bet"))

    def shortcuts(self) -> list[Button]:
        state = self._state
        most = greatest_bet(state)
        amounts = {
            tr("Min"): Fraction(state.rules.min_bet),
            tr("×2"): min(most, legal_bet(state.rules, 2 * state.bet)),
            tr("Max"): most,
        }
        buttons = [Button(self, label) for label in amounts]
        for button, amount in zip(buttons, amounts.values(), strict=True):
            button.clicked.connect(partial(self.fill_in, str(amount)))
        return buttons

    def take(self, amount: int | None) -> str:
        if not (reason := words.why_not_bet(amount, self._state)):
            self.chosen.emit(SetBet(Fraction(amount or 0)))
        return reason

    def focus_first(self) -> None:
        if self._is_begun:
            self.field.setFocus()
        else:
            super().focus_first()
