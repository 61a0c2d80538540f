"""The thread on which the solver runs."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from openjack.session.solver import Answer, Question

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor


class SolverWorker(QObject):
    """The sessions' `Worker`. Answers come on the GUI thread, in the order of the questions."""

    _answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: ThreadPoolExecutor | None = None
        self._asked: list[tuple[Future[Any], object, Callable[[Any], object]]] = []
        self._closed = False
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._asked)

    def ask(
        self,
        work: Callable[[Question], Answer],
        question: Question,
        then: Callable[[Answer], object],
        asker: object = None,
    ) -> None:
        """Has `then` called with `work(question)`, unless `asker` has been deleted by then."""
        if self._closed:
            return
        from concurrent.futures import ThreadPoolExecutor

        self._thread = self._thread or ThreadPoolExecutor(1, "solver")
        future = self._thread.submit(work, question)
        self._asked.append((future, asker, then))
        future.add_done_callback(lambda _: self._answered.emit())

    def close(self) -> None:
        self._closed, self._asked = True, []
        if self._thread:
            self._thread.shutdown(cancel_futures=True)

    def _deliver(self) -> None:
        if not self._asked:
            return
        future, asker, then = self._asked.pop(0)
        if isValid(asker):
            then(future.result())
