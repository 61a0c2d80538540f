"""A hand of cards, and what it counts."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from openjack.model.cards import Card


class Total(NamedTuple):
    points: int
    soft: bool


def total(cards: Iterable[Card]) -> Total:
    """One Ace counts 11 wherever that does not bust the hand."""
    points = [card.points for card in cards]
    hard = sum(points)
    soft = hard <= 11 and 1 in points
    return Total(hard + 10 if soft else hard, soft)


def is_two_card_21(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 2 and total(cards).points == 21


class Outcome(Enum):
    BLACKJACK = auto()
    EVEN_MONEY = auto()
    WIN = auto()
    PUSH = auto()
    LOSE = auto()
    BUST = auto()
    SURRENDER = auto()


@dataclass
class Hand:
    """One of the player's hands. `net` is None until it is settled."""

    wager: Fraction
    cards: tuple[Card, ...] = ()
    net: Fraction | None = None


@dataclass
class DealerHand:
    """The dealer's cards that are face up."""

    cards: tuple[Card, ...] = ()
