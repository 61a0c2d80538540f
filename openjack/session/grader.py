"""Keeps the ledger up with the history, a few rounds at a time."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from openjack.app.solver_worker import Adviser, grades_of
from openjack.storage.codec import RoundRow
from openjack.storage.grade_cache import Ledger
from openjack.storage.store import Store
from openjack.training.grades import Grade

# Few enough that a hint never waits long behind them.
_BATCH = 25


class Grader(QObject):
    graded = Signal()

    def __init__(self, adviser: Adviser, store: Store) -> None:
        super().__init__(adviser)
        self._adviser, self.store = adviser, store
        self._ledger: Ledger | None = None
        self._working = False

    @property
    def ledger(self) -> Ledger:
        if self._ledger is None:
            self._ledger = Ledger(self.store.path and self.store.path.with_name("grades.sqlite3"))
            self._ledger.keep_only_if_it_matches(self.store.rounds)
        return self._ledger

    @property
    def behind(self) -> int:
        return self.store.last_sequence and self.store.last_sequence - self.ledger.last

    def turn_to(self, store: Store) -> None:
        self.close()
        self.store = store
        self.catch_up()

    def catch_up(self) -> None:
        if self.behind > 0 and not self._working:
            self._working = True
            after = self.ledger.last
            up_to = min(after + _BATCH, self.store.last_sequence)
            enter = partial(self._enter, self.ledger, after, up_to)
            self._adviser.ask(grades_of, self.store.rounds(after + 1, up_to), self, enter)

    def close(self) -> None:
        if self._ledger:
            self._ledger.close()
        self._ledger, self._working = None, False

    def _enter(
        self, ledger: Ledger, after: int, up_to: int, graded: list[tuple[RoundRow, Grade]]
    ) -> None:
        if ledger is not self._ledger:
            return
        self._working = False
        # It may have been discarded while these were being graded.
        if ledger.last == after:
            ledger.add(graded, up_to)
        self.graded.emit()
        self.catch_up()
