"""Faults that players reported in other blackjack games."""

import pytest

from openjack.model import Action, Game, IllegalAction, Rules
from openjack.model.events import Shuffled
from openjack.model.hands import total
from tests.support.playing import dealer, hands, play, played, visible_state


def test_several_aces_count_one_each():
    game = played("5S TD AH 8C AD 5C 9H", "hit hit")
    assert total(game.round.hands[0].cards) == (12, False)
    game.act(Action.HIT)
    assert game.round.net == 100


def test_the_dealers_ace_drops_to_one():
    game = played("TS 4D 9H AC 7S 8D", "stand")
    assert (dealer(game), game.round.net) == ("4D AC 7S 8D", -100)


@pytest.mark.parametrize(
    ("hits", "cards", "net"), [(True, "6D AC 4S", -100), (False, "6D AC", 100)]
)
def test_soft_17_follows_the_house_rule(hits, cards, net):
    game = played("TS 6D 8H AC 4S", "stand", Rules(hit_soft_17=hits))
    assert (dealer(game), game.round.net) == (cards, net)


@pytest.mark.parametrize(("cards", "actions"), [("6S AD 5H KC", "decline"), ("6S KD 5H AC", "")])
def test_a_dealers_blackjack_ends_the_round_before_any_double(cards, actions):
    game = played(cards, actions)
    assert (game.legal_actions, game.round.net) == ({Action.DEAL}, -100)


def test_21_after_a_split_is_no_blackjack():
    game = played("AS 9D AH 9C KS QD", "split")
    assert [hand.net for hand in game.round.hands] == [100, 100]
    assert game.round.net == 200


def test_a_hit_rules_out_split_and_double():
    assert played("4S 9D 4H 9C 4D", "hit").legal_actions == {Action.HIT, Action.STAND}


def test_insurance_pays_two_to_one_and_its_stake():
    game = played("TS AD 9H KC", "insure")
    assert (game.round.insurance_net, game.round.net, game.bankroll) == (100, 0, 1000)


@pytest.mark.parametrize(("action", "net"), [("insure", 100), ("decline", 0)])
def test_even_money_is_offered(action, net):
    assert played("AS AD KH KC", action).round.net == net


def test_a_double_needs_the_chips():
    game = played("6S 5D 5H 9C", bankroll=100)
    with pytest.raises(IllegalAction, match="not enough chips"):
        game.act(Action.DOUBLE)
    assert (game.legal_actions, game.bankroll) == ({Action.HIT, Action.STAND}, 0)


def test_half_chips_are_paid():
    game = played("AS 9D KH 9C", rules=Rules.classic(), bet=5)
    assert (game.round.net, game.bankroll) == (7.5, 1007.5)


@pytest.mark.parametrize(
    ("bet", "reason"),
    [
        (0, "minimum is 50"),
        (-50, "minimum is 50"),
        (75, "steps of 50"),
        (float("nan"), "finite number, not nan"),
        (1050, "bankroll is only 1000"),
    ],
)
def test_a_bad_bet_is_refused_with_the_reason(bet, reason):
    game = Game()
    before = visible_state(game)
    with pytest.raises(ValueError, match=reason):
        game.set_bet(bet)
    assert visible_state(game) == before


def test_one_deck_runs_out_in_a_round_of_four_hands():
    pushes = [" ".join(rank + suit for suit in "SHDC") for rank in "TJQK9"]
    earlier = [*pushes, "2S 2H 2D 2C 7S 7H", "3S 3H 3D 3C 7D 7C", "4S 4H 4D 4C 5S 5H"]
    earlier.append("AS 6S AH 6H 5D")
    stack = " ".join([*earlier, "8S 6D 8H 6C 8D 8C 5C AD AC"])
    game = Game(Rules(decks=1, cut=(0, 0)), bankroll=5000, seed=1, cards=stack)
    for _ in earlier:
        play(game, "stand")

    events = play(game, "split split split")
    while Action.STAND in game.legal_actions:
        events += game.act(Action.STAND)

    assert Shuffled(52 - 9, discards_only=True) in events
    on_table = " ".join([*hands(game), dealer(game)]).split()
    assert len(on_table) == len(set(on_table)) > 9
    assert len(game.round.hands) == 4
    assert game.round.net == sum(hand.net for hand in game.round.hands)
    assert events[-1] == Shuffled(52)


def test_deal_and_stand_over_and_over_make_one_round():
    game = played("TS 9D TH 9C")
    with pytest.raises(IllegalAction, match="a round is in play"):
        game.act(Action.DEAL)
    game.act(Action.STAND)
    with pytest.raises(IllegalAction, match="no round is in play"):
        game.act(Action.STAND)
    assert game.bankroll == 1100


def test_the_hole_card_turns_after_a_surrender():
    game = played("TS TD 6H 2C", "surrender", Rules(surrender=True))
    assert (dealer(game), game.round.net) == ("TD 2C", -50)
