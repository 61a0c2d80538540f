"""Asking a kiosk's visitor for their initials."""

from string import ascii_uppercase

from PySide6.QtCore import QSize, Qt, Signal

from openjack.dialogs.screen import Screen
from openjack.storage.boards import initials_of
from openjack.text.catalogue import tr
from openjack.widgets.appearance import Appearance
from openjack.widgets.button import Button
from openjack.widgets.containers import Column, Scroll
from openjack.widgets.keypad import Keypad
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField


class InitialsScreen(Screen):
    """A field that keeps only letters, as capitals, over a keypad of them."""

    body_width = 560
    entered = Signal(str)
    skipped = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, tr("Your initials"))
        self.field = TextField(tr("Initials"))
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.note = Label("", 14)
        self._keypad = Keypad(self.field, [*ascii_uppercase, ""], narrowest=20)
        done = Button(self, tr("Join the board"), gold=True)
        self.body.add(self.field, Scroll(Column(self.note, self._keypad)), done)
        self.header.add(skip := Button(self, tr("Skip")), left=False)
        skip.clicked.connect(self.skipped)
        self._keep_letters("")
        self.describe(self.note.text())
        self.field.textChanged.connect(self._keep_letters)
        self.field.returnPressed.connect(self._submit)
        done.clicked.connect(self._submit)

    def focus_first(self) -> None:
        self.field.setFocus()

    def arrange(self, look: Appearance, room: QSize) -> None:
        self._keypad.columns = (9 if room.width() >= look.scaled(460) else 6,)
        super().arrange(look, room)

    def _keep_letters(self, text: str) -> None:
        self.note.set_ink("muted")
        self.note.setText(tr("Up to three letters, for everyone to see."))
        if text != initials_of(text):
            self.field.setText(initials_of(text))

    def _submit(self) -> None:
        if self.field.text():
            self.entered.emit(self.field.text())
        else:
            self.show_refusal(self.note, tr("Choose at least one letter."), self.field.setFocus)
