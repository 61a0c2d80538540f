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
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from unittest.mock import patch

from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from openjack.coach import simulate
from openjack.model import Rules

_RUNS = 11
_ROUNDS = 4 * 10**7
_PEER_ROUNDS = 10**7
_PEER_JOB = (
    "-n 10M -j 1 -d 6 --das --s17 -p 234 --hilo --deviations "
    "-b 1 --bet-per-tc 2 --bet-neg-tc 1 --bet-max-tc 4"
)
_INDICES = 22
_CORES = sorted(os.sched_getaffinity(0))[:2]


def trial(rounds: int, *cores: int) -> Figures:
    """The whole call, with the chart, the index plays and the tables; then the same once more."""
    os.sched_setaffinity(0, cores)
    figures = {}
    with patch("os.cpu_count", lambda: len(cores)):
        for name in ("first", "again")[: 1 if rounds != _ROUNDS else 2]:
            began, cpu_began = time.perf_counter(), time.process_time()
            millions = simulate(Rules(), rounds, indices=_INDICES, seed=1).rounds / 1e6
            figures[f"{name}, a CPU second"] = millions / (time.process_time() - cpu_began)
            figures[f"{name}, a second"] = millions / (time.perf_counter() - began)
    return figures | {"MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6}


def ours(rounds: int, *cores: int) -> Figures:
    return in_fresh_process("benchmarks.simulator", "--trial", *map(str, (rounds, *cores)))


def apart() -> Figures:
    """A process on each core, which shows the most that the machine's two cores can give."""
    with ThreadPoolExecutor() as pool:
        both = list(pool.map(partial(ours, _ROUNDS), _CORES))
    return {"again, a second": sum(each["again, a second"] for each in both)}


def peer(program: str) -> Figures:
    began = os.times()
    subprocess.run([program, *_PEER_JOB.split()], capture_output=True, check=True)
    ended = os.times()
    seconds = sum(ended[2:4]) - sum(began[2:4])
    return {"a CPU second": _PEER_ROUNDS / 1e6 / seconds}


def speed(program: str) -> bool:
    sides = (
        partial(peer, program),
        partial(ours, _ROUNDS, _CORES[0]),
        partial(ours, _ROUNDS, *_CORES),
    )
    theirs, one, two, processes = trials = interleaved(_RUNS, *sides, apart)
    for name, side in zip(
        ("FreeBJ", "one core", "two cores", "two processes"), trials, strict=True
    ):
        show(f"{name}, in millions of rounds", medians(side))

    def ratio(over: list[Figures], name: str, under: list[Figures], its_name: str) -> float:
        return median(a[name] / b[its_name] for a, b in zip(over, under, strict=True))

    first, again = (
        ratio(one, f"{call}, a CPU second", theirs, "a CPU second") for call in ("first", "again")
    )
    cores, most = (ratio(at, "again, a second", one, "again, a second") for at in (two, processes))
    measure = f"{first:.2f}x FreeBJ, and {again:.2f}x once the chart and the plays are known"
    is_quick = verdict(measure, "at least 1.5x", first >= 1.5)
    measure = f"two cores {cores:.2f}x one, where two processes give {most:.2f}x"
    return verdict(measure, "at least 1.7x", cores >= 1.7) and is_quick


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
