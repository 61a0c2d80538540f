"""A question before something that cannot be undone."""

from functools import partial

from openjack.dialogs.screen import Screen
from openjack.text.catalogue import tr
from openjack.widgets.containers import Grid, Scroll
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class Confirm(Screen):
    """A question over Back, which is selected, and its `answers`. Its result is a row's place."""

    def __init__(self, stage: Stage, heading: str, question: str, *answers: str) -> None:
        super().__init__(stage, heading, back=False)
        self.describe(question)
        self.rows = [Row(tr("Back")), *map(Row, answers)]
        for place, row in enumerate(self.rows):
            row.clicked.connect(partial(self.done, place))
        self.text = Label(question, 17)
        self.text.least_height = 66
        self.text.setContentsMargins(8, 0, 8, 8)
        self.body.add(Scroll(self.text), Grid(*self.rows, narrowest=100, gap=10))

    def focus_first(self) -> None:
        self.rows[0].setFocus()
