"""The side bets' chances, against the reference and against the game's own judging."""

import csv
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from openjack.coach import side_bet_edge
from openjack.coach.side_bets import line_chances, side_bet_variance
from openjack.model.cards import DECK
from openjack.model.side_bets import PAYTABLES, SIDE_BETS, Line, best_line
from tests.support.reference import reference_file


def test_every_chance_and_edge_is_that_of_the_reference():
    rows = list(csv.DictReader(reference_file("side_bets.csv").read_text().splitlines()))
    assert {row["bet"] for row in rows} == set(SIDE_BETS)
    for row in rows:
        name, decks = row["bet"], int(row["decks"])
        chances = [Fraction(int(ways), int(row["total_ways"])) for ways in row["ways"].split()]
        assert list(PAYTABLES[name].values()) == [int(pays) for pays in row["pays"].split()]
        assert [line_chances(name, decks)[line] for line in PAYTABLES[name]] == chances
        assert side_bet_edge(name, decks=decks) == float(Fraction(row["house_edge_fraction"]))


@pytest.mark.parametrize("name", SIDE_BETS)
def test_the_chances_are_those_of_every_deal_as_the_game_judges_it(name):
    decks, size, ways = 3, 3 if name == "21+3" else 2, Counter()
    for cards in combinations_with_replacement(DECK, size):
        ways[best_line(name, cards[:2], cards[-1])] += prod(
            comb(decks, n) for n in Counter(cards).values()
        )
    chances = Counter(line_chances(name, decks))
    chances[Line.QUEENS_OF_HEARTS] += chances.pop(Line.QUEENS_AND_BLACKJACK, 0)
    del ways[None]
    assert {line: Fraction(n, comb(52 * decks, size)) for line, n in ways.items()} == +chances


def test_the_variance_of_perfect_pairs_with_one_deck():
    assert side_bet_variance("perfect_pairs", 1) == pytest.approx(
        (144 + 72 + 48) / 51 - (8 / 17) ** 2
    )


@pytest.mark.parametrize(
    ("name", "decks", "cause"),
    [("keno", 6, "name"), (None, 6, "name"), ("21+3", 0, "decks"), ("21+3", 6.0, "decks")],
)
def test_a_bad_argument_is_named(name, decks, cause):
    with pytest.raises(ValueError, match=f"^{cause} must"):
        side_bet_edge(name, decks)
