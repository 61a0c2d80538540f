"""Cards, and how they are written."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "SHDC"

# U+FE0E and U+FE0F follow a suit that was pasted as an emoji.
_PLAIN_FORM = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")
RANK_POINTS = {rank: min(place, 10) for place, rank in enumerate(RANKS, start=1)}


class Card(NamedTuple):
    """A playing card, such as `Card("T", "D")` for the ten of diamonds."""

    rank: str
    suit: str

    @property
    def points(self) -> int:
        """What the card counts, with an Ace as 1."""
        return RANK_POINTS[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_NAME = {str(card): card for card in DECK}


# How many there are of each of A, 2 to 9, and the ten-value cards.
RankCounts = tuple[int, ...]


def rank_counts(cards: Iterable[Card]) -> RankCounts:
    counts = Counter(card.points for card in cards)
    return tuple(counts[points] for points in range(1, 11))


def full_counts(decks: int) -> RankCounts:
    return (4 * decks,) * 9 + (16 * decks,)


def without(counts: RankCounts, cards: Iterable[Card]) -> RankCounts:
    left = list(counts)
    for card in cards:
        left[card.points - 1] -= 1
    return tuple(left)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Reads "8S TD", "8s, 10d" or "8♠ 10♦". An unknown card is a ValueError that names it."""
    if not isinstance(text, str):
        raise ValueError(f'cards must be text such as "8S TD", not {text!r}')
    cards = []
    for word in text.replace(",", " ").split():
        plain = word if word in _BY_NAME else word.translate(_PLAIN_FORM).upper().replace("10", "T")
        card = _BY_NAME.get(plain)
        if card is None:
            raise ValueError(f"unknown card {word!r}: write a rank and a suit, such as 8S or TD")
        cards.append(card)
    return tuple(cards)


def encode_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def check_supply(cards: Iterable[Card], decks: int) -> None:
    """Raises a ValueError that names a card of which the shoe holds too few."""
    for card, wanted in Counter(cards).items():
        if wanted > decks:
            raise ValueError(f"card {card} is listed {wanted} times, but the shoe holds {decks}")
