"""The simulator's copy of the rules, held to the real game round by round."""

import random
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from openjack.coach.chart import chart
from openjack.coach.counting import HI_LO, SYSTEMS
from openjack.coach.index_plays import IndexPlay, by_question, count_choice
from openjack.coach.indices import index_plays
from openjack.coach.simulator.shoes import Shoes
from openjack.coach.strategy import EVEN_MONEY, INSURANCE, UPCARDS, Situation, situation_of
from openjack.model import Action, Game, Rules, shoe
from openjack.model.cards import full_counts
from openjack.model.events import Shuffled
from openjack.model.table_state import TableState
from openjack.session.tables import BUILT_IN
from tests.support.random_rules import any_rules
from tests.support.simulating import GivenShoes, rounds_of


def real_shoes(rules, system, plays, rounds, seed):
    """Each shoe's cards as the game drew them, each one's cut, and every round's count and net."""
    game, known = Game(rules, bankroll=10**9, seed=seed), by_question(plays)
    state = TableState.opening(rules, game.bankroll, game._stakes, 0)
    cards, cuts, results, is_fresh = [], [], [], True
    while len(results) < rounds or not is_fresh:
        count, action = system.true_count(state.unseen), Action.DEAL
        while action:
            happened = game.act(action)
            for event in happened:
                state = state.after(event)
            action = None
            if game.round.net is None:
                asked = situation_of(state), state.legal, system.true_count(state.unseen)
                action = count_choice(known, rules, *asked, chart(rules).ranking).action
        if is_fresh:
            cards.append([])
            cuts.append(shoe.cards_behind_cut(rules, game._shoe.cut_depth))
        cards[-1] += [card.points for card in game._shoe.on_table]
        results.append((len(cards) - 1, count, float(game.round.net / game.bet)))
        is_fresh = isinstance(happened[-1], Shuffled)
    return cards, cuts, results


def assert_alike(rules, system, plays, rounds, seed=1):
    cards, cuts, real = real_shoes(rules, system, plays, rounds, seed)
    shoes = GivenShoes(rules, cards, cuts)
    assert list(zip(*rounds_of(rules, system, plays, shoes), strict=True)) == real
    assert not any(shoes.undealt)
    return cards


def reckless_plays(rules, chance):
    """Plays at random counts, which split, double, insure and draw far more than is wise."""
    insures = Action.INSURE, Action.DECLINE, Action.DECLINE
    plays = [IndexPlay(offer, chance.randint(-2, 1), *insures) for offer in (INSURANCE, EVEN_MONEY)]
    rows = [("pair", card) for card in UPCARDS]
    rows += [(kind, total) for kind in ("hard", "soft") for total in range(12, 20)]
    rows += [("hard", total) for total in range(5, 12)]
    for situation in (Situation(*row, upcard) for row in rows for upcard in UPCARDS):
        usual = chart(rules).ranking(*situation)[0]
        others = [Action.SPLIT] if situation.kind == "pair" else [Action.DOUBLE, Action.HIT]
        if (instead := chance.choice(others)) is not usual:
            plays.append(IndexPlay(situation, chance.randint(-4, 2), instead, usual, usual))
    return plays


@pytest.fixture
def clumped(monkeypatch):
    """Shuffles that leave like cards together, so that resplits and long hands are common."""
    fair = shoe.shuffle

    def shuffle(cards, source):
        fair(cards, source)
        for start in range(0, len(cards), 70):
            cards[start : start + 70] = sorted(
                cards[start : start + 70], key=lambda card: card.points + 2 * source.gauss()
            )[:: source.choice((1, -1))]

    monkeypatch.setattr(shoe, "shuffle", shuffle)


@pytest.mark.parametrize("table", BUILT_IN, ids=lambda table: table.id)
def test_every_round_nets_the_same_at_a_named_table(table):
    assert_alike(table.rules, HI_LO, index_plays(table.rules, HI_LO), 700)


@pytest.mark.usefixtures("clumped")
@pytest.mark.parametrize("seed", range(14))
def test_every_round_nets_the_same_under_random_rules(seed):
    chance, system = random.Random(seed), list(SYSTEMS.values())[seed % len(SYSTEMS)]
    rules = any_rules(chance)
    assert_alike(rules, system, reckless_plays(rules, chance), 600, seed)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(decks=1, penetration=0.9),
        Rules(decks=1, cut=(0, 3), hole_card="original-bets"),
        Rules(decks=1, cut=(0, 0), blackjack_pays=Fraction(7, 5)),
    ],
)
def test_a_shoe_that_runs_out_is_finished_from_its_discards(rules):
    plays = reckless_plays(rules, random.Random(1))
    cards = assert_alike(rules, SYSTEMS["halves"], plays, 500)
    assert sum(len(each) > 52 for each in cards) > 5


@pytest.mark.parametrize("decks", [1, 8])
def test_a_shoe_deals_all_its_cards_and_each_place_is_fair(decks):
    rules, full = replace(Rules(), decks=decks), np.array(full_counts(decks))
    shoes = Shoes(rules, 4000, np.random.default_rng(1))
    ranks = np.array([shoes.draw() for _ in range(full.sum())])[..., None] == np.arange(10)
    assert (ranks.sum(axis=0) == full).all()
    expected = 4000 * full / full.sum()
    chi_squared = ((ranks.sum(axis=1) - expected) ** 2 / expected).sum(axis=1)
    assert 8 < chi_squared.mean() < 10
    assert chi_squared.max() < 40


def test_a_range_of_cuts_is_drawn_evenly():
    cuts = Shoes(Rules.classic(), 27_000, np.random.default_rng(1)).behind_cut
    times = np.bincount(cuts)
    assert not times[:25].any()
    assert times[25:] == pytest.approx([1000] * 27, abs=130)
