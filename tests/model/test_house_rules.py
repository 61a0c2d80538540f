"""A stacked round for each of the further house rules. Every bet is 100."""

import pytest

from openjack.model import Action, IllegalAction, Rules
from tests.support.playing import dealer, hands, played

NO_HOLE, ORIGINAL = Rules(hole_card="none"), Rules(hole_card="original-bets")
EARLY = Rules(early_surrender="all")
EARLY_TEN = Rules(early_surrender="ten")
CHARLIE = Rules(charlie=5)


def legal(game):
    return " ".join(sorted(game.legal_actions))


def nets(game):
    return [hand.net for hand in game.round.hands]


@pytest.mark.parametrize(
    ("first", "second", "allowed"),
    [
        ("5S", "3H", {"any"}),
        ("5S", "4H", {"any", "9-11"}),
        ("6S", "4H", {"any", "9-11", "10-11"}),
        ("6S", "5H", {"any", "9-11", "10-11"}),
        ("7S", "5H", {"any"}),
        ("8S", "AH", {"any"}),
        ("9S", "AH", {"any"}),
    ],
)
@pytest.mark.parametrize("double_on", ["any", "9-11", "10-11"])
def test_doubling_limits_are_hard_totals_after_a_split_too(first, second, allowed, double_on):
    rules = Rules(double_on=double_on)
    dealt = played(f"{first} 6D {second} TC", rules=rules)
    split = played(f"{first} 6D {first} TC {second}", "split", rules)
    for game in (dealt, split):
        assert (Action.DOUBLE in game.legal_actions) == (double_on in allowed)


@pytest.mark.parametrize("most", [2, 3, 4])
def test_splitting_stops_at_the_tables_number_of_hands(most):
    game = played("8S 6D 8H TC 8D 8C 8S", "split " * (most - 1), Rules(max_hands=most))
    assert (len(hands(game)), legal(game)) == (most, "double hit stand")


def test_a_split_ace_that_draws_an_ace_may_split_or_stand():
    game = played("AS 9D AH 9C AD KS 5H AC", "split", Rules(resplit_aces=True, max_hands=3))
    assert legal(game) == "split stand"
    game.act(Action.SPLIT)
    # The last pair of Aces can neither hit nor split, so it stands by itself.
    assert (hands(game), nets(game)) == (["AS KS", "AD 5H", "AH AC"], [100, -100, -100])


def test_split_aces_may_hit_but_never_double():
    game = played("AS 9D AH 9C 5S 4S AD", "split", Rules(hit_split_aces=True))
    assert legal(game) == "hit stand"
    game.act(Action.HIT)
    game.act(Action.STAND)
    assert (hands(game), legal(game)) == (["AS 5S 4S", "AH AD"], "hit stand")


@pytest.mark.parametrize(
    ("cards", "actions", "all_bets", "original_bets"),
    [
        ("6S TD 5H KC AC", "double", [-200], [-100]),
        ("6S TD 5H 4C 6C AC", "hit hit", [-100], [-100]),
        ("8S TD 8H 3C 9C TH AC", "split double stand", [-200, -100], [-100, 0]),
        ("8S TD 8H TH 7C 9C AC", "split stand hit", [-100, -100], [-100, 0]),
        ("AS TD KH AC", "", [0], [0]),
    ],
)
def test_with_no_hole_card_a_blackjack_comes_last(cards, actions, all_bets, original_bets):
    assert nets(played(cards, actions, NO_HOLE)) == all_bets
    assert nets(played(cards, actions, ORIGINAL)) == original_bets


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "dealt", "net"),
    [
        (NO_HOLE, "AS 9D KH", "", "9D", 150),
        (NO_HOLE, "AS TD KH 5C", "", "TD 5C", 150),
        (NO_HOLE, "TS TD 6H KC", "hit", "TD", -100),
        (NO_HOLE, "TS TD 6H KC", "double", "TD", -200),
        (NO_HOLE, "TS AD 6H KC KH", "insure hit", "AD KH", 0),
        (NO_HOLE, "AS AD KH", "insure", "AD", 100),
        (ORIGINAL, "TS TD 6H KC", "hit", "TD", -100),
        (ORIGINAL, "TS 9D 6H KC", "double", "9D", -200),
        (ORIGINAL, "TS TD 6H KC AC", "double", "TD AC", -100),
        (ORIGINAL, "TS TD 6H KC 2C", "double", "TD 2C", -200),
    ],
)
def test_the_second_card_is_drawn_only_if_a_stake_depends_on_it(rules, cards, actions, dealt, net):
    game = played(cards, actions, rules)
    assert (dealer(game), game.round.net) == (dealt, net)


