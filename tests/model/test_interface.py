"""Whatever is listed here is promised to other programs."""

import doctest
import inspect
from fractions import Fraction
from pathlib import Path

import pytest

from openjack import model
from openjack.model import Action, Game, IllegalAction, Rules
from tests.support.playing import played

PAGE = Path(__file__).parents[2] / "docs" / "python.md"
RULES = {
    "decks": 6,
    "hit_soft_17": False,
    "surrender": False,
    "double_after_split": True,
    "blackjack_pays": Fraction(3, 2),
    "min_bet": 50,
    "bet_step": 50,
    "max_bet": None,
    "first_bet": 100,
    "cut": None,
    "double_on": "any",
    "max_hands": 4,
    "resplit_aces": False,
    "hit_split_aces": False,
    "hole_card": "peek",
    "early_surrender": "none",
    "charlie": None,
    "penetration": None,
    "max_spots": 1,
    "side_bets": (),
}


def public(thing):
    return " ".join(name for name in dir(thing) if not name.startswith("_"))


def test_the_public_names():
    game = played("TS 9D 8H TC")
    assert model.__all__ == ["Action", "Game", "IllegalAction", "Rules"]
    assert (
        public(game)
        == "act bankroll bet bets legal_actions round rules set_bet set_bets set_rules set_side_bet"
    )
    assert public(game.round) == "dealer hands insurance_net net side_net"
    assert public(game.round.hands[0]) == "cards net spot wager"
    assert public(game.round.dealer) == "cards"
    assert set(public(Rules()).split()) == {*RULES, "classic"}
    assert " ".join(Action) == "deal hit stand double split surrender insure decline"
    assert issubclass(IllegalAction, ValueError)
    assert type(game.legal_actions) is frozenset


@pytest.mark.parametrize(
    ("function", "signature"),
    [
        (Game, "(rules=None, bankroll=None, seed=None, cards=None)"),
        (Game.act, "(self, action)"),
        (Game.set_bet, "(self, bet)"),
        (Game.set_bets, "(self, bets)"),
        (Game.set_side_bet, "(self, name, amount, spot=0)"),
        (Game.set_rules, "(self, rules)"),
        (Rules, f"(*, {', '.join(f'{name}={value!r}' for name, value in RULES.items())})"),
        (Rules.classic, "()"),
    ],
)
def test_the_signatures(function, signature):
    parameters = inspect.signature(function).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == signature


def test_the_documented_examples():
    # A closing fence would be read as part of the output above it.
    text = PAGE.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0)
    result = doctest.DocTestRunner(verbose=False).run(examples)
    assert result.attempted > 0
    assert result.failed == 0
