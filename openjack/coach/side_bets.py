"""The exact chances and house edge of the side bets, off a full shoe. It needs no NumPy."""

from fractions import Fraction
from math import comb

from openjack.model.house_rules import check_whole
from openjack.model.side_bets import LUCKY_LADIES, PAYTABLES, PERFECT_PAIRS, SIDE_BETS, Line

_STRAIGHTS = 12  # From A, 2, 3 to Q, K, A.


def side_bet_edge(name: str, decks: int) -> float:
    """The share of a side bet that the house expects, off a full shoe of this many decks."""
    if name not in SIDE_BETS:
        raise ValueError(f"name must be one of {SIDE_BETS}, not {name!r}")
    return -float(_mean(name, check_whole("decks", decks, 1, 8), power=1))


def side_bet_variance(name: str, decks: int) -> float:
    """Of the result of a stake of 1."""
    return float(_mean(name, decks, power=2) - _mean(name, decks, power=1) ** 2)


def line_chances(name: str, decks: int) -> dict[Line, Fraction]:
    """The chance that each line of the paytable is the one that pays."""
    if name == PERFECT_PAIRS:
        return _pairs(decks)
    return _twenties(decks) if name == LUCKY_LADIES else _poker_hands(decks)


def _mean(name: str, decks: int, power: int) -> Fraction:
    chances = line_chances(name, decks)
    won = sum(chances[line] * pays**power for line, pays in PAYTABLES[name].items())
    return Fraction(won + (1 - sum(chances.values())) * (-1) ** power)


def _pairs(decks: int) -> dict[Line, Fraction]:
    matches = {Line.PERFECT_PAIR: decks - 1, Line.COLOURED_PAIR: decks, Line.MIXED_PAIR: 2 * decks}
    return {line: Fraction(cards, 52 * decks - 1) for line, cards in matches.items()}


def _poker_hands(decks: int) -> dict[Line, Fraction]:
    suited_trips, straight_flushes = 52 * comb(decks, 3), 4 * _STRAIGHTS * decks**3
    ways = {
        Line.SUITED_TRIPS: suited_trips,
        Line.STRAIGHT_FLUSH: straight_flushes,
        Line.THREE_OF_A_KIND: 13 * comb(4 * decks, 3) - suited_trips,
        Line.STRAIGHT: _STRAIGHTS * (4 * decks) ** 3 - straight_flushes,
        Line.FLUSH: 4 * comb(13 * decks, 3) - suited_trips - straight_flushes,
    }
    return {line: Fraction(number, comb(52 * decks, 3)) for line, number in ways.items()}


def _twenties(decks: int) -> dict[Line, Fraction]:
    queens, matched = comb(decks, 2), 16 * comb(decks, 2)
    suited = 4 * (comb(4 * decks, 2) + decks**2)
    blackjack = Fraction(4 * decks * (16 * decks - 2), comb(52 * decks - 2, 2))
    ways: dict[Line, Fraction | int] = {
        Line.QUEENS_AND_BLACKJACK: queens * blackjack,
        Line.QUEENS_OF_HEARTS: queens * (1 - blackjack),
        Line.MATCHED_20: matched - queens,
        Line.SUITED_20: suited - matched,
        Line.ANY_20: comb(16 * decks, 2) + (4 * decks) ** 2 - suited,
    }
    return {line: Fraction(number, comb(52 * decks, 2)) for line, number in ways.items()}
