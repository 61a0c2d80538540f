import csv
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from openjack.coach import house_edge
from openjack.coach.openings import openings
from openjack.model import Rules
from tests.support.reference import reference_file


@pytest.fixture(scope="module")
def standard():
    return house_edge(Rules())


def test_the_standard_table(standard):
    assert type(standard) is float
    assert standard == pytest.approx(0.00403, abs=5e-6)


@pytest.mark.parametrize(
    ("change", "well_known_percent"),
    [
        ({"decks": 1}, -0.58),
        ({"hit_soft_17": True}, 0.21),
        ({"surrender": True}, -0.07),
        ({"double_after_split": False}, 0.14),
        ({"blackjack_pays": Fraction(6, 5)}, 1.36),
    ],
)
def test_what_each_house_rule_is_worth(standard, change, well_known_percent):
    edge = house_edge(replace(Rules(), **change))
    assert 100 * (edge - standard) == pytest.approx(well_known_percent, abs=0.01)


def test_limits_and_cut_make_no_difference(standard):
    assert house_edge(replace(Rules.classic(), decks=6, surrender=False)) == standard


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"hit_soft_17": True},
        {"double_after_split": False},
        {"hit_soft_17": True, "double_after_split": False},
        {"double_on": "10-11", "resplit_aces": True},
        {"double_on": "10-11", "charlie": 5, "hole_card": "none", "resplit_aces": True},
        {"double_on": "9-11", "charlie": 6, "hit_soft_17": True, "max_hands": 3},
        {"hole_card": "none", "hit_split_aces": True, "resplit_aces": True},
    ],
)
def test_no_split_left_out_as_hopeless_is_the_best_play(changes):
    # The estimate is at its worst with one deck, and then with doubling on 10-11.
    rules = Rules(decks=1, **changes)
    for upcard in range(1, 11):
        every, fewer = (
            np.max([*openings(rules, upcard, hopeless_splits=kept).values.values()], axis=0)
            for kept in (True, False)
        )
        assert (every == fewer).all()


def test_every_reference_edge():
    with reference_file("house_edges.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    for row in rows:
        rules = Rules(
            decks=int(row["decks"]),
            hit_soft_17=row["h17"] == "1",
            surrender=row["surrender"] == "1",
            double_after_split=row["das"] == "1",
            blackjack_pays=float(row["bj_pays"]),
        )
        assert house_edge(rules) == pytest.approx(float(row["house_edge"]), abs=1e-6), row
