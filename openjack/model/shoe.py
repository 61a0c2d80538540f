"""The shoe: its order, its cut and its discards."""

import random
from collections import Counter
from dataclasses import dataclass
from typing import Self

from openjack.model.cards import DECK, Card
from openjack.model.rules import USUAL_PENETRATION, Rules, shoe_size


class _SystemDraws(random.SystemRandom):
    """The system's randomness, read in bulk: at each read, a busy thread would take the GIL."""

    def __init__(self) -> None:
        super().__init__()
        self._words: list[int] = []

    def random(self) -> float:
        self._words = self._words or memoryview(self.randbytes(4096)).cast("Q").tolist()
        return (self._words.pop() >> 11) / (1 << 53)


def generator(seed: int | None, *purpose: object) -> random.Random:
    """A generator that depends on the seed and the purpose alone; with no seed, the system's."""
    if seed is None:
        return _SystemDraws()
    return random.Random(":".join(map(str, (seed, *purpose))))


def shuffle(cards: list[Card], source: random.Random) -> None:
    """Shuffles by Fisher-Yates on `random()`, the one method whose output Python keeps."""
    for last in range(len(cards) - 1, 0, -1):
        chosen = int(source.random() * (last + 1))
        cards[last], cards[chosen] = cards[chosen], cards[last]


def cards_behind_cut(rules: Rules, cut_depth: float) -> int:
    """How many cards are left when the cut card comes out. Only a range uses `cut_depth`."""
    size = shoe_size(rules)
    if rules.cut is None:
        share = USUAL_PENETRATION if rules.penetration is None else rules.penetration
        return size - round(share * size)
    least, most = (min(limit, size // 2) for limit in rules.cut)
    return least + int(cut_depth * (most - least + 1)) - 1


@dataclass
class Shoe:
    """A shuffled shoe. `cards` has the discards, then those on the table, then those left."""

    cards: list[Card]
    seed: int | None
    number: int
    cut_depth: float  # From 0 to 1, so that one draw serves whatever range the rules give.
    discarded: int = 0
    drawn: int = 0
    stacked: int = 0  # How many cards were put on top.
    retired: bool = False  # Whether it is good for no further round, whatever is left.

    @classmethod
    def shuffled(cls, decks: int, seed: int | None, number: int, top: tuple[Card, ...]) -> Self:
        source = generator(seed, number)
        cards = list(DECK * decks)
        shuffle(cards, source)
        stacked = []
        for card in top:
            # The table may have changed to fewer decks since the cards were named.
            if card in cards:
                cards.remove(card)
                stacked.append(card)
        return cls(stacked + cards, seed, number, source.random(), stacked=len(stacked))

    def check(self) -> None:
        """Raises a ValueError or a TypeError unless play could have left a shoe like this."""
        counts = self.number, self.discarded, self.drawn, self.stacked
        if Counter(self.cards) != Counter(DECK * (len(self.cards) // len(DECK))):
            raise ValueError("the shoe is not made of whole decks")
        in_order = 0 <= self.discarded <= self.drawn <= len(self.cards)
        if not (all(type(each) is int for each in counts) and in_order and 0 <= self.cut_depth < 1):
            raise ValueError("the shoe's counts are impossible")

    @property
    def left(self) -> int:
        return len(self.cards) - self.drawn

    @property
    def on_table(self) -> tuple[Card, ...]:
        return tuple(self.cards[self.discarded : self.drawn])

    def is_spent(self, rules: Rules) -> bool:
        """Whether the next round under these rules needs a new shoe."""
        if self.retired or len(self.cards) != shoe_size(rules):
            return True
        return self.left <= cards_behind_cut(rules, self.cut_depth)

    def draw(self) -> Card:
        self.drawn += 1
        return self.cards[self.drawn - 1]

    def discard_table(self) -> None:
        self.discarded = self.drawn

    def shuffle_discards(self) -> None:
        """Refills an empty shoe, leaving out the cards on the table."""
        discards, on_table = self.cards[: self.discarded], self.cards[self.discarded :]
        shuffle(discards, generator(self.seed, self.number, "discards"))
        self.cards = on_table + discards
        self.discarded, self.drawn, self.retired = 0, len(on_table), True
