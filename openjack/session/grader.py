"""Grading the history in the background."""

from collections.abc import Callable
from functools import partial

from openjack.session.solver import Worker, grades_of
from openjack.storage.codec import RoundRow
from openjack.storage.grade_cache import FILE_NAME, GradeCache
from openjack.storage.store import Store
from openjack.training.grades import Grade

# Few enough that a hint never waits long behind them.
_BATCH = 25


class Grader:
    """Keeps the grade cache up with the history, and calls `graded` after each few rounds."""

    def __init__(self, worker: Worker, store: Store, graded: Callable[[], object]) -> None:
        self._worker, self.store, self._graded = worker, store, graded
        self._cache: GradeCache | None = None
        self._working = False

    @property
    def cache(self) -> GradeCache:
        if self._cache is None:
            game = self.store.path
            self._cache = GradeCache(game and game.with_name(FILE_NAME))
            self._cache.keep_only_if_it_matches(self.store.rounds)
        return self._cache

    @property
    def behind(self) -> int:
        """How many rounds have yet to be graded."""
        return self.store.last_sequence and self.store.last_sequence - self.cache.last

    def use_store(self, store: Store) -> None:
        self.close()
        self.store = store
        self.catch_up()

    def catch_up(self) -> None:
        if not self.store.can_be_read or self._working or self.behind <= 0:
            return
        cache, after = self.cache, self.cache.last
        up_to = min(after + _BATCH, self.store.last_sequence)
        rows = self.store.rounds(after + 1, up_to)
        # Reading may have met damage, and the rounds that are whole must not go ungraded.
        if self.store.can_be_read:
            self._working = True
            self._worker.ask(grades_of, rows, partial(self._enter, cache, after, up_to))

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
        self._graded()
        self.catch_up()
