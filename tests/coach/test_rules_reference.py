"""The further house rules, against the results of Eric Farmer's and Hugues Hoppe's programs."""

import csv
from functools import cache

import pytest

from openjack.coach import action_values, house_edge
from openjack.coach.chart import chart
from openjack.model import Action, Rules
from tests.support.reference import reference_file

RANKS = "A23456789T"
CODES = {"P": Action.SPLIT, "D": Action.DOUBLE, "H": Action.HIT, "S": Action.STAND}
FIELDS = {"h17": "hit_soft_17", "das": "double_after_split", "bj_pays": "blackjack_pays"}
SWITCHES = ("hit_soft_17", "double_after_split", "surrender", "resplit_aces", "hit_split_aces")
READERS = {
    **dict.fromkeys(SWITCHES, "1".__eq__),
    **dict.fromkeys(("early_surrender", "double_on", "hole_card"), str),
    **dict.fromkeys(("decks", "max_hands"), int),
    "blackjack_pays": float,
    "charlie": lambda text: None if text == "none" else int(text),
}


def rows_with_rules(name):
    with reference_file(name).open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    for row in rows:
        cells = {FIELDS.get(column, column): text for column, text in row.items()}
        fields = {name: read(cells[name]) for name, read in READERS.items() if name in cells}
        yield row, Rules(**fields)


def test_every_edge():
    edge = cache(house_edge)
    for row, rules in rows_with_rules("rule_edges.csv"):
        expected = pytest.approx(float(row["house_edge"]), abs=float(row["tolerance"]))
        assert edge(rules) == expected, row


def test_every_value():
    for row, rules in rows_with_rules("rule_values.csv"):
        shoe = [int(row[f"n_{rank}"]) for rank in RANKS]
        values = action_values(rules, row["hand"], row["upcard"], shoe)
        expected = {
            Action(name): float(row[name]) for name in ("stand", "hit", "double") if row[name]
        }
        if row["split"]:
            expected[Action.SPLIT] = max(float(row["split"]), float(row["split_no_resplit"]))
        elif row["source"] == "hoppe":  # These rows give no split.
            values.pop(Action.SPLIT, None)
        if rules.surrender and len(row["hand"]) == 2:
            expected[Action.SURRENDER] = -0.5
        assert values == pytest.approx(expected, abs=1e-9), row


def test_every_cell():
    for row, rules in rows_with_rules("rule_charts.csv"):
        number = RANKS.index(row["hand"][0]) + 1 if row["kind"] == "pair" else int(row["hand"])
        for upcard, rank in enumerate(RANKS, start=1):
            listed = [CODES[letter] for letter in row[f"up_{rank}"].upper()]
            ranking = chart(rules).ranking(row["kind"], number, upcard)
            # A code leaves out a second-best double.
            heeded = [each for each in ranking if each in {*listed, Action.HIT, Action.STAND}]
            assert (ranking[0], heeded[: len(listed)]) == (listed[0], listed), (row, rank)
