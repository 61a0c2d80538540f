"""The house edge and single hints, against another analyser's time for the Standard table.

The peer command analyses six decks once, on one thread: the dealer stands on soft 17, doubling
after a split, four hands but no resplit of Aces, no surrender, 3:2. Its last line of output is two
numbers: the CPU seconds of the analysis alone, and the player's expected value (-0.0040287).
Each named table's edge is timed too, against Standard's in the same process.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from statistics import median, quantiles

from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from openjack.coach import action_values, basic_action, house_edge
from openjack.model import Action, Game, Rules
from openjack.model.stakes import lone_bet
from openjack.model.table_state import TableState
from openjack.session.tables import BUILT_IN

_RUNS = 7
_HINTS = 2000
_PASSES = 3
# Windows counts CPU time in steps far longer than a hint.
_clock = time.perf_counter if sys.platform == "win32" else time.process_time
_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def hints_from_play(rules: Rules) -> Iterator[Callable[[], object]]:
    """A call for each decision of a seeded game played by the chart, with the cards then unseen."""
    game = Game(rules, bankroll=10**9, seed=1)
    state = TableState.opening(rules, game.bankroll, lone_bet(game.bet))
    while True:
        legal = game.legal_actions
        if Action.STAND in legal:
            cards, upcard = state.hands[state.turn or 0].cards, state.dealer[0]
            hand, shoe = "".join(card.rank for card in cards), list(state.unseen)
            for card in (*cards, upcard):
                shoe[card.points - 1] += 1
            yield partial(action_values, rules, hand, upcard.rank, shoe, legal)
            action = basic_action(rules, hand, upcard.rank, legal)
        else:
            action = Action.DEAL if Action.DEAL in legal else Action.DECLINE
        for event in game.act(action):
            state = state.after(event)


def milliseconds(job: Callable[[], object]) -> float:
    began = _clock()
    job()
    return 1000 * (_clock() - began)


def table_ratios() -> Figures:
    """The time of each named table's edge, over that of Standard's just before it."""

    def ratio(rules: Rules) -> float:
        standard = milliseconds(partial(house_edge, Rules()))
        return milliseconds(partial(house_edge, rules)) / standard

    return {table.name: median(ratio(table.rules) for _ in range(_PASSES)) for table in BUILT_IN}


def our_trial() -> Figures:
    first, *later = (milliseconds(lambda: house_edge(Rules())) for _ in range(4))
    hints = [milliseconds(hint) for hint in islice(hints_from_play(Rules()), _HINTS)]
    return {
        "first edge ms": first,
        "edge ms": median(later),
        "median hint us": 1000 * median(hints),
        "99th percentile hint us": 1000 * quantiles(hints, n=100)[-1],
        "slowest hint us": 1000 * max(hints),
    }


def peer_trial(command: str, edge: float) -> Figures:
    output = subprocess.check_output(command, shell=True, text=True, timeout=60)
    try:
        seconds, value = map(float, output.splitlines()[-1].split())
    except (IndexError, ValueError):
        sys.exit(f"The peer's last line must be its seconds and its value, not {output[-80:]!r}")
    if abs(value + edge) > 1e-6:
        sys.exit(f"The peer's value is {value} and ours is {-edge}: are its rules the same?")
    return {"analysis ms": 1000 * seconds}


def compare(command: str) -> bool:
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))  # Each trial inherits these.
    sides = (
        partial(peer_trial, command, house_edge(Rules())),
        partial(in_fresh_process, "benchmarks.solver", "--trial"),
    )
    peer, ours = map(medians, interleaved(_RUNS, *sides))
    show("peer", peer)
    show("openjack", ours)
    analysis = peer["analysis ms"]
    first, edge = ours["first edge ms"] / analysis, ours["edge ms"] / analysis
    hint, slow = (
        1000 * analysis / ours[f"{name} hint us"] for name in ("median", "99th percentile")
    )
    tables = table_ratios()
    show("times Standard", tables)
    slowest = max(tables, key=tables.__getitem__)
    verdicts = (
        verdict(f"house edge {edge:.2f}x, first call {first:.2f}x", "at most 0.8x", edge <= 0.8),
        verdict(f"hint 1/{hint:.0f}, 99th percentile 1/{slow:.0f}", "at most 1/150", hint >= 150),
        verdict(f"{slowest} {tables[slowest]:.2f}x Standard", "at most 2x", tables[slowest] <= 2),
    )
    return all(verdicts)


def main() -> bool:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--peer", metavar="COMMAND", help="the shell command that runs the peer")
    job.add_argument("--trial", action="store_true", help="time only our side, once, as JSON")
    flags = parser.parse_args()
    if flags.trial:
        print(json.dumps(our_trial()))
    return flags.trial or compare(flags.peer)


if __name__ == "__main__":
    sys.exit(not main())
