"""The CPU time that a still table takes, after a round of seven seats with the coach on."""

import sys
from statistics import median
from time import perf_counter, process_time

from benchmarks.rounds import SEVEN_SEATS, full_table, play
from benchmarks.trials import verdict
from openjack.session.settings import Coaching
from tests.support.running import wait

_SPELLS = 3
_SPELL_MS = 3000


def share_of_a_core() -> float:
    began, used = perf_counter(), process_time()
    wait(_SPELL_MS)
    return (process_time() - used) / (perf_counter() - began)


def main() -> bool:
    with full_table(coach=Coaching.ALWAYS) as app:
        play(app, [SEVEN_SEATS])
        share = median(share_of_a_core() for _ in range(_SPELLS))
    return verdict(f"a still table takes {share:.3%} of a core", "under 0.5%", share < 0.005)


if __name__ == "__main__":
    sys.exit(not main())
