from fractions import Fraction

import pytest

from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.text import results, spoken, table
from openjack.text.phrases import chips, signed
from openjack.text.refusals import why_not
from tests.support.playing import tables

RULES = Rules(surrender=True, hit_soft_17=True)


def played(cards, actions="", rules=RULES):
    """The table before and after the last action."""
    return tables(RecordedGame(rules, seed=1, cards=cards), actions)[-2:]


@pytest.mark.parametrize(
    ("cards", "actions", "headline", "detail"),
    [
        ("TS 6D 9H TC 9S", "stand", "You win  +100", "Dealer hits 16 and busts with 25"),
        ("TS 9D TH 9C", "stand", "You win  +100", "Dealer stands on 18"),
        ("TS 6D 8H AC 4S", "stand", "You lose  −100", "Dealer hits soft 17 and stands on 21"),
        ("TS 9D 8H 9C", "stand", "Push", "Dealer stands on 18"),
        ("TS 6D 9H TC 9S", "hit", "You lose  −100", "You bust with 28"),
        ("AS 9D KH 9C", "", "Blackjack!  +150", "Blackjack pays 3 to 2"),
        ("AS TD KH AC", "", "Push", "Dealer has blackjack too"),
        ("AS AD KH KC", "insure", "You win  +100", "You took even money"),
        ("TS 9D 6H 7C", "surrender", "Surrendered  −50", "Dealer has 16 and need not draw"),
        ("9S TD 9H 8C TS 8S", "split stand stand", "You break even", "Dealer stands on 18"),
        (
            "TS AD 9H KC",
            "insure",
            "You break even",
            "Dealer has blackjack  ·  Insurance +100",
        ),
    ],
)
def test_the_result_is_in_words_and_chips(cards, actions, headline, detail):
    message = results.message(played(cards, actions)[1])
    assert (f"{message.headline}  {message.amount}".strip(), message.detail) == (headline, detail)


@pytest.mark.parametrize(
    ("cards", "actions", "weight", "headline"),
    [
        ("TS 9D TH 9C", "stand", results.Weight.USUAL, "You win"),
        ("6S 9D 5H 9C TS", "double", results.Weight.GOOD, "You win"),
        (
            "9S 7D 9H TC 9D TS TH TD",
            "split split stand stand stand",
            results.Weight.BIG,
            "Big win!",
        ),
        ("6S 9D 5H 9C 2S", "double", results.Weight.USUAL, "You lose"),
    ],
)
def test_a_win_weighs_by_how_many_bets_it_is(cards, actions, weight, headline):
    message = results.message(played(cards, actions)[1])
    assert (message.weight, message.headline) == (weight, headline)


def test_each_split_hand_has_its_own_label():
    _, state = played("9S TD 9H 8C TS 8S", "split stand stand")
    assert [table.hand_label(hand) for hand in state.hands] == [
        (("19",), ("Win +100", "+100", "+")),
        (("17",), ("Lose −100", "−100", "−")),
    ]


def test_a_split_hand_that_busts_is_told_before_the_next_decision():
    earlier, state = played("8S TD 8H 8C TS 9S 2S", "split hit")
    assert "27. It busts and loses 100. Hand 2 of 2" in spoken.announcement(state, earlier)


def test_lost_insurance_is_told_before_the_next_decision():
    earlier, state = played("TS AD 9H 7C", "insure")
    said = spoken.announcement(state, earlier)
    assert said.startswith("The dealer has no blackjack. Insurance loses 50. You have")


@pytest.mark.parametrize(
    ("cards", "actions", "action", "reason"),
    [
        ("TS AD 9H 7C", "", Action.HIT, "Answer the dealer’s offer first"),
        ("TS 9D 9H 7C", "", Action.SPLIT, "You can only split two cards of equal value"),
        ("TS 9D 9H 7C", "", Action.DEAL, "Finish this round first"),
        ("TS 9D 9H 7C", "", Action.INSURE, "Insurance is not on offer"),
        ("8S 9D 8H 7C 2S", "split", Action.SURRENDER, "You cannot surrender after a split"),
        (
            "8S 9D 8H 7C 8D 8C 8S",
            "split split split",
            Action.SPLIT,
            "This table allows 4 hands at most",
        ),
        ("AS 9D KH 7C", "", Action.HIT, "Deal first"),
    ],
)
def test_a_refusal_gives_its_reason(cards, actions, action, reason):
    assert why_not(action, played(cards, actions)[1]) == reason


def test_amounts_are_exact_at_any_size():
    assert chips(10**18 + Fraction(15, 2)) == "1,000,000,000,000,000,007.50"
    assert [signed(amount) for amount in (5, 0, Fraction(-5, 2))] == ["+5", "0", "−2.50"]
