"""The coach at the player's own table: advice before a decision, or a verdict after it."""

from collections.abc import Callable
from functools import partial

from openjack.model import Action
from openjack.model.record import Counting
from openjack.model.table_state import TableState
from openjack.session.messages import Recommendation, Verdict
from openjack.session.settings import Basis, Coaching, Settings
from openjack.session.solver import Asked, Explained, Worker, advice_on
from openjack.session.view import AdviceMarks


class Coach:
    """Asks the solver about decisions, and calls `answered` when `marks` or `verdict` comes.

    It is given only table states, and so knows no more than the player does.
    """

    def __init__(self, worker: Worker, answered: Callable[[], None]) -> None:
        self.marks: AdviceMarks | None = None
        self.verdict: Verdict | None = None
        self._worker, self._answered = worker, answered
        self._coaching, self._by_shoe = Coaching.OFF, False
        self._counting: Counting | None = None
        # The decisions on which a hint was wanted and advice is awaited.
        self._hinted: TableState | None = None
        self._advising: TableState | None = None
        self._judging: list[Asked] = []

    @property
    def thinking(self) -> bool:
        return bool(self._advising or self._judging)

    def follow(self, settings: Settings) -> None:
        followed = settings.coach, settings.advice is Basis.SHOE, settings.counting
        if followed != (self._coaching, self._by_shoe, self._counting):
            self._coaching, self._by_shoe, self._counting = followed
            self.forget()

    def forget(self) -> None:
        """Drops what it has said, and any answer that is still on its way."""
        self.marks = self.verdict = self._advising = None
        self._judging = []

    def hint(self, state: TableState) -> None:
        self._hinted = state
        self.advise(state)

    def advise(self, state: TableState) -> None:
        """Starts working out advice on the decision that is due, if any is wanted."""
        wanted = state is self._hinted or self._coaching is Coaching.ALWAYS
        if wanted and state.deciding and not (self.marks or self._advising):
            self._advising, asked = state, Asked(state, self._by_shoe, self._counting)
            self._worker.ask(advice_on, asked, partial(self._give_advice, asked))

    def judge(self, state: TableState, action: Action) -> None:
        """Starts on any verdict on the move that is being made. One stays until the next deal."""
        self.marks = self._advising = None
        if action is Action.DEAL:
            self.verdict = None
        elif self._coaching is Coaching.AFTER_MISTAKES:
            self._judging.append(asked := Asked(state, self._by_shoe, self._counting, action))
            self._worker.ask(advice_on, asked, partial(self._give_verdict, asked, action))

    def _give_advice(self, asked: Asked, explained: Explained) -> None:
        advice, reason = explained
        is_current = (asked.by_shoe, asked.counting) == (self._by_shoe, self._counting)
        if asked.state is self._advising and is_current:
            best, chips = advice.best(self._by_shoe), advice.in_chips(self._by_shoe)
            self.marks = AdviceMarks(best, chips, Recommendation(advice, self._by_shoe, reason))
            self._advising = None
            self._answered()

    def _give_verdict(self, asked: Asked, action: Action, explained: Explained) -> None:
        if not self._judging or asked is not self._judging[0]:
            return
        del self._judging[0]
        advice, reason = explained
        if advice.mistake(action):
            self.verdict = Verdict(action, advice, self._by_shoe, reason)
        elif action is not advice.best(self._by_shoe) and not (
            self.verdict and self.verdict.reason
        ):
            # A remark on a fair choice does not take a correction's place.
            self.verdict = Verdict(action, advice, self._by_shoe)
        self._answered()
