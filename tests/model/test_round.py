"""The rules of a round that need no reference file to check."""

from fractions import Fraction

import pytest

from openjack.model import Action, Game, IllegalAction, Rules, events
from openjack.model.hands import Outcome
from tests.support.playing import dealer, hands, play, played

SURRENDER = Rules(surrender=True)


@pytest.mark.parametrize(
    ("cards", "actions", "outcome", "net"),
    [
        ("AS 9D KH 9C", "", Outcome.BLACKJACK, 150),
        ("AS KD KH AC", "", Outcome.PUSH, 0),
        ("AS AD KH 9C", "insure", Outcome.EVEN_MONEY, 100),
        ("AS AD KH 9C", "decline", Outcome.BLACKJACK, 150),
        ("TS 6D 2H TC KS", "stand", Outcome.WIN, 100),
        ("TS 9D 9H TC", "stand", Outcome.PUSH, 0),
        ("TS 9D 8H TC", "stand", Outcome.LOSE, -100),
        ("AS 9D 5H TC 5C", "hit", Outcome.WIN, 100),
        ("6S 9D 5H TC 9C", "double", Outcome.WIN, 200),
        ("6S 9D 5H TC 2C", "double", Outcome.LOSE, -200),
        ("TS 9D 5H TC 9C", "double", Outcome.BUST, -200),
        ("TS AD 6H 9C", "decline surrender", Outcome.SURRENDER, -50),
    ],
)
def test_each_outcome_and_its_payout(cards, actions, outcome, net):
    game = Game(SURRENDER, cards=cards)
    *_, last = happened = play(game, actions)
    assert events.HandSettled(0, outcome, net, 1000 + net) in happened
    assert (last, game.bankroll) == (events.RoundEnded(net), 1000 + net)


def test_six_to_five_is_exact():
    rules = Rules(blackjack_pays=1.2, min_bet=1, bet_step=1)
    assert played("AS 9D KH 9C", rules=rules, bet=3).round.net == Fraction(18, 5)


@pytest.mark.parametrize(
    ("rules", "bankroll", "cards", "actions", "refused", "reason"),
    [
        (Rules(), 1000, "TS AD 6H 9C", "", "hit", "taken or declined first"),
        (Rules(), 1000, "TS KD 6H 9C", "", "insure", "not on offer"),
        (Rules(), 149, "TS AD 6H 9C", "", "insure", "not enough chips"),
        (Rules(), 199, "8S 9D 8H 9C", "", "split", "not enough chips"),
        (Rules(), 1000, "TS 9D 9H 9C", "", "split", "not of equal value"),
        (Rules(), 1000, "KS 9D TH 9C QS JS KH", "split split split", "split", "as many hands"),
        (Rules(), 1000, "TS 9D 6H 9C", "", "surrender", "not allow surrender"),
        (SURRENDER, 1000, "TS 9D 2H 9C 2C", "hit", "surrender", "more than two cards"),
        (SURRENDER, 1000, "8S 9D 8H 9C 7C", "split", "surrender", "after a split"),
        (Rules(double_after_split=False), 1000, "8S 9D 8H 9C 3C", "split", "double", "a split"),
    ],
)
def test_a_refusal_gives_its_reason(rules, bankroll, cards, actions, refused, reason):
    game = played(cards, actions, rules, bankroll)
    with pytest.raises(IllegalAction, match=f"cannot {refused}: .*{reason}"):
        game.act(Action(refused))


@pytest.mark.parametrize(
    ("rules", "bankroll", "cards", "actions", "legal"),
    [
        (Rules(), 150, "TS AD 6H 9C", "", "insure"),
        (Rules(), 100, "AS AD KH 9C", "", "insure"),
        (Rules(), 200, "8S 9D 8H 9C", "", "split"),
        (Rules(), 300, "8S 9D 8H 9C 3C", "split", "double"),
        (Rules(double_after_split=False), 200, "8S 9D 3H 9C", "", "double"),
    ],
)
def test_the_last_chips_can_be_staked(rules, bankroll, cards, actions, legal):
    assert legal in played(cards, actions, rules, bankroll).legal_actions


def test_a_split_hand_goes_next_and_waits_for_its_second_card():
    game = played("8S 9D 8H 9C 8D 2C", "split split")
    assert hands(game) == ["8S 2C", "8D", "8H"]


def test_split_aces_get_one_card_each():
    game = played("AS 9D AH 9C AD 2C", "split")
    assert (hands(game), game.round.net) == (["AS AD", "AH 2C"], -200)


def test_a_bust_hand_is_settled_as_it_busts():
    game = played("8S 6D 8H TC TS TH 9C", "split hit")
    assert [hand.net for hand in game.round.hands] == [-100, None]
    assert (game.round.net, dealer(game), game.bankroll) == (None, "6D", 800)


def test_the_dealer_does_not_draw_against_dead_hands():
    assert dealer(played("TS 6D 6H 2C KS", "hit")) == "6D 2C"


@pytest.mark.parametrize(
    ("cards", "actions", "net"),
    [
        ("TS 9D 6H 9C", "", 0),
        ("TS AD 6H 9C", "", None),
        ("TS AD 6H 9C", "decline", 0),
        ("TS AD 6H 9C", "insure", -50),
        ("AS AD KH KC", "insure", 0),
    ],
)
def test_insurance_net_is_none_only_while_the_offer_is_open(cards, actions, net):
    assert played(cards, actions).round.insurance_net == net


def test_events_come_in_the_order_in_which_they_are_seen():
    happened = play(Game(cards="TS AD 9H KC"), "insure")
    assert [type(event) for event in happened] == [
        events.RoundStarted,
        events.Shuffled,
        *[events.CardDealt] * 4,
        events.DecisionDue,
        events.InsuranceTaken,
        events.DealerPeeked,
        events.HoleTurned,
        events.InsuranceSettled,
        events.HandSettled,
        events.RoundEnded,
    ]
