"""Against the values of Eric Farmer's analyser."""

import csv

import pytest

from openjack.coach import action_values
from openjack.model import Action, Rules
from tests.support.reference import reference_file


def test_every_reference_hand():
    with reference_file("hand_values.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    for row in rows:
        rules = Rules(
            decks=int(row["decks"]),
            hit_soft_17=row["h17"] == "1",
            surrender=row["surrender"] == "1",
            double_after_split=row["das"] == "1",
            blackjack_pays=float(row["bj_pays"]),
        )
        expected = {
            Action(name): float(row[name]) for name in ("stand", "hit", "double") if row[name]
        }
        if row["split"]:
            expected[Action.SPLIT] = max(float(row["split"]), float(row["split_no_resplit"]))
        if rules.surrender and len(row["hand"]) == 2:
            expected[Action.SURRENDER] = -0.5
        shoe = [int(row[f"n_{rank}"]) for rank in "A23456789T"]
        values = action_values(rules, row["hand"], row["upcard"], shoe)
        assert values == pytest.approx(expected, abs=1e-9), row
