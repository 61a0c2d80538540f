"""The coach at the player's own table: advice before a decision, or a verdict after it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from openjack.model import Action
from openjack.model.table_state import TableState
from openjack.session.messages import Recommendation, Verdict
from openjack.session.settings import Basis, Coaching, Settings
from openjack.session.solver import Worker, advice_on
from openjack.session.view import AdviceMarks

if TYPE_CHECKING:
    from openjack.coach.advice import Advice


class Coach:
    """Asks the solver about decisions, and calls `answered` when `marks` or `verdict` comes.

    It is given only table states, and so knows no more than the player does.
    """

    def __init__(self, worker: Worker, answered: Callable[[], None]) -> None:
        self.marks: AdviceMarks | None = None
        self.verdict: Verdict | None = None
        self._worker, self._answered = worker, answered
        self._coaching, self._by_shoe = Coaching.OFF, False
        # The decisions on which a hint was wanted, advice is awaited, and a verdict is awaited.
        self._hinted: TableState | None = None
        self._advising: TableState | None = None
        self._judging: TableState | None = None

    @property
    def thinking(self) -> bool:
        return bool(self._advising or self._judging)

    def follow(self, settings: Settings) -> None:
        self._coaching, self._by_shoe = settings.coach, settings.advice is Basis.SHOE
        self.forget()

    def forget(self) -> None:
        """Drops what it has said, and any answer that is still on its way."""
        self.marks = self.verdict = self._advising = self._judging = None

    def hint(self, state: TableState) -> None:
        self._hinted = state
        self.advise(state)

    def advise(self, state: TableState) -> None:
        """Starts working out advice on the decision that is due, if any is wanted."""
        wanted = state is self._hinted or self._coaching is Coaching.ALWAYS
        if wanted and state.deciding and not (self.marks or self._advising):
            self._advising = state
            self._worker.ask(advice_on, state, partial(self._give_advice, state))

    def judge(self, state: TableState, action: Action) -> None:
        """Starts working out a verdict on the move that the player is making, if one is wanted."""
        self.forget()
        if state.deciding and self._coaching is Coaching.AFTER_MISTAKES:
            self._judging = state
            self._worker.ask(advice_on, state, partial(self._give_verdict, state, action))

    def _give_advice(self, state: TableState, advice: "Advice") -> None:
        if state is self._advising:
            best, chips = advice.best(self._by_shoe), advice.in_chips(self._by_shoe)
            self.marks = AdviceMarks(best, chips, Recommendation(advice, self._by_shoe))
            self._advising = None
            self._answered()

    def _give_verdict(self, state: TableState, action: Action, advice: "Advice") -> None:
        if state is self._judging:
            if action is not advice.best(self._by_shoe):
                self.verdict = Verdict(action, advice, self._by_shoe, len(state.hands) > 1)
            self._judging = None
            self._answered()
