"""What the coach makes of play, as plain values that need no solver."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import add, sub
from typing import NamedTuple

from openjack.coach.strategy import Mistake, Situation

# The standard deviation of one round's result, in bets.
SPREAD_OF_A_ROUND = 1.15
# In bets. The error allows for one more such, or a few right moves would look like certainty.
_A_MISTAKE = 0.2


class Parts(NamedTuple):
    """What a result is made of, each to a hundredth. They add up to it exactly."""

    house: Fraction
    side_bets: Fraction
    mistakes: Fraction
    luck: Fraction

    @property
    def expected(self) -> Fraction:
        """Of correct play, at the same stakes."""
        return self.house + self.side_bets


class Tally(NamedTuple):
    """Sums over rounds. Amounts are chips, but for `hundredths`, which is the exact result."""

    rounds: int = 0
    wins: int = 0
    pushes: int = 0
    losses: int = 0
    blackjacks: int = 0
    dealer_busts: int = 0
    decisions: int = 0  # Those made with no advice showing.
    correct: int = 0
    hundredths: int = 0
    house: float = 0.0
    mistakes: float = 0.0
    squared_bets: float = 0.0  # Of the lone bets that would swing as much.
    spots: int = 0
    side_bets: float = 0.0  # Their expected cost.
    choices: int = 0  # Decisions, aided or not.
    # The cost of the unaided mistakes, each as a share of its bet, and the sum of their squares.
    unaided_cost: float = 0.0
    squared_cost: float = 0.0

    def plus(self, other: "Tally") -> "Tally":
        return Tally._make(map(add, self, other))

    def minus(self, other: "Tally") -> "Tally":
        return Tally._make(map(sub, self, other))

    @property
    def net(self) -> Fraction:
        return Fraction(self.hundredths, 100)

    @property
    def parts(self) -> Parts:
        costs = self.house, self.side_bets, self.mistakes
        house, side_bets, mistakes = (Fraction(round(-100 * cost), 100) for cost in costs)
        return Parts(house, side_bets, mistakes, self.net - house - side_bets - mistakes)

    @property
    def spread(self) -> float:
        """One standard deviation of the result."""
        return SPREAD_OF_A_ROUND * math.sqrt(max(0.0, self.squared_bets))

    @property
    def cost_of_mistakes(self) -> tuple[float, float]:
        """What unaided play costs a round, as a share of its bet, with its standard error."""
        share = self.choices / self.spots / self.decisions if self.decisions else 0.0
        return share * self.unaided_cost, share * math.sqrt(self.squared_cost + _A_MISTAKE**2)


class Grade(NamedTuple):
    """What the coach makes of one round. A `stacked` one counts for nothing in statistics."""

    tally: Tally
    mistakes: tuple[Mistake, ...]
    stacked: bool
    # The unaided decisions that tested a cell of the chart, and whether each was right.
    answers: tuple[tuple[Situation, bool], ...] = ()
    verdicts: tuple[bool, ...] = ()  # Whether each unaided decision was right, in order.


def summed(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """Each mistake once, with its times and their whole cost. The costliest comes first."""
    found: dict[tuple[object, ...], Mistake] = {}
    for mistake in mistakes:
        kind = mistake.situation, mistake.chosen, mistake.better
        earlier = found.get(kind, mistake._replace(cost=0, times=0))
        found[kind] = mistake._replace(
            cost=earlier.cost + mistake.cost, times=earlier.times + mistake.times
        )
    return sorted(found.values(), key=lambda mistake: -mistake.cost)


class Statistics(NamedTuple):
    """A stretch of play. `course` is its tally at up to about a hundred points along the way."""

    course: Sequence[Tally] = (Tally(),)
    costliest: Sequence[Mistake] = ()

    @property
    def tally(self) -> Tally:
        return self.course[-1]
