"""The base of the screens for typing an amount, by keys or on a keypad."""

from PySide6.QtCore import QSize, Qt

from openjack.dialogs.screen import Screen
from openjack.text.numbers import whole_number
from openjack.widgets.appearance import Appearance
from openjack.widgets.button import Button
from openjack.widgets.containers import Column, Grid, Scroll
from openjack.widgets.keypad import Keypad
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField


class AmountScreen(Screen):
    """A `field` over an `explanation`, a keypad and `buttons`, the last of which is `verb`."""

    body_width = 380
    keys: tuple[str, ...] = (*"123456789", "", "0", "00")

    def __init__(
        self, stage: Stage, heading: str, field: TextField, explanation: str, verb: str
    ) -> None:
        super().__init__(stage, heading)
        self.field, self._explanation = field, explanation
        self.field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self.field.returnPressed.connect(self._submit)
        self.field.textEdited.connect(self._explain)
        self.note = Label("", 14)
        self._keypad = Keypad(self.field, self.keys, narrowest=40)
        buttons = Grid(
            *self.shortcuts(), last := Button(self, verb, gold=True), narrowest=50, gap=4
        )
        last.clicked.connect(self._submit)
        self.body.add(self.field, Scroll(Column(self.note, self._keypad)), buttons)
        self._explain()
        self.describe(explanation)

    def shortcuts(self) -> list[Button]:
        return []

    def take(self, amount: int | None) -> str:
        """Takes the amount, or returns why not. None is for what is no number."""
        raise NotImplementedError

    def arrange(self, look: Appearance, room: QSize) -> None:
        for across, width in ((3, self.body_width), (6, 1.3 * self.body_width)):
            self._keypad.columns = (across, 3)
            if self.fit_body(look, room, look.text_pixels(width)):
                return

    def focus_first(self) -> None:
        self._select_amount()

    def fill_in(self, text: str) -> None:
        self.field.setText(text)
        self._select_amount()
        self._explain()

    def _explain(self) -> None:
        self.note.set_ink("muted")
        self.note.setText(self._explanation)
        if self.isVisible():
            self.lay_out()

    def _select_amount(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _submit(self) -> None:
        if reason := self.take(whole_number(self.field.text())):
            self.show_refusal(self.note, reason, self._select_amount)
