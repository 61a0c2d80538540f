"""Stepping through a count, a card at a time."""

from openjack.coach.counting import System
from openjack.dialogs.screen import Direction
from openjack.dialogs.sheet import SheetScreen
from openjack.text.catalogue import tr
from openjack.text.exhibits import Exhibit
from openjack.text.phrases import signed_count
from openjack.training.exercise import Question
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage


class CountReview(SheetScreen):
    """The cards since the count was last known, each between the count before it and after."""

    def __init__(self, stage: Stage, system: System, question: Question) -> None:
        super().__init__(stage, tr("Card by card"))
        self._system, self._question, self._place = system, question, 0
        self.which, self.picture = Label("", 17, bold=True), CardsPicture(height=180)
        self.sheet.add(self.which, self.picture)
        self._previous = self.add_button(tr("Previous"), lambda: self._step(-1))
        self._next = self.add_button(tr("Next"), lambda: self._step(1))
        self._previous.repeats = self._next.repeats = True
        self._step(0)

    def go(self, direction: Direction) -> None:
        if direction in (Direction.LEFT, Direction.RIGHT):
            self._step(1 if direction is Direction.RIGHT else -1)
        else:
            super().go(direction)

    def _step(self, step: int) -> None:
        cards = self._question.counted
        self._place = place = min(max(self._place + step, 0), len(cards) - 1)
        before = self._question.given + self._system.count_of(cards[:place])
        tag = self._system.count_of([cards[place]])
        self.which.setText(tr("Card {0} of {1}").format(place + 1, len(cards)))
        self.picture.show_exhibits(
            [
                Exhibit(tr("Count before"), figure=signed_count(before)),
                Exhibit(tr("Counts {0}").format(signed_count(tag)), (cards[place],)),
                Exhibit(tr("Count after"), figure=signed_count(before + tag)),
            ]
        )
        self._previous.dimmed, self._next.dimmed = place == 0, place == len(cards) - 1
        self.update()
        self.say(self.words)