def test_with_no_hole_card_insurance_waits_for_the_second_card():
    game = played("TS AD 9H 7C", "insure", NO_HOLE)
    assert (game.round.insurance_net, game.bankroll) == (None, 850)
    game.act(Action.STAND)
    assert (game.round.insurance_net, game.round.net) == (-50, 50)


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "choices"),
    [
        (EARLY, "TS TD 6H AC", "", "decline surrender"),
        (EARLY, "TS AD 6H KC", "", "decline surrender"),
        (EARLY, "TS AD 6H KC", "decline", "decline insure"),
        (EARLY, "AS AD KH KC", "", "decline insure"),
        (EARLY, "TS TD 6H 9C", "decline", "double hit stand"),
        (EARLY, "TS 9D 6H 9C", "", "double hit stand surrender"),
        (EARLY_TEN, "TS AD 6H 9C", "", "decline insure"),
        (EARLY_TEN, "TS AD 6H 9C", "decline", "double hit stand"),
        (
            Rules(early_surrender="ten", surrender=True),
            "TS AD 6H 9C",
            "decline",
            "double hit stand surrender",
        ),
        (
            Rules(early_surrender="ten", hole_card="none"),
            "TS TD 6H",
            "",
            "double hit stand surrender",
        ),
    ],
)
def test_early_surrender_is_a_question_only_before_a_peek(rules, cards, actions, choices):
    assert legal(played(cards, actions, rules)) == choices


@pytest.mark.parametrize("cards", ["TS TD 6H AC", "TS AD 6H KC", "TS TD 6H 2C"])
def test_early_surrender_loses_half_whatever_the_dealer_holds(cards):
    round_ = played(cards, "surrender", EARLY).round
    assert (round_.net, round_.insurance_net) == (-50, 0)


def test_with_no_hole_card_insurance_stands_after_a_surrender():
    game = played("TS AD 6H KC", "insure surrender", Rules(early_surrender="all", hole_card="none"))
    assert (nets(game), game.round.insurance_net, game.round.net) == ([-50], 100, 50)


@pytest.mark.parametrize("cards", [5, 6, 7])
def test_a_charlie_stops_and_wins_before_the_dealer_draws(cards):
    game = played("2S 6D 3H TC 2C 2D 2H 3S 3D", "hit " * (cards - 2), Rules(charlie=cards))
    assert (game.round.net, dealer(game)) == (100, "6D TC")


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "won"),
    [
        (CHARLIE, "2S TD 3H TC 4C 5C KC", "hit hit hit", [-100]),
        (CHARLIE, "2S TD 4H 5C 5D KC 6C", "hit hit", [0]),
        (CHARLIE, "2S TD 2H TC 3C 3D 3H 3S TS", "split hit hit hit stand", [100, -100]),
        (Rules(charlie=5, hole_card="none"), "2S TD 3H 2C 2D 2H AC", "hit hit hit", [-100]),
        (Rules(charlie=5, hole_card="none"), "2S TD 3H 2C 2D 2H KC", "hit hit hit", [100]),
    ],
)
def test_what_is_and_is_not_a_charlie(rules, cards, actions, won):
    assert nets(played(cards, actions, rules)) == won


def test_a_charlies_winnings_can_be_staked_in_the_same_round():
    game = played("2S 9D 2H TC 3C 3D 3H 3S 9S", "split hit hit hit", CHARLIE, bankroll=200)
    assert (game.bankroll, legal(game)) == (200, "double hit stand")


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "refused", "reason"),
    [
        (Rules(double_on="10-11"), "5S 6D 4H TC", "", "double", "on this total"),
        (Rules(resplit_aces=True), "AS 9D AH 9C AD", "split", "hit", "on a split Ace"),
        (EARLY, "TS TD 6H 9C", "", "hit", "early surrender must be"),
        (EARLY, "TS TD 6H 9C", "decline", "surrender", "was declined"),
        (EARLY_TEN, "TS AD 6H 9C", "decline", "surrender", "against an Ace"),
    ],
)
def test_a_refusal_names_the_rule(rules, cards, actions, refused, reason):
    with pytest.raises(IllegalAction, match=reason):
        played(cards, actions, rules).act(Action(refused))
