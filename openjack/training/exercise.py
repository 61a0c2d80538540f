"""An exercise of the counting course: questions in turn, their answers, and the time taken."""

from collections.abc import Sequence
from typing import NamedTuple

from openjack.coach.index_plays import IndexPlay
from openjack.model.actions import Action
from openjack.model.cards import Card
from openjack.training.progress import Result

# Of several, the first is the dealer's.
Hands = tuple[tuple[Card, ...], ...]
Reply = float | Action


class Question(NamedTuple):
    """A question, and all that is shown with it. With no `choices`, any count may be typed."""

    answer: Reply
    choices: tuple[Reply, ...] = ()
    flashes: tuple[Hands, ...] = ()  # Shown in turn, before it is asked.
    hands: Hands = ()
    discards: int | None = None
    decks_left: float = 0
    given: float = 0  # The count that is stated, or that `counted` starts from.
    counted: tuple[Card, ...] = ()
    play: IndexPlay | None = None
    is_of_old_shoe: bool = False  # The count that is wanted is the last before a shuffle.


class Exercise:
    """Questions, and the `replies` so far. None is the reply of a player who does not know."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions = questions
        self.replies: list[Reply | None] = []
        self.seconds = 0.0

    @property
    def is_over(self) -> bool:
        return len(self.replies) == len(self.questions)

    @property
    def misses(self) -> list[tuple[Question, Reply | None]]:
        answered = zip(self.questions, self.replies, strict=False)
        return [(question, reply) for question, reply in answered if reply != question.answer]

    @property
    def result(self) -> Result:
        asked = len(self.replies)
        return Result(asked - len(self.misses), asked, round(self.seconds, 1))
