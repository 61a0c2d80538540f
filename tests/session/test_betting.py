"""Placing, changing and taking back stakes, with no window."""

import random
from fractions import Fraction

import pytest

from openjack.model.stakes import fault_in
from openjack.session.commands import AddChip, Betting, PressSpot, SetBet, SetSideBet, StepBet
from openjack.session.tables import TableName
from openjack.session.view import Mode
from openjack.text import spoken
from openjack.text.betting import why_not_bet, why_not_side_bet
from tests.support.hosting import Hosted
from tests.support.stored_files import LOSS


def chip(value):
    return AddChip(Fraction(value))


def side(stake, spot=0, name="21+3"):
    return SetSideBet(name, Fraction(stake), spot)


def at_the_strip(cards=None, **options):
    """With 2,000 chips, and bets from 15 to 2,000 in steps of 5."""
    return Hosted.playing(cards, table=TableName.STRIP, **options)


ADD, CLEAR, DOUBLE, UNDO = Betting.ADD_SPOT, Betting.CLEAR, Betting.DOUBLE, Betting.UNDO


@pytest.mark.parametrize(
    ("commands", "bets", "side_bets", "chosen"),
    [
        ([CLEAR, chip(500)], [500], [], 0),
        ([CLEAR, chip(5)], [15], [], 0),
        ([CLEAR, StepBet(1)], [15], [], 0),
        ([chip(100), DOUBLE], [230], [], 0),
        ([chip(100), PressSpot(0)], [110], [], 0),
        ([CLEAR, chip(100), chip(25), Betting.TAKE_CHIP], [100], [], 0),
        ([Betting.TAKE_CHIP], [], [], 0),
        ([chip(25), ADD, chip(5)], [40, 45], [], 1),
        ([side(5), PressSpot(-1), chip(5)], [20, 15], [(1, 5)], 0),
        ([ADD, PressSpot(0), chip(5)], [20, 15], [], 0),
        (
            [ADD, ADD, Betting.NEXT_SPOT, Betting.PREVIOUS_SPOT, Betting.PREVIOUS_SPOT],
            [15] * 3,
            [],
            1,
        ),
        (
            [side(1), ADD, side(2, 1), ADD, side(3, 2), PressSpot(1), PressSpot(1)],
            [15, 15],
            [(0, 1), (1, 3)],
            1,
        ),
        ([side(4), ADD, DOUBLE], [30, 30], [(0, 8)], 1),
        ([chip(25), side(40), Betting.MINIMUM], [15], [(0, 15)], 0),
        ([SetBet(Fraction(1500)), ADD], [1500, 15], [], 1),
        ([side(5), chip(25), ADD, CLEAR, UNDO], [40, 40], [(0, 5)], 1),
        ([side(5), chip(25), ADD, PressSpot(0), UNDO, UNDO], [15], [(0, 5)], 0),
    ],
)
def test_what_the_commands_stake(commands, bets, side_bets, chosen):
    hosted = at_the_strip().do(*commands)
    stakes = hosted.state.stakes
    assert list(stakes.bets) == bets and hosted.state.chosen_spot == chosen
    assert [(each.spot, each.stake) for each in stakes.side_bets] == side_bets


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        ([CLEAR, "deal"], "Place a bet first"),
        ([UNDO], "There is no change of the bet to undo"),
        ([ADD, ADD, ADD], "This table allows 3 spots at most"),
        ([SetBet(Fraction(1990)), ADD], "Not enough chips for another spot"),
        ([SetBet(Fraction(1200)), ADD, DOUBLE], "Not enough chips to raise the bet"),
        ([Betting.NEXT_SPOT], "You have only one spot"),
        (["deal", CLEAR], "The bet can be changed after this round"),
    ],
)
def test_a_command_that_would_do_nothing_says_why(commands, reason):
    assert at_the_strip(LOSS).do(*commands).status == reason


def test_undo_does_not_reach_back_past_a_deal():
    hosted = at_the_strip(LOSS).do(chip(100), "deal", "stand", UNDO)
    assert hosted.game.bets == (115,)


def test_whatever_is_pressed_deal_stakes_what_the_table_shows():
    chance, hosted = random.Random(1), at_the_strip()
    commands = [*Betting, *map(chip, (5, 500)), *map(PressSpot, range(-1, 4)), StepBet(-1)]
    commands += [side(stake, spot) for stake in (0, 20) for spot in range(3)]
    dealt = set()
    for _ in range(150):
        state = hosted.do(*chance.choices(commands, k=4)).state
        if state.stakes.bets:
            assert not fault_in(state.stakes, state.rules, state.bankroll, 3)
            hosted.do("deal")
            assert hosted.game.record.stakes == state.stakes
            dealt.add(len(state.stakes.bets))
            while hosted.state.deciding:
                hosted.do(min(hosted.state.legal))
    assert dealt == {1, 2, 3}


def test_going_all_in_is_said_however_it_comes_about():
    hosted = Hosted.playing(LOSS).do(chip(5000))
    assert hosted.status == "All in: this stakes every chip you have"
    assert spoken.announcement(hosted.state, hosted.state).startswith("All in")
    assert hosted.do(SetBet(Fraction(500))).status == "Place your bet, then deal"
    assert hosted.do("deal", "stand").status.startswith("All in")
    lowered = Hosted.playing(LOSS).do(SetBet(Fraction(700)), "deal", "stand")
    assert lowered.status == "The bet has moved to 300. You are all in"


def test_a_double_that_takes_the_last_chips_is_told_before_it_is_made():
    hosted = Hosted.playing("6S 6D 5H TC").do(SetBet(Fraction(500)), "deal")
    assert hosted.status == "Your move  ·  To double is to go all in"
    said = (
        spoken.announcement(hosted.state, hosted.state, mode) for mode in (Mode.PLAY, Mode.DRILL)
    )
    assert ["all in" in each for each in said] == [True, False]


@pytest.mark.parametrize(
    ("amount", "reason"),
    [
        (None, "Type a whole number of chips, such as 15."),
        (10, "The minimum bet is 15."),
        (2005, "The maximum bet is 2,000."),
        (1990, "You have chips for 1,985 at most."),
        (37, "Bets go up in steps of 5: try 35 or 40."),
        (1985, ""),
    ],
)
def test_why_a_typed_bet_is_refused(amount, reason):
    assert why_not_bet(amount, at_the_strip().do(ADD).state) == reason


def test_why_a_typed_side_bet_is_refused():
    state = at_the_strip().do(SetBet(Fraction(1980))).state
    reasons = [why_not_side_bet(amount, "21+3", 0, state) for amount in (20, 21, 1981)]
    assert reasons == [
        "",
        "You have chips for 20 at most.",
        "A side bet can be at most the spot’s bet, 1,980.",
    ]
