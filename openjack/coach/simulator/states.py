"""The states that a lone spot's round passes through, and what it can pay. No NumPy.

Cards are their points, with an Ace as 1. Tuples of any class compare alike, so no two kinds of
state have fields of the same types.
"""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from openjack.model.hands import total_of_points

Cards = tuple[int, ...]
CARDS = range(1, 11)
# What a round pays at each `End`, in half bets.
Payoffs = tuple[int, ...]
# Stands for a blackjack's payout, which need be no whole number of half bets. It is more than
# any round can win or lose.
BLACKJACK_PAYOFF = 20
# The same few hands are met again and again.
total_of = cache(total_of_points)


class End(IntEnum):
    """A round that is over, by the dealer's hand. The next card begins another."""

    SEVENTEEN, EIGHTEEN, NINETEEN, TWENTY, TWENTY_ONE, BUST, BLACKJACK = range(7)


class Need(IntEnum):
    """How much of the dealer's hand the stakes wait for."""

    NOTHING, SECOND_CARD, WHOLE_HAND = range(3)


class Deal(NamedTuple):
    """The opening cards so far: the player's, the upcard and the player's."""

    cards: Cards


class Opening(NamedTuple):
    """A round that has been dealt, and whether the dealer is about to peek at a blackjack."""

    upcard: int
    hand: Cards
    finds_blackjack: bool


class Turn(NamedTuple):
    """The hand in play. Of the spot's `hands` it matters only if they are one, or all allowed."""

    upcard: int
    hand: Cards
    hands: int = 1
    need: Need = Need.NOTHING
    is_doubled: bool = False


class DealersTurn(NamedTuple):
    """The dealer's face-up cards, once every hand is played."""

    cards: Cards
    need: Need


class Splitting(NamedTuple):
    """A pair that is being split. What comes next is up to the spot's `Splits`."""

    upcard: int
    pair: int
    need: Need


class SplitHandDone(NamedTuple):
    """A split hand that is finished. What comes next is up to the spot's `Splits`."""

    need: Need


class Splits(NamedTuple):
    """A spot's split hands. As part of its state, they would multiply the states."""

    upcard: int = 0
    pair: int = 0
    need: Need = Need.NOTHING
    hands: int = 1
    waiting: int = 0  # After the one in play.


SplitEvent = Splitting | SplitHandDone
State = End | Deal | Opening | Turn | DealersTurn | SplitEvent
