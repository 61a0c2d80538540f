import csv
from dataclasses import replace
from fractions import Fraction

import pytest

from openjack.coach import basic_action
from openjack.coach.chart import HandKind, cell, chart
from openjack.model import Action, Rules
from tests.support.reference import reference_file

HIT, STAND, DOUBLE, SPLIT = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT
SURRENDER = Action.SURRENDER
RANKS = "A23456789T"
CODES = {"U": SURRENDER, "P": SPLIT, "D": DOUBLE, "H": HIT, "S": STAND}


@pytest.mark.parametrize("hit_soft_17", [False, True])
@pytest.mark.parametrize("decks", [1, 4, 6, 8])
def test_every_reference_cell(decks, hit_soft_17):
    with reference_file("basic_strategy.csv").open(newline="") as file:
        table = ("1" if decks == 1 else "4-8", str(int(hit_soft_17)))
        rows = [row for row in csv.DictReader(file) if (row["decks"], row["h17"]) == table]
    assert len(rows) == 36
    derived = chart(Rules(decks=decks, hit_soft_17=hit_soft_17, surrender=True))
    for row in rows:
        kind = HandKind(row["kind"])
        number = RANKS.index(row["hand"][0]) + 1 if kind is HandKind.PAIR else int(row["hand"])
        for upcard, rank in enumerate(RANKS, start=1):
            listed = [CODES[letter] for letter in row[f"up_{rank}"].upper()]
            # A code leaves out a second-best double or surrender.
            heeded = {*listed, HIT, STAND}
            ranking = derived.ranking(kind, number, upcard)
            assert ranking[0] is listed[0], (row, rank)
            assert [each for each in ranking if each in heeded][: len(listed)] == listed, (
                row,
                rank,
            )


@pytest.mark.parametrize(
    ("hand", "upcard", "legal", "action"),
    [
        ("T6", "T", None, HIT),
        ("4444", "T", None, HIT),
        ("T2", "4", None, STAND),
        ("65", "T", None, DOUBLE),
        ("65", "T", {HIT, STAND}, HIT),
        ("A7", "6", None, DOUBLE),
        ("A7", "6", {HIT, STAND}, STAND),
        ("A34", "6", None, STAND),
        ("A6", "6", {HIT, STAND}, HIT),
        ("88", "6", None, SPLIT),
        ("88", "6", {HIT, STAND, DOUBLE}, STAND),
        ("88", "T", {HIT, STAND}, HIT),
        ("22", "6", {HIT, STAND, DOUBLE}, HIT),
        ("AA", "6", {HIT, STAND}, HIT),
        ("KT", "6", None, STAND),
        ("KT", "6", {HIT, STAND}, STAND),
        ("AK", "6", None, STAND),
        ("777", "T", {HIT, STAND}, STAND),
        ("T9", "6", {HIT}, HIT),
    ],
)
def test_the_standard_table(hand, upcard, legal, action):
    assert basic_action(Rules(), hand, upcard, legal) is action


@pytest.mark.parametrize(
    ("hand", "upcard", "standard", "change", "changed"),
    [
        ("66", "7", HIT, {"decks": 2}, SPLIT),
        ("65", "A", HIT, {"hit_soft_17": True}, DOUBLE),
        ("T6", "T", HIT, {"surrender": True}, SURRENDER),
        ("44", "5", SPLIT, {"double_after_split": False}, HIT),
    ],
)
def test_the_chart_follows_the_rules(hand, upcard, standard, change, changed):
    assert basic_action(Rules(), hand, upcard) is standard
    assert basic_action(replace(Rules(), **change), hand, upcard) is changed


def test_rules_that_do_not_matter_to_play_share_a_chart():
    assert chart(Rules(min_bet=5, blackjack_pays=Fraction(6, 5), cut=(9, 9))) is chart(Rules())


def test_a_ranking_holds_all_that_two_cards_may_do():
    ranking = chart(Rules(surrender=True)).ranking
    for kind, least in ((HandKind.HARD, 4), (HandKind.SOFT, 12)):
        for number in range(least, 21):
            assert sorted(ranking(kind, number, 10)) == [DOUBLE, HIT, STAND, SURRENDER]
        assert ranking(kind, 21, 10) == (STAND,)
    for card in range(1, 11):
        assert sorted(ranking(HandKind.PAIR, card, 10)) == [DOUBLE, HIT, SPLIT, STAND, SURRENDER]
    assert SURRENDER not in chart(Rules()).ranking(HandKind.HARD, 16, 10)


@pytest.mark.parametrize(("number", "upcard", "named"), [(3, 10, "hard 3"), (16, 11, "upcard")])
def test_a_cell_that_is_not_on_the_chart(number, upcard, named):
    with pytest.raises(ValueError, match=named):
        chart(Rules()).ranking(HandKind.HARD, number, upcard)


@pytest.mark.parametrize(
    ("hand", "can_split", "expected"),
    [
        ("AA", True, ("pair", 1)),
        ("AA", False, ("soft", 12)),
        ("22", False, ("hard", 4)),
        ("KT", True, ("pair", 10)),
        ("T6", True, ("hard", 16)),
        ("444", True, ("hard", 12)),
        ("5AA5", False, ("hard", 12)),
        ("A24", False, ("soft", 17)),
    ],
)
def test_a_hand_finds_its_row(hand, can_split, expected):
    assert cell(hand, can_split) == expected
