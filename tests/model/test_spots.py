"""A round of several spots, and the views through which a round is seen."""

import copy
from fractions import Fraction
from functools import reduce

import pytest

from openjack.model import Action, Game, Rules, events
from openjack.model.cards import encode_cards, parse_cards
from openjack.model.round import Dealer
from openjack.model.shoe import Shoe
from openjack.model.stakes import Stakes
from openjack.model.table_state import TableState
from tests.support.playing import played


def two_spots(cards, actions=""):
    """With bets of 100 and 50. Gives the dealer, the events and the table that they fold into."""
    shoe, bets = Shoe(list(parse_cards(cards)), None, 0, 0), Stakes((Fraction(100), Fraction(50)))
    dealer = Dealer(Rules(surrender=True), shoe, Fraction(1000), bets)
    happened = [dealer.opening, *dealer.deal()]
    for action in map(Action, actions.split()):
        assert not dealer.refusal(action)
        happened += dealer.play(action)
    return (
        dealer,
        happened,
        reduce(TableState.after, happened, TableState.opening(Rules(), 0, bets)),
    )


@pytest.mark.parametrize(
    ("cards", "actions", "hands", "net"),
    [
        ("TS 9S 7D TH 7H TC", "stand stand", {"TS TH": 100, "9S 7H": -50}, 50),
        ("AS 9S 7D KH 9H TC", "stand", {"AS KH": 150, "9S 9H": 50}, 200),
        ("9S AS 7D 7H KH TC", "surrender", {"9S 7H": -50, "AS KH": 75}, 25),
        ("9S TS 7D 7H 6H TC KD", "hit surrender", {"9S 7H KD": -100, "TS 6H": -25}, -125),
        ("AS TS AD KH 9H KC", "insure insure", {"AS KH": 100, "TS 9H": -50}, 100),
        ("9S TS AD 9H 9C 6C", "insure decline stand stand", {"9S 9H": 100, "TS 9C": 50}, 100),
        (
            "8S AS 7D 8H 5H TC TH 9H 5D",
            "split stand stand double",
            {"8S TH": 100, "8H 9H": 0, "AS 5H 5D": 100},
            200,
        ),
    ],
)
def test_each_spot_is_played_and_paid_by_itself(cards, actions, hands, net):
    dealer, _, table = two_spots(cards, actions)
    for shown in (dealer.round, table):
        assert {encode_cards(hand.cards): hand.net for hand in shown.hands} == hands
    assert dealer.round.net == table.net == net
    assert dealer.bankroll == table.bankroll == 1000 + net


def test_two_hands_are_no_split_and_the_hole_card_need_not_be_the_fourth():
    _, _, table = two_spots("AS AH 7D KH 5H TC")
    assert [hand.is_blackjack for hand in table.hands] == [True, False]
    assert table.dealer_serials == (2, 5) and Action.SURRENDER in table.legal


def test_a_hand_keeps_its_id_when_a_split_moves_it_along():
    _, happened, table = two_spots("8S TS 7D 8H 9H TC 8D 2C 3C 4C", "split split stand stand stand")
    assert [hand.id for hand in table.hands] == [0, 3, 2, 1]
    asked = [event.hand for event in happened if isinstance(event, events.DecisionDue)]
    assert asked == [0, 0, 0, 3, 2, 1]


def test_a_round_and_its_hands_stay_live_while_they_are_held():
    game = played("8S 6D 8H TC 3D TD 9S 9H")
    round_, hand, dealer = game.round, game.round.hands[0], game.round.dealer
    for action in ("split", "double", "stand"):
        game.act(action)
    game.act("deal")
    assert (round_.net, hand.wager, hand.net, len(dealer.cards)) == (300, 200, 200, 3)
    assert round_.hands[0] is hand and game.round is not round_


def test_nothing_in_a_round_can_be_assigned():
    game = played("TS 9D TH 9C")
    for view, names in (
        (game.round, "hands dealer insurance_net net"),
        (game.round.hands[0], "wager cards net"),
        (game.round.dealer, "cards"),
    ):
        for name in names.split():
            with pytest.raises(AttributeError):
                setattr(view, name, 10**6)
    game.act("stand")
    assert game.bankroll == 1100


def test_hands_compare_and_print_by_what_they_show():
    one, other = (played("TS 9D TH 9C") for _ in range(2))
    assert (one.round.hands, one.round.dealer) == (other.round.hands, other.round.dealer)
    assert repr(one.round.dealer) == "DealerHand(cards=(Card(rank='9', suit='D'),))"
    assert repr(one.round.hands[0]).startswith("Hand(wager=Fraction(100, 1), cards=(")
    one.act("stand")
    assert one.round.hands != other.round.hands


def test_a_copy_of_a_game_has_a_round_of_its_own():
    game = Game(seed=1, cards="TS 9D TH 9C")
    game.act("deal")
    twin = copy.deepcopy(game)
    twin.act("stand")
    assert (game.round.net, twin.round.net, twin.round.hands[0].net) == (None, 100, 100)
