"""The named tables, a player's copies, and what sitting down does to the game."""

from fractions import Fraction

import pytest

from openjack.layout.chip_rack import chip_rack
from openjack.model import Rules
from openjack.model.rules import legal_bet
from openjack.session.settings import Coaching, Settings, TooManyTables
from openjack.session.tables import (
    BUILT_IN,
    MOST_COPIES,
    LimitFault,
    Limits,
    TableName,
    fault_in_limits,
    named,
)
from tests.support.hosting import Hosted

# Decks, share dealt, least and greatest bet, bankroll, and the other rules.
NAMED = {
    "Las Vegas Strip": (6, 0.75, 15, 2000, 2000, "hit_soft_17 surrender resplit_aces", {}),
    "Downtown": (2, 0.65, 10, 1000, 1000, "hit_soft_17", {}),
    "Reno": (
        1,
        0.6,
        5,
        500,
        500,
        "hit_soft_17",
        {"double_on": "10-11", "double_after_split": False},
    ),
    "Atlantic City": (8, 0.75, 25, 5000, 2500, "surrender", {}),
    "London": (6, 0.75, 10, 1000, 1000, "", {"hole_card": "none"}),
    "Monte Carlo": (6, 0.75, 50, 5000, 5000, "", {"hole_card": "none", "double_on": "9-11"}),
    "Macau": (
        6,
        0,
        100,
        10000,
        10000,
        "",
        {"hole_card": "original-bets", "early_surrender": "ten"},
    ),
    "Party pit": (8, 0, 5, 500, 500, "hit_soft_17", {"blackjack_pays": Fraction(6, 5)}),
}
SEATS = {
    "Las Vegas Strip": (3, "perfect_pairs 21+3"),
    "Downtown": (2, "lucky_ladies"),
    "Reno": (2, ""),
    "Atlantic City": (3, "21+3"),
    "London": (3, "perfect_pairs 21+3"),
    "Monte Carlo": (3, ""),
    "Macau": (3, "perfect_pairs"),
    "Party pit": (3, "perfect_pairs 21+3 lucky_ladies"),
}


@pytest.mark.parametrize("name", NAMED)
def test_a_new_game_at_each_named_table(name):
    decks, dealt, least, most, bankroll, switches, others = NAMED[name]
    game = Hosted.playing(table=named(BUILT_IN, name).id).game
    limits = {"min_bet": least, "max_bet": most, "bet_step": 5, "first_bet": least}
    others = others | dict.fromkeys(switches.split(), True)
    others = others | {"max_spots": SEATS[name][0], "side_bets": SEATS[name][1].split()}
    assert game.company == 0
    assert game.rules == Rules(decks=decks, penetration=dealt, **limits, **others)
    assert (game.bankroll, game.bet) == (bankroll, least)


@pytest.mark.parametrize("typed", ["LAS VEGAS STRIP", " las  vegas strip ", "las-vegas-strip"])
def test_a_table_is_found_however_its_name_is_typed(typed):
    assert named(BUILT_IN, typed).id == TableName.STRIP


def test_sitting_down_keeps_the_bankroll_and_going_broke_refills_to_the_tables():
    hosted = Hosted.playing("TS 9D 8H TC " * 2).do("deal", "stand")
    hosted.settings.change("table", TableName.ATLANTIC_CITY)
    hosted.settle()
    assert (hosted.game.bankroll, hosted.state.bet) == (900, 25)
    hosted.game.set_next_shoe(1, "TS 9D 8H TC")
    hosted.game.set_bet(900)
    assert hosted.do("deal", "stand").state.bankroll == 2500


def test_the_coachs_remark_does_not_hide_a_new_shoe():
    cards = " ".join([*(rank + suit for rank in "TJQK9" for suit in "SHDC"), "AS 8S 8H AD"])
    options = {"decks": 1, "penetration": 0.5, "coach": Coaching.AFTER_MISTAKES}
    hosted = Hosted.playing(f"{cards} 2S 7D 3H AC", **options).do(*["deal", "stand"] * 7)
    assert hosted.status.startswith("Hit was better")
    assert hosted.status.endswith("  ·  A new shoe")


def test_copies_get_names_of_their_own_up_to_the_limit():
    settings = Settings()
    for _ in range(MOST_COPIES):
        settings = settings.with_copy(settings.new_copy(settings.tables[-1]))
    assert [copy.name for copy in settings.copies] == [f"Party pit {n}" for n in range(2, 52)]
    with pytest.raises(TooManyTables):
        settings.new_copy(BUILT_IN[0])


@pytest.mark.parametrize(
    ("limits", "fault"),
    [
        (Limits(1, 1, 1, 1), None),
        (Limits(10**9, None, 10**9, 10**12), None),
        (Limits(0, None, 5, 100), ("min_bet", LimitFault.TOO_SMALL)),
        (Limits(10, 9, 5, 100), ("max_bet", LimitFault.BELOW_MINIMUM)),
        (Limits(10, 10**9 + 1, 5, 100), ("max_bet", LimitFault.TOO_LARGE)),
        (Limits(10, None, 0, 100), ("bet_step", LimitFault.TOO_SMALL)),
        (Limits(10, None, 5, 9), ("bankroll", LimitFault.BELOW_MINIMUM)),
        (Limits(10, None, 5, 10**12 + 1), ("bankroll", LimitFault.TOO_LARGE)),
    ],
)
def test_impossible_limits(limits, fault):
    assert fault_in_limits(limits) == fault


@pytest.mark.parametrize("step", [1, 2, 3, 5, 7, 10, 25, 40, 50, 1000, 12345, 10**9])
@pytest.mark.parametrize("least", [1, 7, 15, 100, 10**6])
def test_every_chip_keeps_the_bet_on_the_tables_steps(least, step):
    for most in (None, least, least + step, 200 * (least + step)):
        rules = Rules(min_bet=least, max_bet=most, bet_step=step)
        rack = chip_rack(rules)
        assert rack == sorted(set(rack)) and len(rack) <= 4
        assert bool(rack) == (most != least)
        assert all(chip % step == 0 and chip <= (most or chip) for chip in rack)
        assert not rack or legal_bet(rules, Fraction(least + rack[0])) > least


@pytest.mark.parametrize(
    ("table", "rack"),
    [
        ("standard", [50, 100, 500, 1000]),
        ("reno", [5, 25, 100, 500]),
        ("macau", [25, 100, 500, 1000]),
    ],
)
def test_the_chips_at_some_tables(table, rack):
    assert chip_rack(Settings().table_with(table).rules) == rack
