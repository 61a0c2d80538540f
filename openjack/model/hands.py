"""What a hand of cards counts, and how it can end."""

from collections.abc import Collection, Iterable
from enum import Enum, auto
from typing import NamedTuple

from openjack.model.cards import Card


class Total(NamedTuple):
    """What a hand counts. It is `soft` while an Ace counts 11."""

    points: int
    soft: bool


def best_total(hard: int, has_ace: bool) -> Total:
    """The total of cards that make `hard` with Aces as 1. One counts 11 unless that would bust."""
    soft = has_ace and hard <= 11
    return Total(hard + 10 if soft else hard, soft)


def total_of_points(points: Collection[int]) -> Total:
    return best_total(sum(points), 1 in points)


def total(cards: Iterable[Card]) -> Total:
    return total_of_points([card.points for card in cards])


def is_two_card_21(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 2 and total(cards).points == 21


class Outcome(Enum):
    """How a hand ended."""

    BLACKJACK = auto()
    EVEN_MONEY = auto()
    CHARLIE = auto()
    WIN = auto()
    PUSH = auto()
    RETURNED = auto()  # An added stake, where a dealer's blackjack takes only original bets.
    LOSE = auto()
    BUST = auto()
    SURRENDER = auto()
