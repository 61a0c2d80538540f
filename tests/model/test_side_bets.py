"""Spots and side bets through the public interface: every line of each paytable, and the limits."""

from fractions import Fraction

import pytest

from openjack.model import Game, Rules
from openjack.model.side_bets import PAYTABLES, SIDE_BETS
from tests.support.playing import dealer, play, visible_state

FULL = {"max_spots": 3, "side_bets": SIDE_BETS}
# The first card, the upcard, the second card and the hole card, and what that pays to 1.
LINES = {
    "perfect_pairs": {"8S 6D 8S 9C": 25, "8H 6D 8D 9C": 12, "8S 6D 8H 9C": 6, "TS 6D JS 9C": -1},
    "21+3": {
        **{"7S 7S 7S 9C": 100, "5H 7H 6H 9C": 40, "7S 7D 7S 9C": 30, "2S 9S KS 9C": 5},
        **{"AS 3D 2S 9C": 10, "QS KD AS 9C": 10, "KS 2D AS 9C": -1, "7S 7D 8S 9C": -1},
    },
    "lucky_ladies": {
        **{"QH AD QH KC": 1000, "QH KD QH AC": 1000, "QH AD QH 9C": 125, "QH 6D QH KC": 125},
        **{"KS 6D KS 9C": 19, "QD AD QD KC": 19, "KS 6D TS 9C": 9, "AS 6D 9S 9C": 9},
        **{"QH 6D QD 9C": 4, "AS 6D 9H 9C": 4, "TS 6D 9S 9C": -1, "AS 6D KS 9C": -1},
    },
}


def game_with(cards=None, bankroll=1000, **rules):
    return Game(Rules(**FULL | rules), bankroll, seed=1, cards=cards)


def stand_out(game):
    while game.round.net is None:
        game.act("decline" if "decline" in game.legal_actions else "stand")


def test_the_stacked_rounds_have_every_line():
    for name, lines in LINES.items():
        assert set(lines.values()) == {*PAYTABLES[name].values(), -1}


@pytest.mark.parametrize(
    ("name", "cards"), [(name, cards) for name in LINES for cards in LINES[name]]
)
def test_a_side_bet_pays_its_best_line(name, cards):
    game = game_with(cards)
    game.set_side_bet(name, 10)
    play(game)
    stand_out(game)
    round_ = game.round
    assert round_.side_net == 10 * LINES[name][cards]
    assert round_.net == round_.side_net + round_.hands[0].net == game.bankroll - 1000


def test_each_spots_side_bets_go_by_its_own_cards_and_are_paid_before_any_play():
    game = game_with("8S 5H 6H 8H 7H TC", bankroll=230)
    game.set_bets([100, 100])
    game.set_side_bet("perfect_pairs", 20)
    game.set_side_bet("21+3", 10, spot=1)
    play(game)
    assert (game.round.side_net, game.round.net, game.bankroll) == (520, None, 550)
    game.act("split")
    assert [hand.spot for hand in game.round.hands] == [0, 0, 1]


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "pays"),
    [
        ({}, "QH AD QH KC", "decline", 1000),
        ({"early_surrender": "all"}, "QH KD QH AC", "surrender", 1000),
        ({"early_surrender": "all"}, "QH KD QH 2C", "surrender", 125),
        ({"hole_card": "none"}, "QH KD QH AC", "stand", 1000),
        ({"hole_card": "none"}, "QH KD QH 5S AC", "hit", 1000),
        ({"hole_card": "none"}, "QH KD QH 5S 2C", "hit", 125),
    ],
)
def test_the_queens_wait_to_learn_of_a_blackjack_whatever_becomes_of_the_hand(
    rules, cards, actions, pays
):
    game = game_with(cards, **rules)
    game.set_side_bet("lucky_ladies", 1)
    game.set_side_bet("perfect_pairs", 1)
    play(game)
    assert game.round.side_net is None and game.bankroll == 898 + 26
    game.act(actions)
    assert game.round.side_net == pays + 25
    assert len(dealer(game).split()) == 2 and game.round.net is not None


def test_each_spot_is_asked_about_surrender_and_then_each_about_insurance():
    game, asked = game_with("TS AS 9S AD 6H KH 9H 5C", early_surrender="all"), []
    game.set_bets([100, 50, 150])
    play(game)
    for action in ("surrender", "decline", "insure", "insure"):
        asked.append(" ".join(sorted(game.legal_actions)))
        assert game.round.insurance_net is None
        game.act(action)
    assert asked == ["decline surrender"] * 2 + ["decline insure"] * 2
    assert [hand.net for hand in game.round.hands] == [-50, 50, None]
    assert game.round.insurance_net == -75


