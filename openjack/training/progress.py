"""What a player has done in Learn, on the tour and with each day's shoe."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from openjack.coach.strategy import Situation
from openjack.training.mastery import Answer, latest

_PASS_SHARE = Fraction(9, 10)


class Result(NamedTuple):
    """How a drill, an exercise or a game went. Only an exercise has a time."""

    right: int
    asked: int
    seconds: float = 0.0

    @property
    def accuracy(self) -> float:
        return self.right / self.asked if self.asked else 1.0

    @property
    def pass_mark(self) -> int:
        """The fewest right answers that pass."""
        return math.ceil(_PASS_SHARE * self.asked)

    @property
    def is_pass(self) -> bool:
        return self.right >= self.pass_mark

    def beats(self, other: "Result | None") -> bool:
        """Accuracy comes first, so that guessing quickly sets no record."""
        return not other or (self.accuracy, -self.seconds) > (other.accuracy, -other.seconds)


class Day(NamedTuple):
    """The first attempt at a day's shoe, and what the chart made of the same cards."""

    result: Result
    net: Fraction
    by_chart: Fraction
    flawless: tuple[bool, ...]  # For each round.


@dataclass
class Progress:
    """The first lesson, the latest answers in drills, each name's best result, and each day's."""

    has_had_lesson: bool = False
    answers: dict[Situation, tuple[Answer, ...]] = field(default_factory=dict)
    bests: dict[str, Result] = field(default_factory=dict)
    days: dict[str, Day] = field(default_factory=dict)  # By ISO date.

    def add_answer(self, situation: Situation, answer: Answer) -> None:
        self.answers[situation] = latest([*self.answers.get(situation, ()), answer])

    def add_result(self, name: str, result: Result) -> None:
        if result.beats(self.bests.get(name)):
            self.bests[name] = result

    def has_passed(self, name: str) -> bool:
        return name in self.bests and self.bests[name].is_pass
