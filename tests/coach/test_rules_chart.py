"""What the further house rules do to the chart, and the questions that it answers."""

from dataclasses import replace
from fractions import Fraction

import pytest

from openjack.coach import action_values, basic_action
from openjack.coach.chart import chart
from openjack.model import Action, Rules
from openjack.model.rules import HOUSE_RULES

HIT, STAND, DOUBLE, SPLIT = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT
SURRENDER, INSURE, DECLINE = Action.SURRENDER, Action.INSURE, Action.DECLINE
EARLY = Rules(early_surrender="all")
MACAU = Rules(hole_card="original-bets", early_surrender="ten")
CHARLIE = Rules(charlie=5)


@pytest.mark.parametrize(
    ("hand", "upcard", "legal", "standard", "rules", "changed"),
    [
        ("65", "T", None, DOUBLE, Rules(hole_card="none"), HIT),
        ("88", "T", None, SPLIT, Rules(hole_card="none"), HIT),
        ("65", "T", None, DOUBLE, MACAU, DOUBLE),
        ("T4", "T", None, HIT, MACAU, SURRENDER),
        ("T6", "A", None, HIT, MACAU, HIT),
        ("T6", "9", None, HIT, EARLY, SURRENDER),
        ("T6", "T", None, HIT, EARLY, HIT),
        ("T4", "T", None, HIT, Rules(early_surrender="ten", surrender=True), HIT),
        ("A7", "6", None, DOUBLE, Rules(double_on="9-11"), STAND),
        ("54", "6", None, DOUBLE, Rules(double_on="10-11"), HIT),
        ("2344", "2", None, STAND, CHARLIE, HIT),
        ("2344", "2", None, STAND, Rules(charlie=7), STAND),
        ("A234", "6", None, STAND, CHARLIE, HIT),
        ("22233", "T", None, HIT, CHARLIE, STAND),
        ("AA", "6", {SPLIT, STAND}, SPLIT, Rules(resplit_aces=True), SPLIT),
        ("A5", "6", {HIT, STAND}, HIT, Rules(hit_split_aces=True), HIT),
    ],
)
def test_the_chart_follows_the_rules(hand, upcard, legal, standard, rules, changed):
    assert basic_action(Rules(), hand, upcard, legal) is standard
    assert basic_action(rules, hand, upcard, legal) is changed


def test_no_two_values_of_a_rule_of_strategy_share_a_chart():
    for name, rule in HOUSE_RULES.items():
        charts = {chart(replace(Rules(), **{name: each.value})) for each in rule.choices}
        assert len(charts) == len(rule.choices) or not rule.changes_strategy


def surrendered(rules, upcard):
    hands = ("22", "23", "24", "25", "26", "33", "66", "77", "88", "99", "A5", "56")
    hands += tuple(f"T{card}" for card in range(2, 10))
    answers = {hand: basic_action(rules, hand, upcard, {SURRENDER, DECLINE}) for hand in hands}
    return " ".join(hand for hand in hands if answers[hand] is SURRENDER)


def test_the_well_known_early_surrenders():
    assert surrendered(EARLY, "T") == "77 88 T4 T5 T6"
    assert surrendered(EARLY, "A") == "23 24 25 33 66 77 88 T2 T3 T4 T5 T6 T7"


@pytest.mark.parametrize("hand", ["T3", "T4", "T6", "T7", "77", "88", "65"])
def test_with_original_bets_a_hand_surrenders_just_as_before_a_peek(hand):
    asked = basic_action(EARLY, hand, "T", {SURRENDER, DECLINE})
    played = SURRENDER if asked is SURRENDER else basic_action(EARLY, hand, "T")
    assert basic_action(MACAU, hand, "T") is played


def test_with_original_bets_the_public_values_assume_no_blackjack():
    expected = action_values(Rules(surrender=True), "88", "T")
    assert action_values(MACAU, "88", "T") == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("hand", "pays", "legal", "answer"),
    [
        ("T9", Fraction(6, 5), {INSURE, DECLINE}, DECLINE),
        ("AT", Fraction(3, 2), {INSURE, DECLINE}, DECLINE),
        ("AT", Fraction(6, 5), ["decline", "insure"], INSURE),
        ("AT", Fraction(29, 20), {INSURE, DECLINE}, DECLINE),
        ("AT", Fraction(6, 5), {DECLINE}, DECLINE),
    ],
)
def test_insurance_and_even_money(hand, pays, legal, answer):
    assert basic_action(Rules(blackjack_pays=pays), hand, "A", iter(legal)) is answer


@pytest.mark.parametrize(
    ("rules", "hand", "upcard", "accept", "cause"),
    [
        (Rules(), "T6", "T", INSURE, "insurance.*not an Ace"),
        (Rules(), "T33", "A", INSURE, "more than two cards"),
        (Rules(surrender=True), "T6", "T", SURRENDER, "early_surrender='none'"),
        (Rules(early_surrender="ten"), "T6", "A", SURRENDER, "early_surrender='ten'"),
        (MACAU, "T6", "T", SURRENDER, "hole_card='original-bets'.*first move"),
        (EARLY, "T6", "9", SURRENDER, "this upcard.*first move"),
        (EARLY, "AT", "T", SURRENDER, "is a blackjack"),
    ],
)
def test_a_question_that_the_rules_do_not_pose(rules, hand, upcard, accept, cause):
    with pytest.raises(ValueError, match=cause):
        basic_action(rules, hand, upcard, {accept, DECLINE})


@pytest.mark.parametrize("accept", [INSURE, SURRENDER])
def test_an_offer_has_no_public_values(accept):
    with pytest.raises(ValueError, match="legal lists"):
        action_values(EARLY, "T6", "A", legal={accept, DECLINE})


@pytest.mark.parametrize("function", [action_values, basic_action])
@pytest.mark.parametrize(
    ("rules", "hand", "legal", "named"),
    [
        (CHARLIE, "22233", {HIT}, "a Charlie stands by itself"),
        (CHARLIE, "222233", None, "charlie=5"),
        (Rules(double_on="10-11"), "54", {DOUBLE}, "legal lists double"),
        (EARLY, "T6", {SURRENDER, HIT}, "legal lists surrender"),
    ],
)
def test_what_the_rules_forbid_is_named(function, rules, hand, legal, named):
    with pytest.raises(ValueError, match=named):
        function(rules, hand, "T", legal=legal)


def test_a_charlie_and_a_blackjack_wait_for_the_dealers_second_card():
    rules, blackjack = Rules(decks=1, hole_card="none", charlie=5), 4 / 46
    assert action_values(CHARLIE, "22233", "T") == {STAND: 1}
    assert action_values(rules, "22233", "T") == pytest.approx({STAND: 1 - 2 * blackjack})
    assert action_values(rules, "AT", "T") == pytest.approx({STAND: 1.5 * (1 - 3 / 49)})


def test_with_no_hole_card_the_shoe_may_be_empty_or_sure_to_make_a_blackjack():
    rules = Rules(hole_card="none")
    empty = action_values(rules, "T6", "A", [1, 0, 0, 0, 0, 1, 0, 0, 0, 1])
    assert empty == action_values(rules, "T6", "A")
    tens = action_values(rules, "T6", "A", [1, 0, 0, 0, 0, 1, 0, 0, 0, 9])
    assert tens == pytest.approx({STAND: -1, HIT: -1, DOUBLE: -2})
