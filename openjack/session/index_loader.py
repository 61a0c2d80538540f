"""Has the index plays worked out a column at a time, so that a hint never waits for them all."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from openjack.coach.strategy import UPCARDS
from openjack.model import Rules
from openjack.session.solver import Worker, index_column_for, index_plays_for

if TYPE_CHECKING:
    from openjack.coach.index_plays import IndexPlay


class IndexLoader:
    """The `plays` of the table and system last wanted. Until they come, `share` is done."""

    def __init__(self, worker: Worker, progressed: Callable[[], object]) -> None:
        self._worker, self._progressed = worker, progressed
        self._wanted: tuple[Rules, str] | None = None
        self.plays: tuple[IndexPlay, ...] | None = None
        self.share = 0.0

    def want(self, rules: Rules, system: str) -> "tuple[IndexPlay, ...] | None":
        """The plays if they are known. Otherwise it sets to work."""
        if self._wanted != (rules, system):
            self._wanted, self.plays, self.share = (rules, system), None, 0.0
            self._ask(self._wanted, 0)
        return self.plays

    def _ask(self, wanted: tuple[Rules, str], done: int) -> None:
        if done < len(UPCARDS):
            then = partial(self._take_column, wanted, done + 1)
            self._worker.ask(index_column_for, (*wanted, UPCARDS[done]), then)
        else:
            self._worker.ask(index_plays_for, wanted, partial(self._take_plays, wanted))

    def _take_column(self, wanted: tuple[Rules, str], done: int, column: object) -> None:
        if wanted is self._wanted:
            self.share = done / len(UPCARDS)
            self._ask(wanted, done)
            self._progressed()

    def _take_plays(self, wanted: tuple[Rules, str], plays: "tuple[IndexPlay, ...]") -> None:
        if wanted is self._wanted:
            self.plays = plays
            self._progressed()
