"""A run for someone who is watching: rough figures at once, and then ever sharper ones."""

from collections.abc import Iterator
from contextlib import closing
from threading import Event

from openjack.coach.chart import chart
from openjack.coach.count_sums import CountSums, Estimate, merged, rounds_in
from openjack.coach.counting import System
from openjack.coach.indices import best_plays, index_column
from openjack.coach.simulator.runs import Simulator
from openjack.coach.strategy import UPCARDS
from openjack.model.rules import Rules

# These need not wait for a child process to start.
_FIRST_ROUNDS = (100_000, 1_000_000)


def estimates(
    rules: Rules, system: System, known: int, rounds: int, sums: CountSums, stop: Event
) -> Iterator[Estimate]:
    """Adds to `sums` until they are of so many rounds. It looks at `stop` at least every column."""
    for upcard in UPCARDS:
        if stop.is_set():
            return
        chart(rules).ranking("hard", 21, upcard)
    if known and not sums:
        for rough in Simulator(rules, system, (), stop).run(_FIRST_ROUNDS[0], seed=0):
            yield Estimate(rough, lack_plays=True)
    for upcard in UPCARDS if known else ():
        if stop.is_set():
            return
        index_column(rules, system, upcard)
    simulator = Simulator(rules, system, best_plays(rules, system, known), stop)
    for goal in (*_FIRST_ROUNDS, rounds):
        before, done = sums, rounds_in(sums)
        # Each stretch has a seed of its own, so that one which is taken up again has new shoes.
        with closing(simulator.run(min(goal, rounds) - done, seed=done)) as run:
            for more in run:
                yield Estimate(sums := merged(before, more))
