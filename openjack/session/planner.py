"""Runs Plan's simulation on a worker of its own, and keeps what it has found."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from threading import Event

from openjack.coach.count_sums import Estimate, rounds_in
from openjack.coach.counting import SYSTEMS
from openjack.model.rules import has_shuffling_machine
from openjack.session.solver import Worker
from openjack.session.tables import Table
from openjack.training.plan import Style

ROUNDS = 300_000_000
# A machine's rounds are slower to simulate, and are all at one bet, which needs fewer of them.
_MACHINE_SHARE = 6
_MOST_KEPT = 64


@dataclass
class Chosen:
    """The table, the system and the number of index plays that Plan is set to."""

    table: Table
    system: str
    plays: int

    @property
    def style(self) -> Style:
        return Style(self.table.rules, SYSTEMS[self.system], self.plays)


class Planner:
    """The `estimate` of the style last wanted. What is `known` of others is shared, and kept."""

    def __init__(
        self, worker: Worker, known: dict[Style, Estimate], progressed: Callable[[], object]
    ) -> None:
        self._worker, self._known, self._progressed = worker, known, progressed
        self._stop: Event | None = None
        self.estimate: Estimate | None = None
        self.goal = ROUNDS

    @property
    def is_running(self) -> bool:
        return self._stop is not None

    @property
    def rounds(self) -> int:
        """How many of the `goal` have been played."""
        return 0 if not self.estimate or self.estimate.lack_plays else rounds_in(self.estimate.sums)

    def run(self, style: Style) -> None:
        """Goes on from whatever is known of this style, in place of any other."""
        self.cancel()
        self.estimate = self._known.get(style)
        self.goal = ROUNDS // (_MACHINE_SHARE if has_shuffling_machine(style.rules) else 1)
        if self.rounds < self.goal:
            self._stop = Event()
            self._ask(style, self._stop, _estimates(style, self.goal, self.estimate, self._stop))

    def cancel(self) -> None:
        if self._stop:
            self._stop.set()
            self._stop = None

    def _ask(self, style: Style, stop: Event, run: Iterator[Estimate]) -> None:
        self._worker.ask(_next_of, run, partial(self._take, style, stop, run))

    def _take(
        self, style: Style, stop: Event, run: Iterator[Estimate], estimate: Estimate | None
    ) -> None:
        if stop.is_set():
            return
        if estimate:
            self._ask(style, stop, run)
            self.estimate = estimate
            self._keep(style, estimate)
        else:
            self._stop = None
        self._progressed()

    def _keep(self, style: Style, estimate: Estimate) -> None:
        if not estimate.lack_plays:
            self._known[style] = estimate
        if len(self._known) > _MOST_KEPT:
            del self._known[next(iter(self._known))]


def _estimates(style: Style, goal: int, so_far: Estimate | None, stop: Event) -> Iterator[Estimate]:
    """As a generator, it loads NumPy on the worker's thread."""
    from openjack.coach.simulator.estimates import estimates

    yield from estimates(*style, goal, so_far.sums if so_far else {}, stop)


def _next_of(run: Iterator[Estimate]) -> Estimate | None:
    return next(run, None)
