"""The counting systems, their counts, and bets by the count. It needs no NumPy."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from openjack.model.cards import DECK, Card, RankCounts, full_counts

# The units to bet at a Hi-Lo true count of 0 or less, 1, 2 and so on.
STARTING_RAMP = (1, 1, 2, 4, 6, 8)
# What a step of the player's ramp can be, in minimum bets.
RAMP_UNITS = (*range(1, 21), 25, 30, 40, 50, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500)
# The share of the shoe that is left, on average, where a running count stands for a true one.
_USUALLY_LEFT = 2 / 3
Bet = TypeVar("Bet")


class System(NamedTuple):
    """A way of counting. Its `tags` are what each of A, 2 to 9 and the ten-value cards adds."""

    name: str
    tags: tuple[float, ...]

    @property
    def pivot(self) -> float:
        """What a deck's tags add up to. Every shoe's count starts so as to end on this."""
        return self._sum_over(full_counts(1))

    @property
    def is_balanced(self) -> bool:
        return not self.pivot

    def count_of(self, cards: Iterable[Card]) -> float:
        """What these cards add to the count."""
        return sum(self.tags[card.points - 1] for card in cards)

    def first_count(self, decks: int) -> float:
        """The running count of a new shoe."""
        return self.running_count(full_counts(decks))

    def running_count(self, unseen: RankCounts) -> float:
        """The count of the cards that have been shown, which is known from those that have not."""
        return self.pivot - self._sum_over(unseen)

    def true_count(self, unseen: RankCounts) -> int:
        """The count that plays and bets go by."""
        return self.converted(self.running_count(unseen), sum(unseen))

    def converted(self, running: float, cards_unseen: int) -> int:
        """The running count for each deck unseen, rounded down. An unbalanced one needs none."""
        if not self.is_balanced:
            return math.floor(running)
        return math.floor(running * len(DECK) / max(1, cards_unseen))

    def like_hi_lo(self, true_count: int, decks: int) -> int:
        """The count of this system that stands for a Hi-Lo true count."""
        if self.is_balanced:
            return true_count * int(max(self.tags))
        return round(self.pivot + (true_count - self.pivot) * max(1, _USUALLY_LEFT * decks))

    def ramp(self, decks: int, units: Sequence[int] = STARTING_RAMP) -> dict[int, int]:
        """A Hi-Lo ramp moved to this system: the units to bet from each count up."""
        return {self.like_hi_lo(step, decks): bet for step, bet in enumerate(units)}

    def _sum_over(self, cards: RankCounts) -> float:
        return sum(tag * number for tag, number in zip(self.tags, cards, strict=True))


HI_LO = System("hi-lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS = {
    system.name: system
    for system in (
        HI_LO,
        System("ko", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        System("hi-opt-1", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hi-opt-2", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}


def units_at(ramp: Mapping[int, Bet], count: int) -> Bet:
    """The ramp's bet at a count. Its ends hold beyond them."""
    return ramp[max((step for step in ramp if step <= count), default=min(ramp))]
