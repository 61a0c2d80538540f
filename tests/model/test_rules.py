from dataclasses import FrozenInstanceError, asdict
from fractions import Fraction

import pytest

from openjack.model import Rules


def test_the_classic_table():
    assert asdict(Rules.classic()) == asdict(Rules()) | {
        "decks": 4,
        "surrender": True,
        "min_bet": 5,
        "bet_step": 5,
        "max_bet": 100,
        "first_bet": 10,
        "cut": (26, 52),
    }


def test_rules_are_frozen_values():
    with pytest.raises(FrozenInstanceError):
        Rules().decks = 1
    loose = Rules(blackjack_pays=1.2, cut=[10, 20])
    assert {loose} == {Rules(blackjack_pays=Fraction(6, 5), cut=(10, 20))}


@pytest.mark.parametrize(
    ("fields", "first_bet"),
    [
        ({"first_bet": 149}, 100),
        ({"first_bet": 10}, 50),
        ({"max_bet": 75}, 50),
        ({"min_bet": 25}, 75),
    ],
)
def test_the_first_bet_moves_to_a_legal_one(fields, first_bet):
    assert Rules(**fields).first_bet == first_bet


IMPOSSIBLE = {
    "decks": [0, 9, 1.5, "6", True],
    "hit_soft_17": ["no"],
    "surrender": [None],
    "double_after_split": [1],
    "blackjack_pays": [0, -1, "3:2", float("nan")],
    "min_bet": [0, 2.5],
    "bet_step": [0],
    "max_bet": [49],
    "first_bet": [None],
    "cut": [26, (26,), (52, 26), (-1, 5), (1.5, 5)],
    "double_on": ["9-10", "ANY", None],
    "max_hands": [1, 5, 2.0],
    "resplit_aces": [1],
    "hit_split_aces": ["yes"],
    "hole_card": [False, None, "european"],
    "early_surrender": [True, "ace"],
    "charlie": [4, 8, 5.0, False],
    "penetration": [-0.1, 0.91, 75, "75%", float("nan"), True, 10**400],
}


@pytest.mark.parametrize(
    ("field", "value"), [(field, value) for field in IMPOSSIBLE for value in IMPOSSIBLE[field]]
)
def test_an_impossible_field_is_named(field, value):
    with pytest.raises(ValueError, match=f"^{field} must be"):
        Rules(**{field: value})


@pytest.mark.parametrize(
    "fields",
    [
        {"surrender": True, "hole_card": "none"},
        {"surrender": True, "hole_card": "original-bets"},
        {"cut": (26, 52), "penetration": 0},
    ],
)
def test_rules_that_cannot_go_together_are_both_named(fields):
    with pytest.raises(ValueError, match=next(iter(fields))) as refusal:
        Rules(**fields)
    assert all(name in str(refusal.value) for name in fields)
