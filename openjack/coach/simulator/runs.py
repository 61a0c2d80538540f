"""A run: batches of shoes, shared among the cores and added up."""

import math
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import wait
from contextlib import closing
from itertools import islice
from threading import Event

import numpy as np

from openjack.coach.count_sums import CountSums, rounds_a_shoe
from openjack.coach.counting import System
from openjack.coach.index_plays import IndexPlay
from openjack.coach.simulator.batch import Batch, Tally, empty_tally, play_batch, sums_of
from openjack.coach.simulator.children import Children, usable_cores
from openjack.coach.simulator.lookups import lookups
from openjack.model.rules import Rules

# With fewer, the calls to NumPy cost more than their work. More would not stay in the cache.
_MOST_SHOES = 48 * 1024
# With fewer, the run is over before a child would have started.
_ROUNDS_FOR_CHILDREN = 3_000_000
_GLANCE_SECONDS = 0.02


class Simulator:
    """Simulates one player at one table. Once `stop` is set, any run ends at once."""

    def __init__(
        self, rules: Rules, system: System, plays: Sequence[IndexPlay], stop: Event | None = None
    ) -> None:
        self._tables, self._stop = lookups(rules, system, plays), stop or Event()

    def run(self, rounds: int, seed: int | None) -> Generator[CountSums, None, None]:
        """The sums so far, after each batch, until they are of at least so many rounds.

        The batches and their order depend on nothing but `rounds` and `seed`.
        """
        seeds = np.random.SeedSequence(None if seed is None else (abs(seed), int(seed < 0)))
        total = empty_tally()
        while (wanted := rounds - int(total.sum())) > 0:
            shoes = math.ceil(wanted / rounds_a_shoe(self._tables.rules))
            number = math.ceil(shoes / _MOST_SHOES)
            batches = (Batch(math.ceil(shoes / number), *seeds.spawn(1)) for _ in range(number))
            cores = min(usable_cores(), number) if wanted >= _ROUNDS_FOR_CHILDREN else 1
            with closing(self._tallies(batches, cores)) as tallies:
                for tally in tallies:
                    if self._stop.is_set():
                        break
                    total += tally
                    yield sums_of(total, self._tables.rules)
            if self._stop.is_set():
                return

    def _tallies(self, batches: Iterator[Batch], cores: int) -> Generator[Tally, None, None]:
        if cores == 1:
            yield from (play_batch(self._tables, batch, self._stop) for batch in batches)
            return
        with closing(Children(self._tables, cores)) as children:
            children.start()
            futures = map(children.submit, batches)
            ahead = deque(islice(futures, 3 * cores))
            while ahead and not self._stop.is_set():
                if wait([ahead[0]], _GLANCE_SECONDS).done:
                    ahead.extend(islice(futures, 1))
                    yield ahead.popleft().result()
