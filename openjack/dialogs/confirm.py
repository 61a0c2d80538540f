"""A question before something that cannot be undone."""

from openjack.dialogs.screen import Screen
from openjack.text.catalogue import tr
from openjack.widgets.containers import Grid, Scroll
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class Confirm(Screen):
    """A question with two rows: Back, which is selected, and the `answer` that accepts it."""

    def __init__(self, stage: Stage, heading: str, question: str, answer: str) -> None:
        super().__init__(stage, heading, back=False)
        self.describe(question)
        self.rows = [Row(tr("Back")), Row(answer)]
        self.rows[0].clicked.connect(self.reject)
        self.rows[1].clicked.connect(self.accept)
        self.text = Label(question, 17)
        self.text.least_height = 66
        self.text.setContentsMargins(8, 0, 8, 8)
        self.body.add(Scroll(self.text), Grid(*self.rows, gap=10))

    def focus_first(self) -> None:
        self.rows[0].setFocus()
