"""What happens between rounds, and what bad arguments are told."""

from decimal import Decimal
from fractions import Fraction

import pytest

from openjack.model import Action, Game, IllegalAction, Rules
from openjack.model.cards import full_counts
from openjack.model.events import (
    BankrollReset,
    BetChanged,
    RoundEnded,
    RulesChanged,
    ShoeChanged,
    TableCleared,
)
from openjack.model.recorded_game import RecordedGame
from openjack.model.stakes import lone_bet
from tests.support.playing import dealer, hands, play, played, visible_state

LOSS = "TS 9D 8H TC"
CLASSIC = Rules.classic()


@pytest.mark.parametrize(
    ("arguments", "bankroll", "bet"),
    [
        ({}, 1000, 100),
        ({"rules": CLASSIC}, 1000, 10),
        ({"bankroll": 99.5}, 99.5, 50),
        ({"rules": Rules(min_bet=5000)}, 5000, 5000),
    ],
)
def test_a_new_game(arguments, bankroll, bet):
    game = Game(**arguments)
    assert visible_state(game)[1:] == (bankroll, bet, {Action.DEAL}, None)


@pytest.mark.parametrize(
    "cards", ["8s, 10d,8h 7c", "8♠ 10♦ 8♥ 7♣", "8♠\ufe0f T♢ 8♡ 7♧", " 8S\tTD\n8H 7C "]
)
def test_cards_can_be_written_in_several_ways(cards):
    game = played(cards, "stand")
    assert (hands(game), dealer(game)) == (["8S 8H"], "TD 7C")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "classic"}, "rules .* 'classic'"),
        ({"bankroll": 49}, "bankroll 49 is below the minimum bet, 50"),
        ({"bankroll": "1000"}, "bankroll .* '1000'"),
        ({"bankroll": float("inf")}, "bankroll .* inf"),
        ({"seed": "x"}, "seed .* 'x'"),
        ({"seed": 1.5}, "seed .* 1.5"),
        ({"cards": "8S ZZ"}, "unknown card 'ZZ'"),
        ({"cards": "1S"}, "unknown card '1S'"),
        ({"cards": ["8S"]}, "cards must be text"),
        ({"cards": 0}, "cards must be text"),
        ({"cards": "AS " * 7}, "AS is listed 7 times, but the shoe holds 6"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**arguments)


@pytest.mark.parametrize(
    ("method", "argument", "error", "cause"),
    [
        (Game.act, "fold", IllegalAction, "unknown action 'fold'"),
        (Game.set_rules, None, ValueError, "rules must be a Rules"),
        (Game.set_bet, 105, ValueError, "maximum is 100"),
        (Game.set_bet, 7.5, ValueError, "steps of 5"),
        (Game.set_bet, "10", ValueError, "bet must be a finite number"),
        (Game.set_bet, True, ValueError, "bet must be a finite number"),
    ],
)
def test_a_bad_call_names_the_cause_and_changes_nothing(method, argument, error, cause):
    game = Game(CLASSIC)
    with pytest.raises(error, match=cause):
        method(game, argument)
    assert visible_state(game) == visible_state(Game(CLASSIC))


@pytest.mark.parametrize("bet", [1000, 1000.0, Fraction(1000), Decimal("1000.00")])
def test_a_bet_can_be_any_kind_of_number(bet):
    game = Game()
    game.set_bet(bet)
    assert (game.bet, type(game.bet)) == (1000, Fraction)


def test_the_bet_is_fixed_during_a_round():
    with pytest.raises(ValueError, match="a round is in play"):
        played(LOSS).set_bet(50)


def test_a_huge_bankroll_stays_exact():
    assert played("AS 9D KH 9C", "", CLASSIC, 10**20, 5).bankroll - 10**20 == 7.5


@pytest.mark.parametrize(
    ("bankroll", "aftermath"),
    [
        (600, []),
        (575, [BetChanged(lone_bet(250), forced=True)]),
        (350, [BetChanged(lone_bet(50), forced=True)]),
        (349, [BankrollReset(1000, lone_bet(100), 49)]),
    ],
)
def test_after_a_loss_the_bet_is_lowered_or_the_bankroll_reset(bankroll, aftermath):
    game = Game(bankroll=bankroll, cards=LOSS)
    game.set_bet(300)
    happened = play(game, "stand")
    assert happened[happened.index(RoundEnded(-300)) + 1 :] == aftermath
    assert game.round.net == -300


def test_new_rules_wait_for_the_next_round():
    game, new = played("TS 6D 8H AC 4S"), Rules(hit_soft_17=True, surrender=True)
    before = visible_state(game)
    game.set_rules(new)
    assert visible_state(game) == before
    assert game.act(Action.STAND)[-2:] == (RoundEnded(100), RulesChanged(new))
    assert game.rules == new


@pytest.mark.parametrize(
    ("old", "bankroll", "bet", "new", "aftermath", "bankroll_after"),
    [
        (Rules(), 700, 500, CLASSIC, [BetChanged(lone_bet(100), forced=True)], 700),
        (Rules(), 700, 50, CLASSIC, [], 700),
        (CLASSIC, 700, 10, Rules(), [BetChanged(lone_bet(50), forced=True)], 700),
        (CLASSIC, 700, 95, Rules(), [BetChanged(lone_bet(50), forced=True)], 700),
        (CLASSIC, 45, 10, Rules(), [BankrollReset(1000, lone_bet(100), 45)], 1000),
    ],
)
def test_changing_table(old, bankroll, bet, new, aftermath, bankroll_after):
    game = RecordedGame(old, bankroll)
    game.set_bet(bet)
    shoe = ShoeChanged(full_counts(new.decks))
    assert game.change_table(new, 0) == (RulesChanged(new), *aftermath, shoe, TableCleared())
    assert game.bankroll == bankroll_after
