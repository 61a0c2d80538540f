"""`simulate`, against another program's runs and against the solver."""

import math
import os
import pickle
import subprocess
import sys
import threading
from dataclasses import astuple, replace
from fractions import Fraction
from functools import cache, partial

import numpy as np
import pytest

from openjack.coach import house_edge, simulate
from openjack.coach.chart import chart
from openjack.coach.count_sums import added, run_of
from openjack.coach.counting import HI_LO, SYSTEMS
from openjack.coach.index_plays import IndexPlay
from openjack.coach.simulator import children, runs
from openjack.coach.simulator.batch import Batch
from openjack.coach.simulator.lookups import lookups
from openjack.coach.simulator.runs import Simulator
from openjack.coach.strategy import INSURANCE, Situation
from openjack.model import Action, Rules
from tests.support.reference import reference_rows

# Set it to 180000000 to match the reference runs' own length.
ROUNDS = int(os.environ.get("OPENJACK_SIMULATED_ROUNDS", "30000000"))
ONE_DECK = Rules(decks=1)


def published_plays(rules):
    for row in reference_rows("indices.csv"):
        above, below = (
            Action.DECLINE if row[side] == "play" else Action(row[side])
            for side in ("at_or_above", "below")
        )
        if row["kind"] == "insurance":
            yield IndexPlay(INSURANCE, int(row["index"]), above, below, below)
            continue
        upcard = {"A": 1, "T": 10}.get(row["upcard"]) or int(row["upcard"])
        situation = Situation(row["kind"], int(row["hand"].replace("TT", "10")), upcard)
        ranking = chart(rules).ranking(*situation)
        if above is Action.SURRENDER:
            by_chart = above if ranking[0] is above else below
        else:
            by_chart = min(above, below, key=ranking.index)
        yield IndexPlay(situation, int(row["index"]), above, below, by_chart)


@cache
def reference_sums(with_indices):
    rules = Rules(surrender=with_indices)
    plays = list(published_plays(rules)) if with_indices else []
    return list(Simulator(rules, HI_LO, plays).run(ROUNDS, seed=1))[-1]


def assert_agrees(run, row):
    error = math.hypot(run.standard_error, float(row["standard_error"]))
    assert run.win_per_round == pytest.approx(float(row["win_per_round"]), abs=4 * error)
    # No error is given for it, and the reference's own two programs differ by up to 0.15%.
    assert run.sd_per_round == pytest.approx(float(row["sd_per_round"]), rel=0.005, abs=4 * error)


def test_it_agrees_with_the_reference_runs_and_their_true_counts():
    rows, counts = reference_rows("counting_runs.csv"), reference_rows("true_counts.csv")
    assert (len(rows), len(counts)) == (4, 42)
    for row in rows:
        ramp = dict(enumerate(map(int, row["ramp"].split())))
        run = run_of(reference_sums(row["play"] != "basic"), ramp)
        assert run.mean_bet == pytest.approx(float(row["mean_bet"]), abs=0.01)
        assert_agrees(run, row)
    for row in counts:
        sums, count = reference_sums("indices" in row["scenario"]), int(row["true_count"])
        at = {each: sums[each] for each in sums if min(max(each, -10), 10) == count}
        run = run_of(at, {0: 1})
        frequency = run.rounds / added(sums.values()).rounds
        assert frequency == pytest.approx(float(row["frequency"]), abs=0.002)
        assert_agrees(run, row)


