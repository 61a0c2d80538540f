"""Keypads that type into a field, for those with no keyboard."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt

from openjack.text.catalogue import tr
from openjack.widgets.button import Button, Icon
from openjack.widgets.containers import Grid
from openjack.widgets.text_field import TextField


class Keypad(Grid):
    """A key for each text, and Delete for an empty one. A sign always goes in front."""

    def __init__(self, field: TextField, keys: Iterable[str], narrowest: int) -> None:
        super().__init__(narrowest=narrowest, gap=4)
        self._field = field
        for text in keys:
            key = Button(
                None,
                text or tr("Delete", "a typed character"),
                icon=None if text else Icon.ERASE,
                repeats=True,
            )
            # A keyboard has its own, and the field keeps the focus.
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.clicked.connect(partial(self._type, text))
            self.add(key)

    def _type(self, text: str) -> None:
        field = self._field
        if not text:
            field.backspace()
        elif text in ("+", "−"):
            field.setText(text + field.text().lstrip("+−-"))
        else:
            field.insert(text)
