"""Risk, the fan and the best ramp, against bankrolls and ramps that are tried one by one."""

import math
import random
from itertools import combinations_with_replacement

import numpy as np
import pytest

from openjack.coach.best_ramp import best_ramp
from openjack.coach.count_sums import Sums, rounds_a_shoe
from openjack.coach.counting import HI_LO
from openjack.coach.forecast import Outlook, outlook_of
from openjack.model import Rules
from tests.support.simulating import NumberedShoes, rounds_of

PLAYERS, ROUNDS, RAMP = 1000, 6000, HI_LO.ramp(decks=1)
# A game so good that within these rounds a player is either broke or past all danger.
GOOD = Rules(decks=1, penetration=0.75, charlie=5, early_surrender="all")


@pytest.fixture(scope="module")
def played():
    """The bet and the net of rounds in the order dealt, and the outlook that they give."""
    _, counts, nets = rounds_of(GOOD, HI_LO, (), NumberedShoes(GOOD, PLAYERS * ROUNDS // 7))
    counts, nets = counts[: PLAYERS * ROUNDS].clip(0, 5), nets[: PLAYERS * ROUNDS]
    columns = (np.bincount(counts, nets**power) for power in (0, 1, 2, 4))
    outlook = outlook_of(dict(enumerate(map(Sums, *columns))), RAMP, rounds_a_shoe(GOOD))
    return np.take([*RAMP.values()], counts), nets, outlook


def bankrolls(won, bankroll):
    """Each player's after each round. One that has reached nothing stays there."""
    paths = bankroll + won.reshape(PLAYERS, ROUNDS).cumsum(axis=1)
    return np.where(np.minimum.accumulate(paths, axis=1) > 0, paths, 0)


def assert_share(flags, expected):
    # A round can take a bankroll past nothing, which the formulas leave out: hence the 0.01.
    error = math.sqrt(expected * (1 - expected) / len(flags))
    assert flags.mean() == pytest.approx(expected, abs=3 * error + 0.01)


@pytest.mark.parametrize("bankroll", [60, 150])
def test_the_risk_is_the_share_of_players_who_go_broke(played, bankroll):
    bets, nets, outlook = played
    risk = outlook.risk(bankroll)
    assert 0.05 < risk < 0.5
    assert_share(bankrolls(nets * bets, bankroll)[:, -1] == 0, risk)
    assert outlook.bankroll_for(risk) == pytest.approx(bankroll)


@pytest.mark.parametrize("cost", [0, 0.08], ids=["winning", "losing"])
def test_the_fan_has_the_right_shares_of_players_under_its_lines(played, cost):
    bets, nets, outlook = played
    paths = bankrolls((nets - cost) * bets, 130)
    outlook = outlook.less(cost, 0)
    assert (outlook.win > 0) == (not cost)
    for rounds in (200, 1000, ROUNDS):
        ends, broke = paths[:, rounds - 1], outlook.chance_of_at_most(0, 130, rounds)
        assert_share(ends == 0, broke)
        for share in (0.05, 0.25, 0.5, 0.75, 0.95):
            assert_share(ends <= outlook.bankroll_after(rounds, 130, share), max(share, broke))


def test_the_uncertainties_are_the_spread_between_players(played):
    bets, nets, outlook = played
    won, more = (nets * bets).reshape(PLAYERS, ROUNDS), math.sqrt(PLAYERS)
    assert outlook.win_error * more == pytest.approx(won.mean(axis=1).std(), rel=0.1)
    assert 1 < outlook.swing_error * more / won.std(axis=1).std() < 1.6


def test_with_no_edge_ruin_is_certain_and_no_figure_overflows():
    losing = Outlook(100, -2.0, 0.01, 115, 0.1)
    assert (losing.risk(10**9), losing.n0, losing.score) == (1, math.inf, 0)
    assert losing.bankroll_for(0.05) == math.inf
    assert losing.bankroll_after(10**6, 10**9, 0.5) == pytest.approx(10**9 - 2 * 10**6)
    assert losing.chance_of_at_most(0, 10**7, 5 * 10**6) == pytest.approx(0.505, abs=0.002)


@pytest.mark.parametrize("seed", range(25))
def test_no_ramp_is_better_than_the_best(seed):
    chance = random.Random(seed)
    bets, spread = [5, 10, 15, 25, 40, 60, 100], chance.choice([2, 6, 12])
    bankroll, base = chance.choice([500, 10_000, 30_000, 10**6]), chance.uniform(-0.016, -0.004)
    steps = [
        Sums(rounds, rounds * (base + 0.007 * place), 1.3 * rounds)
        for place, rounds in enumerate([7000, 1200, 700, 400, 200, 300])
    ]

    def rank(places):
        outlook = outlook_of(dict(enumerate(steps)), dict(enumerate(bets[at] for at in places)), 1)
        risk = outlook.risk(bankroll)
        return (True, outlook.win) if risk <= 0.05 else (False, -risk)

    every = combinations_with_replacement(range(len(bets)), len(steps))
    best = max((each for each in every if bets[each[-1]] <= spread * bets[each[0]]), key=rank)
    wanted = None if rank(best) == (False, -1) else best
    assert best_ramp(steps, bets, spread, bankroll, 0.05) == wanted