@pytest.mark.parametrize(
    ("rules", "cost_of_totals"),
    [
        # Rough allowances for playing by totals, which are smaller than the test can resolve.
        (ONE_DECK, 0.0004),
        (Rules(hole_card="none", early_surrender="all", charlie=5, hit_split_aces=True), 0.00003),
    ],
)
def test_flat_bets_off_fresh_shoes_lose_the_house_edge(rules, cost_of_totals):
    run = simulate(replace(rules, penetration=0), ROUNDS // 3, ramp=[1], seed=1)
    expected = -house_edge(rules) - cost_of_totals
    assert run.win_per_round == pytest.approx(expected, abs=4 * run.standard_error)


def test_the_standard_error_is_the_spread_between_seeds():
    simulator, bets = Simulator(ONE_DECK, HI_LO, ()), HI_LO.ramp(1)
    seeded = [run_of([*simulator.run(5000, seed)][-1], bets) for seed in range(150)]
    spread = np.std([run.win_per_round for run in seeded], ddof=1)
    assert spread == pytest.approx(np.mean([run.standard_error for run in seeded]), rel=0.18)


def test_a_seed_gives_the_same_on_any_number_of_cores(monkeypatch, spawned):
    monkeypatch.setattr(runs, "_MOST_SHOES", 500)
    monkeypatch.setattr(runs, "_ROUNDS_FOR_CHILDREN", 30_000)
    results = []
    for cores, seed in ((1, 7), (2, 7), (3, 7), (1, -7), (1, None), (1, None)):
        monkeypatch.setattr(runs, "usable_cores", lambda cores=cores: cores)
        results.append(simulate(ONE_DECK, 40_000, seed=seed))
    assert len(set(results[:3])) == 1
    assert len(set(results)) == 4
    assert len(spawned) == 2 + 3


def test_another_programs_bundle_is_not_started_again(monkeypatch):
    cores = children.usable_cores()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    for program, expected in (("openjack-console.exe", cores), ("theirs.exe", 1)):
        monkeypatch.setattr(sys, "executable", program)
        assert children.usable_cores() == expected


@pytest.mark.parametrize("penetration", [0, 0.1, 0.5, 0.9])
@pytest.mark.parametrize("rounds", [1, 30_000])
def test_it_plays_at_least_the_rounds_and_not_many_more(penetration, rounds):
    run = simulate(replace(ONE_DECK, penetration=penetration), rounds, seed=1)
    assert rounds <= run.rounds <= 1.1 * rounds + 12


def test_a_ramp_is_a_list_or_a_mapping_whose_ends_hold():
    run = partial(simulate, ONE_DECK, 20_000, seed=1)
    listed = run(ramp=(1, 1, 2.5, 4))
    assert run(ramp={3: 4, -9: 1, 2: Fraction(5, 2)}) == listed == run(ramp=np.r_[1, 1, 2.5, 4, 4])
    rounds, *figures = astuple(run(ramp={5: 3}))
    assert (rounds, *(each / 3 for each in figures)) == pytest.approx(astuple(run(ramp=[1])))


@pytest.mark.parametrize("system", SYSTEMS)
def test_counting_gains_with_every_system(system):
    ramp = SYSTEMS[system].ramp(decks=1)
    run = simulate(ONE_DECK, 300_000, f" {system.upper()}", ramp, seed=1)
    assert run.win_per_round > 4 * run.standard_error


def test_index_plays_gain_and_more_than_there_are_is_all_of_them():
    run = partial(simulate, ONE_DECK, 10**6, seed=1)
    none, every = run(), run(indices=1000)
    assert every.win_per_round > none.win_per_round + 4 * none.standard_error
    assert every == run(indices=np.int64(2000)) != run(indices=5)


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("rules", [None, "standard"]),
        ("rounds", [0, -5, 1.5, "9", True, None, 10**12 + 1]),
        ("system", ["red-7", "", None, 3]),
        ("ramp", [(), {}, 4, "124", None, {1, 2}, [1, 0], [1, -2], [1, "2"], [True], [None]]),
        ("ramp", [[math.nan], [math.inf], [10**400], {0.5: 1}, {"1": 1}, {0: [1]}]),
        ("indices", [-1, 2.5, "all", True, None]),
        ("seed", [1.5, "1", True]),
    ],
)
def test_a_bad_argument_is_named(name, bad):
    for value in bad:
        with pytest.raises(ValueError, match=name):
            simulate(**{"rules": Rules(), "rounds": 10, name: value})


@pytest.mark.parametrize("way", ["left", "stopped", "child killed"])
def test_a_run_that_ends_early_leaves_nothing_running(spawned, way):
    before, stop = threading.enumerate(), threading.Event()
    run = Simulator(replace(ONE_DECK, penetration=0), HI_LO, (), stop).run(10**12, 1)
    next(run)
    if way == "left":
        run.close()
    elif way == "stopped":
        stop.set()
        assert not list(run)
    else:
        spawned[0].kill()
        with pytest.raises(RuntimeError, match="processes has ended"):
            list(run)
    assert [child.poll() is None for child in spawned] == [False, False]
    assert threading.enumerate() == before


@pytest.mark.parametrize("is_busy", [False, True])
def test_a_child_ends_quietly_when_its_parent_has_gone(capfd, monkeypatch, is_busy):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    work = lookups(ONE_DECK, HI_LO, ()), Batch(10, np.random.SeedSequence(1))
    with children._spawn() as child:
        child.stdout.close()
        child.stdin.write(b"".join(map(pickle.dumps, work * is_busy)))
        child.stdin.close()
        assert child.wait(60) == 0
    assert not capfd.readouterr().err


def test_it_works_from_a_script_with_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from openjack.coach import simulate\nfrom openjack.model import Rules\n"
        "print(simulate(Rules(decks=1), 3_000_000, seed=3))"
    )
    printed = subprocess.check_output([sys.executable, script], text=True, timeout=120)
    assert printed.splitlines() == [str(simulate(ONE_DECK, 3_000_000, seed=3))]
