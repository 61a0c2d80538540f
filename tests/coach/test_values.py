import random
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import numpy as np
import pytest

from openjack.coach import action_values
from openjack.model import Action, Rules

HIT, STAND, DOUBLE, SPLIT = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT
RANKS = "A23456789T"


def counts(cards):
    return [cards.count(rank) for rank in RANKS]


def test_the_well_known_sixteen_against_a_ten():
    expected = {STAND: -0.541, HIT: -0.535, DOUBLE: -1.069, Action.SURRENDER: -0.5}
    assert action_values(Rules(surrender=True), "T6", "T") == pytest.approx(expected, abs=5e-4)


def test_a_sixteen_of_small_cards_stands():
    values = action_values(Rules(surrender=True), "4444", "T")
    assert set(values) == {STAND, HIT}
    assert values[STAND] > values[HIT]


def test_the_answer_is_actions_and_plain_floats():
    values = action_values(Rules(surrender=True), "88", "A", np.array([9] * 10))
    assert len(values) == 5
    assert {(type(key), type(value)) for key, value in values.items()} == {(Action, float)}


@pytest.mark.parametrize("hand", ["22", "AA", "A7"])
def test_legal_limits_the_answer_and_changes_no_value(hand):
    every = action_values(Rules(), hand, "6")
    limited = action_values(Rules(), hand, "6", legal=["hit", STAND])
    assert limited == pytest.approx({HIT: every[HIT], STAND: every[STAND]}, abs=1e-12)


@pytest.mark.parametrize("legal", [None, {HIT, STAND}])
@pytest.mark.parametrize("hand", ["777", "A55", "A" * 21])
def test_21_stands_by_itself(hand, legal):
    values = action_values(Rules(), hand, "T", legal=legal)
    assert list(values) == [STAND]
    assert 0.9 < values[STAND] < 1


def test_a_blackjack_is_worth_its_payout():
    assert action_values(Rules(), "AK", "A") == {STAND: 1.5}
    assert action_values(Rules(blackjack_pays=Fraction(6, 5)), "TA", "5") == {STAND: 1.2}


def test_a_shoe_of_tens():
    values = action_values(Rules(), "TT", "6", counts("6" + "T" * 20))
    assert values == pytest.approx({STAND: 1, HIT: -1, DOUBLE: -2, SPLIT: 4})


def test_the_last_two_cards_are_solved_exactly_if_they_are_enough():
    values = action_values(Rules(), "T6", "T", counts("T6T5T"))
    assert values == pytest.approx({STAND: 0, HIT: 0, DOUBLE: 0})


@pytest.mark.parametrize(("hand", "upcard", "unseen"), [("T6", "T", "9"), ("88", "2", "2345")])
def test_a_shoe_that_might_run_out_is_taken_as_full(hand, upcard, unseen):
    values = action_values(Rules(decks=1), hand, upcard, counts(hand + upcard + unseen))
    assert values == action_values(Rules(decks=1), hand, upcard)


def test_nearly_empty_shoes_give_values_that_a_hand_can_have():
    source = random.Random(5)
    most = {STAND: 1.5, HIT: 1, DOUBLE: 2, SPLIT: 8}
    for _ in range(400):
        first, second, upcard, *unseen = source.choices(RANKS + "TTT", k=source.randint(3, 14))
        hand = first + source.choice([first, second])
        shoe = counts([*hand, upcard, *unseen, source.choice("23456789")])
        for action, value in action_values(Rules(), hand, upcard, shoe).items():
            assert abs(value) <= most[action] + 1e-12, (hand, upcard, shoe)


def test_threads_do_not_disturb_each_other():
    def ask(upcard):
        return action_values(Rules(hit_soft_17=True), "33", upcard)

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(ask, RANKS)) == list(map(ask, RANKS))
