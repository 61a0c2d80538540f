"""Typing a count: a field, and a keypad for those with no keyboard."""

from functools import partial

from PySide6.QtCore import Qt

from openjack.text.catalogue import tr
from openjack.widgets.button import Button, Icon
from openjack.widgets.containers import Grid
from openjack.widgets.text_field import TextField

_KEYS = (*"1234567890−+½", "")


class CountKeypad(Grid):
    """Keys that type into the field, which keeps the focus. A sign always goes in front."""

    def __init__(self, field: TextField) -> None:
        super().__init__(narrowest=25, columns=(7, 5), gap=4)
        self._field = field
        for text in _KEYS:
            key = Button(
                None, text or tr("Delete"), icon=None if text else Icon.ERASE, repeats=True
            )
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.clicked.connect(partial(self._type, text))
            self.add(key)

    def _type(self, text: str) -> None:
        field = self._field
        if not text:
            field.backspace()
        elif text in "+−":
            field.setText(text + field.text().lstrip("+−-"))
        else:
            field.insert(text)
