"""Plays batches of shoes on every core, and adds up their rounds."""

import math
import os
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from threading import Event

import numpy as np
from numpy.typing import NDArray

from openjack.coach.count_sums import CountSums, Sums, rounds_a_shoe
from openjack.coach.counting import System
from openjack.coach.index_plays import IndexPlay
from openjack.coach.simulator.lockstep import play
from openjack.coach.simulator.lookups import lookups
from openjack.coach.simulator.shoes import Shoes
from openjack.coach.simulator.states import BLACKJACK_PAYOFF
from openjack.model.rules import Rules

# With fewer, threads wait too often for the GIL. More would only take memory.
_MOST_SHOES = 1 << 17
_MOST_THREADS = 16
_STEPS_A_TALLY = 8
# No count is further from 0, not even KO's with eight decks.
_FURTHEST_COUNT = 200
_COUNTS = range(-_FURTHEST_COUNT, _FURTHEST_COUNT + 1)
_PAYOFFS = range(-BLACKJACK_PAYOFF, BLACKJACK_PAYOFF + 1)

# How many rounds had each count and each payoff.
Tally = NDArray[np.int64]


class Simulator:
    """Simulates one player at one table. Once `stop` is set, any run ends within a few cards."""

    def __init__(
        self, rules: Rules, system: System, plays: Sequence[IndexPlay], stop: Event | None = None
    ) -> None:
        self._rules, self._system, self._stop = rules, system, stop or Event()
        self._tables = lookups(rules, system, plays)

    def run(
        self, rounds: int, seed: int | None, cores: int | None = None
    ) -> Generator[CountSums, None, None]:
        """The sums so far, after each batch, until they are of at least so many rounds.

        The batches and their order depend on nothing but `rounds` and `seed`.
        """
        seeds = np.random.SeedSequence(None if seed is None else (abs(seed), int(seed < 0)))
        threads = min(cores or os.cpu_count() or 1, _MOST_THREADS)
        tally, given_up = np.zeros((len(_COUNTS), len(_PAYOFFS)), np.int64), Event()
        pool = ThreadPoolExecutor(threads, "simulator")
        try:
            while (wanted := rounds - int(tally.sum())) > 0:
                batches = (
                    pool.submit(self._play, shoes, seeds.spawn(1)[0], given_up)
                    for shoes in self._batch_sizes(wanted)
                )
                ahead: deque[Future[Tally]] = deque(islice(batches, 2 * threads))
                while ahead:
                    tally += ahead.popleft().result()
                    if self._stop.is_set():
                        return
                    ahead.extend(islice(batches, 1))
                    yield self._sums(tally)
        finally:
            given_up.set()
            pool.shutdown(cancel_futures=True)

    def _batch_sizes(self, rounds: int) -> Iterator[int]:
        shoes = math.ceil(rounds / rounds_a_shoe(self._rules))
        batches = math.ceil(shoes / _MOST_SHOES)
        # An odd one out would leave a core idle at the end.
        batches += batches % 2 if shoes > _MOST_SHOES // 2 else 0
        return (math.ceil(shoes / batches) for _ in range(batches))

    def _play(self, number: int, seed: np.random.SeedSequence, given_up: Event) -> Tally:
        shoes = Shoes(self._rules, number, np.random.Generator(np.random.SFC64(seed)))
        tally = np.zeros(len(_COUNTS) * len(_PAYOFFS), np.int64)
        steps = play(self._tables, self._rules, self._system, shoes)
        while not (self._stop.is_set() or given_up.is_set()):
            if not (some := [ended[1:] for ended in islice(steps, _STEPS_A_TALLY)]):
                break
            counts, payoffs = map(np.concatenate, zip(*some, strict=True))
            places = counts * len(_PAYOFFS) + payoffs + len(tally) // 2
            tally += np.bincount(places, minlength=len(tally))
        return tally.reshape(len(_COUNTS), -1)

    def _sums(self, tally: Tally) -> CountSums:
        nets = net_of(np.array(_PAYOFFS), self._rules)
        met = np.flatnonzero(tally.sum(axis=1))
        columns = ((tally[met] * by).sum(axis=1).tolist() for by in (1, nets, nets**2, nets**4))
        return {_COUNTS[row]: Sums(*sums) for row, *sums in zip(met, *columns, strict=True)}


def net_of(payoffs: NDArray[np.integer], rules: Rules) -> NDArray[np.float64]:
    """The rounds' nets, in bets."""
    return np.where(payoffs == BLACKJACK_PAYOFF, float(rules.blackjack_pays), payoffs / 2)
