"""Whatever is listed here is promised to other programs."""

import inspect
import subprocess
import sys

import numpy as np
import pytest

from openjack import coach
from openjack.coach import action_values, basic_action, count_action, house_edge, simulate
from openjack.model import Action, Rules

each_function = pytest.mark.parametrize("function", [action_values, basic_action, count_action])
FULL = [24] * 9 + [96]


def test_the_public_names():
    assert coach.__all__ == [
        "action_values",
        "basic_action",
        "count_action",
        "house_edge",
        "side_bet_edge",
        "simulate",
    ]


@pytest.mark.parametrize(
    ("function", "signature"),
    [
        (action_values, "(rules, hand, upcard, shoe=None, legal=None)"),
        (basic_action, "(rules, hand, upcard, legal=None)"),
        (count_action, "(rules, hand='T6', upcard='T', true_count=1, system='hi-lo', legal=None)"),
        (house_edge, "(rules)"),
        (
            simulate,
            "(rules, rounds, system='hi-lo', ramp=(1, 1, 2, 4, 6, 8), indices=0, seed=None)",
        ),
    ],
)
def test_the_signatures(function, signature):
    parameters = inspect.signature(function).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == signature


def test_it_needs_no_qt():
    check = "import sys, openjack.coach; sys.exit('PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


@each_function
@pytest.mark.parametrize(("hand", "upcard"), [("6t", "k"), ("10, 6", "10"), (" Q 6 ", " j")])
def test_ranks_are_read_as_people_write_them(function, hand, upcard):
    assert function(Rules(), hand, upcard) == function(Rules(), "T6", "T")


@pytest.mark.parametrize("shoe", [FULL, tuple(FULL), np.array(FULL, dtype=np.uint8)])
def test_no_shoe_is_a_full_one(shoe):
    assert action_values(Rules(), "88", "T", shoe) == action_values(Rules(), "88", "T")
    assert list(shoe) == [24] * 9 + [96]


@each_function
@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ({"rules": None}, "rules must be a Rules"),
        ({"hand": "TX"}, "rank 'X' in hand"),
        ({"hand": "16"}, "rank '1' in hand"),
        ({"hand": 16}, "hand must be text"),
        ({"hand": ""}, "hand must have at least two cards"),
        ({"hand": "10"}, "hand must have at least two cards"),
        ({"hand": "TT2"}, "hand 'TT2' is bust"),
        ({"rules": Rules(decks=1), "hand": "2222", "upcard": "2"}, "5 of rank 2.*shoe holds 4"),
        ({"upcard": "Z"}, "rank 'Z' in upcard"),
        ({"upcard": ""}, "upcard must be one rank"),
        ({"upcard": "T6"}, "upcard must be one rank"),
        ({"upcard": 10}, "upcard must be text"),
        ({"legal": set()}, "legal must be a collection"),
        ({"legal": Action.HIT}, "legal must be a collection"),
        ({"legal": 3}, "legal must be a collection"),
        ({"legal": ["fold"]}, "legal lists fold"),
        ({"legal": {Action.HIT, Action.INSURE}}, "legal lists insure"),
        ({"legal": {Action.SPLIT}}, "legal lists split"),
        ({"legal": {Action.SURRENDER}}, "legal lists surrender"),
        ({"hand": "235", "legal": {Action.DOUBLE}}, "legal lists double"),
        ({"hand": "777", "legal": {Action.HIT}}, "21 stands by itself"),
    ],
)
def test_an_impossible_argument_is_named(function, wrong, named):
    with pytest.raises(ValueError, match=named):
        function(**{"rules": Rules(), "hand": "T6", "upcard": "T", **wrong})


@pytest.mark.parametrize(
    ("shoe", "named"),
    [
        (FULL[1:], "shoe must be ten counts"),
        ([4] * 13, "shoe must be ten counts"),
        (312, "shoe must be ten counts"),
        (np.array(312), "shoe must be ten counts"),
        ("4444444444", "shoe must be ten counts"),
        (dict(enumerate(FULL)), "shoe must be ten counts"),
        *(([bad, *FULL[1:]], "shoe's count of rank A") for bad in (-1, 25, 2.5, "4", True, np.nan)),
        ([4] * 9 + [1], "2 of rank T.*shoe holds 1"),
        ([0, 0, 0, 0, 0, 1, 0, 0, 0, 2], "shoe has no hole card"),
        ([3, 0, 0, 0, 0, 1, 0, 0, 0, 2], "shoe makes a blackjack"),
    ],
)
def test_an_impossible_shoe_is_named(shoe, named):
    with pytest.raises(ValueError, match=named):
        action_values(Rules(), "T6", "T", shoe)


def test_the_house_edge_needs_rules():
    with pytest.raises(ValueError, match="rules must be a Rules"):
        house_edge(6)