def test_with_original_bets_only_each_spot_loses_its_own_opening_bet():
    game = game_with("8S 6S KD 8H 5H TC 9C 9D AC", hole_card="original-bets")
    game.set_bets([100, 50])
    play(game, "split stand stand double")
    assert [hand.net for hand in game.round.hands] == [-100, 0, -50]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: game.set_bets([]), "1 to 3 spots"),
        (lambda game: game.set_bets([50] * 4), "1 to 3 spots"),
        (lambda game: game.set_bets([100, 0]), "minimum is 50"),
        (lambda game: game.set_bets([100, 75]), "steps of 50"),
        (lambda game: game.set_bets([500, 500]), "bankroll is only 1000"),
        (lambda game: game.set_bets(100), "must be a list"),
        (lambda game: game.set_bets("100"), "must be a list"),
        (lambda game: game.set_bets([100, None]), "finite number"),
        (lambda game: game.set_side_bet("lucky_ladies", 5), "table's side bets"),
        (lambda game: game.set_side_bet(["21+3"], 5), "table's side bets"),
        (lambda game: game.set_side_bet("21+3", 5, spot=2), "spot 2 has no bet"),
        (lambda game: game.set_side_bet("21+3", 5, spot=-1), "spot -1 has no bet"),
        (lambda game: game.set_side_bet("21+3", 51, spot=1), "up to its spot's bet of 50"),
        (lambda game: game.set_side_bet("21+3", 2.5), "whole chips"),
        (lambda game: game.set_side_bet("21+3", -5), "whole chips"),
        (lambda game: game.set_side_bet("21+3", 400), "bankroll is only 1000"),
    ],
)
def test_stakes_that_the_table_would_refuse_name_the_cause_and_change_nothing(call, cause):
    game = game_with(side_bets=("21+3",))
    game.set_bets([600, 50])
    game.set_side_bet("21+3", 5)
    before = visible_state(game), game.bets
    with pytest.raises(ValueError, match=cause):
        call(game)
    assert (visible_state(game), game.bets) == before
    assert staked_by_a_deal(game) == 655


def staked_by_a_deal(game):
    return game.bankroll - game.act("deal")[0].bankroll


def test_no_stake_changes_in_a_round():
    game = game_with("TS 9D 8H TC")
    play(game)
    for call in (lambda: game.set_bets([50, 50]), lambda: game.set_side_bet("21+3", 0)):
        with pytest.raises(ValueError, match="round is in play"):
            call()


@pytest.mark.parametrize(
    ("change", "bets", "side_bets"),
    [
        (lambda game: None, (200, 100), 150 + 80),
        (lambda game: game.set_bets([100, 50]), (100, 50), 100 + 50),
        (lambda game: game.set_bet(200), (200,), 150),
        (lambda game: game.set_side_bet("21+3", 0), (200, 100), 80),
        (lambda game: game.set_rules(Rules(max_spots=2, side_bets=["21+3"])), (200, 100), 150),
        (lambda game: game.set_rules(Rules(side_bets=SIDE_BETS, max_bet=100)), (100,), 100),
    ],
)
def test_side_bets_follow_their_spots_and_the_table(change, bets, side_bets):
    game = game_with()
    game.set_bets([200, 100])
    game.set_side_bet("21+3", 150)
    game.set_side_bet("perfect_pairs", 80, spot=1)
    change(game)
    assert (game.bets, game.bet) == (bets, bets[0])
    assert staked_by_a_deal(game) == sum(bets) + side_bets


@pytest.mark.parametrize(
    ("left", "bets", "staked"),
    [
        (360, (200, 100, 50), 360),
        (359, (200, 100, 50), 350),
        (349, (200, 100), 300),
        (299, (200,), 200),
        (199, (150,), 150),
        (49, (100,), 100),
    ],
)
def test_a_short_bankroll_loses_side_bets_then_spots_and_only_then_a_lone_bet(left, bets, staked):
    game = game_with("TS TH TD KC 7S 7H 7D KD", bankroll=left + 360)
    game.set_bets([200, 100, 50])
    game.set_side_bet("perfect_pairs", 10)
    play(game, "stand stand stand")
    assert (game.bets, staked_by_a_deal(game)) == (bets, staked)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"max_spots": 4}, "max_spots"),
        ({"max_spots": 3, "decks": 1}, "max_spots must be at most 2 with decks=1"),
        ({"side_bets": "21+3"}, "side_bets"),
        ({"side_bets": ("keno",)}, "side_bets"),
    ],
)
def test_an_impossible_table_names_its_field(fields, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**fields)


def test_a_table_is_the_same_in_whatever_order_its_side_bets_are_listed():
    one, other = Rules(side_bets=["21+3", "perfect_pairs"]), Rules(side_bets=SIDE_BETS[:2])
    assert one == other and hash(one) == hash(other)


def test_a_round_with_no_side_bets_has_a_side_net_of_nothing():
    game = Game(seed=1)
    play(game)
    assert game.round.side_net == 0 and type(game.round.side_net) is Fraction
