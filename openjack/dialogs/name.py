"""Asking for the name of a profile, a table or a venue."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from openjack.dialogs.screen import Screen
from openjack.storage.profiles import LONGEST_NAME, NameFault
from openjack.text.catalogue import tr
from openjack.widgets.containers import Column, Scroll
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField


class NameScreen(Screen):
    """A field over the row that gives its `answer`. It stays open, for whoever takes the name.

    A name is `offered`, for a touch screen that has no keyboard.
    """

    named = Signal(str)

    def __init__(
        self,
        stage: Stage,
        heading: str,
        answer: str,
        if_taken: str,
        offered: str,
        fault_in: Callable[[str], NameFault | None],
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__(stage, heading)
        self._if_taken, self._fault_in, self._longest = if_taken, fault_in, longest
        self.field = TextField(tr("Name"), offered)
        self.note = Label("", 14)
        self.note.least_height = 40
        done = Row(answer)
        self.body.add(Scroll(Column(self.field, self.note)), done)
        self.field.returnPressed.connect(self._submit)
        self.field.textEdited.connect(self._explain)
        done.clicked.connect(self._submit)
        self._explain()

    def focus_first(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def refuse(self, reason: str) -> None:
        self.show_refusal(self.note, reason, self.field.setFocus)

    def _explain(self) -> None:
        self.note.set_ink("muted")
        self.note.setText(tr("Any text of up to {0} characters.").format(self._longest))

    def _submit(self) -> None:
        if not (fault := self._fault_in(self.field.text())):
            self.named.emit(self.field.text())
            return
        reason = {
            NameFault.EMPTY: tr("Type a name."),
            NameFault.TOO_LONG: tr("That is too long: it can have at most {0} characters."),
            NameFault.TAKEN: self._if_taken,
        }[fault]
        self.refuse(reason.format(self._longest))
