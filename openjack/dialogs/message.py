"""News that must not be missed, and so stays until it is dismissed."""

from openjack.dialogs.screen import Screen
from openjack.text.catalogue import tr
from openjack.text.phrases import breakable
from openjack.widgets.containers import Scroll
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class MessageScreen(Screen):
    """A few sentences over one row, which closes it."""

    body_width = 480

    def __init__(self, stage: Stage, heading: str, text: str) -> None:
        super().__init__(stage, heading, back=False)
        self.describe(text)
        self.text, self._close = Label(breakable(text), 17), Row(tr("Continue"))
        self.text.setContentsMargins(8, 0, 8, 8)
        self._close.clicked.connect(lambda: self.reject())
        self.body.add(Scroll(self.text), self._close)

    def focus_first(self) -> None:
        self._close.setFocus()
