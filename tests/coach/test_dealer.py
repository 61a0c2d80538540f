import csv

import numpy as np
import pytest

from openjack.coach.dealer import dealer_finishes, no_blackjack
from openjack.coach.draws import draws_up_to
from openjack.coach.standing import stand_returns
from tests.support.reference import reference_file

RANKS = "A23456789T"


def outcomes(counts, upcard, hit_soft_17):
    """The chances of 17 to 21, blackjack and bust, from what standing on 16 to 21 returns."""
    shoe = np.array(counts)
    shoe[upcard - 1] -= 1
    dealer = dealer_finishes(upcard, hit_soft_17)
    returns = stand_returns(dealer, shoe, np.zeros((6, 10), dtype=int), np.arange(16, 22))
    chances = [returns[0] / 2]
    for returned in returns[1:]:
        chances.append(returned - 2 * sum(chances))
    return np.array([*chances[1:], 1 - no_blackjack(upcard, shoe), chances[0]])


def test_there_are_3072_hands_of_two_cards_or_more():
    assert (draws_up_to(21).sizes >= 2).sum() == 3072


@pytest.mark.parametrize(
    ("hit_soft_17", "sizes"),
    [
        (False, [781, 1014, 788, 591, 451, 334, 255, 186, 140, 92]),
        (True, [1028, 1044, 811, 604, 465, 334, 255, 186, 140, 92]),
    ],
)
def test_how_many_ways_the_dealer_can_finish(hit_soft_17, sizes):
    assert [len(dealer_finishes(upcard, hit_soft_17).sizes) for upcard in range(1, 11)] == sizes


@pytest.mark.parametrize(("hit_soft_17", "total"), [(False, 17), (True, 18)])
def test_a_six_and_nothing_but_aces(hit_soft_17, total):
    chances = outcomes([4, 0, 0, 0, 0, 1, 0, 0, 0, 0], 6, hit_soft_17)
    assert chances == pytest.approx(np.eye(7)[total - 17])


def test_every_reference_dealer():
    with reference_file("dealer.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    names = ("p17", "p18", "p19", "p20", "p21", "p_blackjack", "p_bust")
    for row in rows:
        counts = [int(row[f"n_{rank}"]) for rank in RANKS]
        chances = outcomes(counts, RANKS.index(row["upcard"]) + 1, row["h17"] == "1")
        if row["peeked"] == "1":
            chances[5] = 0
            chances /= chances.sum()
        assert chances == pytest.approx([float(row[name]) for name in names], abs=1e-9), row
