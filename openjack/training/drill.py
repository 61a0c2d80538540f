"""A drill: which hands make up a set, and the order that brings a missed one back."""

import random
from collections import deque
from collections.abc import Callable, Iterable, Sequence

from openjack.coach.strategy import UPCARDS, Situation
from openjack.model.actions import Action
from openjack.model.rules import Rules
from openjack.training.progress import Result
from openjack.training.questions import drillable

SET = 20
# The name under which the best set of all hands is kept.
ALL_HANDS = "drill all"
# How many other questions come before a missed one is asked again, and once more after that.
_GAPS = (2, 7)
# A cell's own drill asks it once in this many questions.
_TURN_OF_A_CELL = 3


def weighted_set(
    situations: Sequence[Situation], weight: Callable[[Situation], float], source: random.Random
) -> list[Situation]:
    """A set drawn by weight. It repeats a hand only if there are too few."""
    chosen: list[Situation] = []
    while len(chosen) < SET:
        chosen += sorted(situations, key=lambda each: source.expovariate(weight(each)))
    return source.sample(chosen[:SET], SET)


def set_around(cell: Situation, rules: Rules, source: random.Random) -> list[Situation]:
    """A set on one cell, among its neighbours on the chart so that it must be recognised."""
    column = UPCARDS.index(cell.upcard)
    near = (
        cell._replace(number=cell.number + down, upcard=upcard)
        for down in (-1, 0, 1)
        for upcard in UPCARDS[max(0, column - 2) : column + 3]
    )
    others = [each for each in drillable(near, rules) if each != cell] or [cell]
    mixed = weighted_set(others, lambda _: 1, source)
    return [other if place % _TURN_OF_A_CELL else cell for place, other in enumerate(mixed)]


class Drill:
    """A set of questions, and in `answers` whether each was right.

    A missed one that comes back takes another's place.
    """

    def __init__(self, questions: Iterable[Situation]) -> None:
        self._coming = deque(questions)
        self.length = len(self._coming)
        self.answers: list[bool] = []
        self.corrections: list[tuple[Situation, Action]] = []
        self._missed: set[Situation] = set()

    @property
    def question(self) -> Situation:
        return self._coming[0]

    @property
    def is_over(self) -> bool:
        return len(self.answers) == self.length

    @property
    def result(self) -> Result:
        return Result(sum(self.answers), len(self.answers))

    def answer(self, chosen: Action, best: Action) -> None:
        question, is_right = self._coming.popleft(), chosen is best
        self.answers.append(is_right)
        if not is_right:
            self.corrections.append((question, best))
            self._missed.add(question)
            self._coming.insert(_GAPS[0], question)
        elif question in self._missed:
            self._missed.remove(question)
            self._coming.insert(_GAPS[1], question)
