"""Keeps the ledger up with the history, a few rounds at a time."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from openjack.app.solver_worker import SolverWorker
from openjack.session.solver import grades_of
from openjack.storage.codec import RoundRow
from openjack.storage.grade_cache import GradeCache
from openjack.storage.store import Store
from openjack.training.grades import Grade

# Few enough that a hint never waits long behind them.
_BATCH = 25


class Grader(QObject):
    graded = Signal()

    def __init__(self, solver: SolverWorker, store: Store) -> None:
        super().__init__(solver)
        self._solver, self.store = solver, store
        self._cache: GradeCache | None = None
        self._working = False

    @property
    def cache(self) -> GradeCache:
        if self._cache is None:
            self._cache = GradeCache(
                self.store.path and self.store.path.with_name("grades.sqlite3")
            )
            self._cache.keep_only_if_it_matches(self.store.rounds)
        return self._cache

    @property
    def behind(self) -> int:
        return self.store.last_sequence and self.store.last_sequence - self.cache.last

    def use_store(self, store: Store) -> None:
        self.close()
        self.store = store
        self.catch_up()

    def catch_up(self) -> None:
        if self.behind > 0 and not self._working:
            self._working = True
            after = self.cache.last
            up_to = min(after + _BATCH, self.store.last_sequence)
            enter = partial(self._enter, self.cache, after, up_to)
            self._solver.ask(grades_of, self.store.rounds(after + 1, up_to), enter, self)

    def close(self) -> None:
        if self._cache:
            self._cache.close()
        self._cache, self._working = None, False

    def _enter(
        self, cache: GradeCache, after: int, up_to: int, graded: list[tuple[RoundRow, Grade]]
    ) -> None:
        if cache is not self._cache:
            return
        self._working = False
        # It may have been discarded while these were being graded.
        if cache.last == after:
            cache.add(graded, up_to)
        self.graded.emit()
        self.catch_up()
