"""`simulate` against FreeBJ, on two cores against one, and its memory. Linux only.

`--peer` is FreeBJ's program, kevin-lesenechal/freebj 1.1.3, built with `cargo build --release`.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from functools import partial
from statistics import median

from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from openjack.coach import simulate
from openjack.model import Rules

_RUNS = 7
_ROUNDS = 3 * 10**8  # As in Plan.
_PEER_ROUNDS = 10**7
_PEER_JOB = (
    "-n 10M -j 1 -d 6 --das --s17 -p 234 --hilo --deviations "
    "-b 1 --bet-per-tc 2 --bet-neg-tc 1 --bet-max-tc 4"
)
_INDICES = 22
_CORES = sorted(os.sched_getaffinity(0))[:2]


def trial(rounds: int, *cores: int) -> Figures:
    """One whole call, with the chart, the index plays and the start of any children."""
    os.sched_setaffinity(0, cores)
    began, cpu_began = time.perf_counter(), _cpu_seconds()
    millions = simulate(Rules(), rounds, indices=_INDICES, seed=1).rounds / 1e6
    cpu, seconds = _cpu_seconds() - cpu_began, time.perf_counter() - began
    own, child = (
        resource.getrusage(whose).ru_maxrss * 1024 / 1e6
        for whose in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    )
    return {
        "a CPU second": millions / cpu,
        "a second": millions / seconds,
        "MB": own + len(cores) * child,
    }


def _cpu_seconds() -> float:
    """Of this process and its children."""
    return sum(os.times()[:4])


def ours(rounds: int, *cores: int) -> Figures:
    return in_fresh_process("benchmarks.simulator", "--trial", *map(str, (rounds, *cores)))


def peer(program: str) -> Figures:
    began = _cpu_seconds()
    subprocess.run([program, *_PEER_JOB.split()], capture_output=True, check=True)
    return {"a CPU second": _PEER_ROUNDS / 1e6 / (_cpu_seconds() - began)}


def speed(program: str) -> bool:
    sides = (partial(ours, _ROUNDS, *cores) for cores in (_CORES[:1], _CORES))
    theirs, one, two = trials = interleaved(_RUNS, partial(peer, program), *sides)
    for name, side in zip(("FreeBJ", "one core", "two cores"), trials, strict=True):
        show(f"{name}, in millions of rounds", medians(side))
    quicker, cores = (
        median(a[name] / b[name] for a, b in zip(over, under, strict=True))
        for over, under, name in ((one, theirs, "a CPU second"), (two, one, "a second"))
    )
    is_quick = verdict(f"one core {quicker:.2f}x FreeBJ", "at least 1.5x", quicker >= 1.5)
    return verdict(f"two cores {cores:.2f}x one", "at least 1.7x", cores >= 1.7) and is_quick


def memory() -> bool:
    few, many = (ours(rounds, *_CORES)["MB"] for rounds in (10**7, 10**9))
    measure = f"{many:.0f} MB at 10^9 rounds, {many / few:.2f}x that at 10^7"
    return verdict(measure, "the same within 5%, and under 300 MB", many < min(300, 1.05 * few))


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PROGRAM", help="without it, only memory is measured")
    parser.add_argument("--trial", nargs="+", type=int, help="the rounds, and the cores to use")
    flags = parser.parse_args()
    if flags.trial:
        print(json.dumps(trial(*flags.trial)))
        return True
    return all([speed(flags.peer) if flags.peer else True, memory()])


if __name__ == "__main__":
    sys.exit(not main())
