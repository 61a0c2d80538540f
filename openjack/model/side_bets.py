"""The side bets: what each pays, and which line of its paytable some cards make."""

from collections.abc import Sequence
from enum import Enum, auto

from openjack.model.cards import RANKS, Card
from openjack.model.hands import total

PERFECT_PAIRS, TWENTY_ONE_PLUS_THREE, LUCKY_LADIES = "perfect_pairs", "21+3", "lucky_ladies"


class Line(Enum):
    """A winning line of a paytable."""

    PERFECT_PAIR = auto()
    COLOURED_PAIR = auto()
    MIXED_PAIR = auto()
    SUITED_TRIPS = auto()
    STRAIGHT_FLUSH = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    QUEENS_AND_BLACKJACK = auto()
    QUEENS_OF_HEARTS = auto()
    MATCHED_20 = auto()
    SUITED_20 = auto()
    ANY_20 = auto()


# What each line pays, to 1, the best first.
PAYTABLES: dict[str, dict[Line, int]] = {
    PERFECT_PAIRS: {Line.PERFECT_PAIR: 25, Line.COLOURED_PAIR: 12, Line.MIXED_PAIR: 6},
    TWENTY_ONE_PLUS_THREE: {
        Line.SUITED_TRIPS: 100,
        Line.STRAIGHT_FLUSH: 40,
        Line.THREE_OF_A_KIND: 30,
        Line.STRAIGHT: 10,
        Line.FLUSH: 5,
    },
    LUCKY_LADIES: {
        Line.QUEENS_AND_BLACKJACK: 1000,
        Line.QUEENS_OF_HEARTS: 125,
        Line.MATCHED_20: 19,
        Line.SUITED_20: 9,
        Line.ANY_20: 4,
    },
}
SIDE_BETS = tuple(PAYTABLES)
# An Ace is low or high.
_STRAIGHTS = [set((RANKS + "A")[low : low + 3]) for low in range(len(RANKS) - 1)]


def best_line(name: str, cards: Sequence[Card], upcard: Card) -> Line | None:
    """The line that a spot's first two cards make, but for a dealer's blackjack. None loses."""
    first, second = cards
    if name == PERFECT_PAIRS:
        return _pair(first, second)
    return _twenty(first, second) if name == LUCKY_LADIES else _poker(first, second, upcard)


def _pair(first: Card, second: Card) -> Line | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return Line.PERFECT_PAIR
    return Line.COLOURED_PAIR if (first.suit in "HD") == (second.suit in "HD") else Line.MIXED_PAIR


def _poker(*cards: Card) -> Line | None:
    ranks, is_suited = {card.rank for card in cards}, len({card.suit for card in cards}) == 1
    if len(ranks) == 1:
        return Line.SUITED_TRIPS if is_suited else Line.THREE_OF_A_KIND
    if ranks in _STRAIGHTS:
        return Line.STRAIGHT_FLUSH if is_suited else Line.STRAIGHT
    return Line.FLUSH if is_suited else None


def _twenty(first: Card, second: Card) -> Line | None:
    if total((first, second)).points != 20:
        return None
    if first == second:
        return Line.QUEENS_OF_HEARTS if first == Card("Q", "H") else Line.MATCHED_20
    return Line.SUITED_20 if first.suit == second.suit else Line.ANY_20
