"""Typing a bet, by keys or on a keypad."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal

from openjack.dialogs.screen import Screen
from openjack.model.rules import legal_bet
from openjack.model.table_state import TableState
from openjack.session.betting import greatest_bet
from openjack.session.commands import SetBet
from openjack.text import betting as words
from openjack.text.catalogue import tr
from openjack.text.numbers import whole_number
from openjack.widgets.appearance import Appearance
from openjack.widgets.button import Button
from openjack.widgets.containers import Column, Grid, Scroll
from openjack.widgets.keypad import Keypad
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField


class TypedBetScreen(Screen):
    """A field for the chosen spot's bet. It stays open, for whoever takes the bet."""

    body_width = 380
    chosen = Signal(object)  # SetBet

    def __init__(self, stage: Stage, state: TableState, figures: str) -> None:
        spot = tr("Bet on spot {0}").format(state.chosen_spot + 1)
        super().__init__(stage, spot if len(state.stakes.bets) > 1 else tr("Your bet"))
        self._state, self._is_begun = state, bool(figures)
        self.field = TextField(tr("Bet"), figures or str(state.bet or ""))
        self.field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self.field.returnPressed.connect(self._submit)
        self.field.textEdited.connect(self._explain)
        self.note = Label("", 14)
        self._keypad = Keypad(self.field, [*"123456789", "", "0", "00"], narrowest=40)
        most = greatest_bet(state)
        amounts = {
            tr("Min"): Fraction(state.rules.min_bet),
            tr("×2"): min(most, legal_bet(state.rules, 2 * state.bet)),
            tr("Max"): most,
        }
        shortcuts = [Button(self, label) for label in amounts]
        for button, amount in zip(shortcuts, amounts.values(), strict=True):
            button.clicked.connect(partial(self._fill_in, amount))
        place = Button(self, tr("Place", "a bet"), gold=True)
        place.clicked.connect(self._submit)
        buttons = Grid(*shortcuts, place, narrowest=50, gap=4)
        self.body.add(self.field, Scroll(Column(self.note, self._keypad)), buttons)
        self._explain()
        self.describe(self.note.text())

    def arrange(self, look: Appearance, room: QSize) -> None:
        for across, width in ((3, self.body_width), (6, 1.3 * self.body_width)):
            self._keypad.columns = (across,)
            if self.fit_body(look, room, look.text_pixels(width)):
                return

    def focus_first(self) -> None:
        self.field.setFocus()
        if not self._is_begun:
            self.field.selectAll()

    def _fill_in(self, amount: Fraction) -> None:
        self.field.setText(str(amount))
        self.field.setFocus()
        self.field.selectAll()
        self._explain()

    def _explain(self) -> None:
        self.note.set_ink("muted")
        self.note.setText(words.bet_range(self._state))

    def _select_amount(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _submit(self) -> None:
        amount = whole_number(self.field.text())
        if reason := words.why_not_bet(amount, self._state):
            self.show_refusal(self.note, reason, self._select_amount)
        else:
            self.chosen.emit(SetBet(Fraction(amount or 0)))
