"""The coach at the player's own table: advice before a decision, or a word after it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from openjack.app.settings_manager import Preferences
from openjack.app.solver_worker import Adviser, advice_on
from openjack.layout.button_rows import Counsel, Wish
from openjack.model import Action
from openjack.model.table_state import Seen
from openjack.session.settings import Basis, Coaching
from openjack.text import coaching
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.coach.advice import Advice


class Coach(QObject):
    """It works from the director's `Seen`, and so knows no more than the player does."""

    said = Signal(str)

    def __init__(self, stage: Stage, adviser: Adviser, preferences: Preferences) -> None:
        super().__init__(stage)
        self._stage, self._adviser, self._preferences = stage, adviser, preferences
        # The decisions for which advice was last asked, a hint wanted, and a move last made.
        self._asked: Seen | None = None
        self._hinted: Seen | None = None
        self._judged: Seen | None = None
        self._spoken_advice = self._spoken_verdict = ""
        self._awaited: set[str] = set()
        self._listener: Callable[[str], None] | None = None
        stage.director.rested.connect(self._advise)

    def start_afresh(self) -> None:
        """After a change of sitting or of options."""
        self._asked = self._judged = self._listener = None
        self._spoken_advice = self._spoken_verdict = ""
        self._awaited.clear()
        self._stage.advise(None)
        self._stage.remark("")
        self._stage.show_count(self._on_duty and self._preferences.settings.count)
        self._advise()

    def grant(self, wish: Wish) -> None:
        if wish is Wish.HINT:
            self._hinted = self._stage.director.seen
            self._stage.advise(self._stage.counsel)
            self.add_a_word(self.said.emit)

    def judge(self, action: Action) -> None:
        """The player is about to make this move."""
        seen = self._judged = self._stage.director.seen
        self._spoken_advice = self._spoken_verdict = ""
        self._awaited.clear()
        self._stage.remark("")
        if seen.deciding and self._preferences.settings.coach is Coaching.AFTER_MISTAKES:
            self._awaited.add("verdict")
            self._adviser.ask(advice_on, seen, self, partial(self._give_verdict, seen, action))

    def add_a_word(self, listener: Callable[[str], None]) -> None:
        """Calls back once all is worked out, so that a screen reader hears one announcement."""
        self._listener = listener
        self._advise()
        self._speak()

    @property
    def _on_duty(self) -> bool:
        return Wish.HINT in self._stage.manner.extras

    def _advise(self) -> None:
        seen = self._stage.director.seen
        wanted = seen is self._hinted or self._preferences.settings.coach is Coaching.ALWAYS
        if wanted and self._on_duty and seen.deciding and seen is not self._asked:
            self._asked = seen
            self._awaited.add("advice")
            self._adviser.ask(advice_on, seen, self, partial(self._give_advice, seen))

    def _give_advice(self, seen: Seen, advice: "Advice") -> None:
        if seen is not self._asked or seen is self._judged:
            return
        basis = self._preferences.settings.advice
        values = advice.this_shoe if basis is Basis.SHOE else advice.full_shoe
        best = advice.best_by(values) if basis is Basis.SHOE else advice.chart
        remark = coaching.recommendation(advice, basis)
        self._stage.advise(Counsel(seen, best, coaching.values_in_chips(advice, values), remark))
        self._spoken_advice = f"{remark}. {coaching.spoken_values(advice, values)}."
        self._awaited.discard("advice")
        self._speak()

    def _give_verdict(self, seen: Seen, action: Action, advice: "Advice") -> None:
        if seen is not self._judged:
            return
        verdict = coaching.verdict_on(action, advice, self._preferences.settings.advice)
        self._stage.remark(verdict)
        self._spoken_verdict = verdict and f"{verdict}."
        self._awaited.discard("verdict")
        self._speak()

    def _speak(self) -> None:
        if self._listener and not self._awaited:
            listener, self._listener = self._listener, None
            words, self._spoken_verdict = f"{self._spoken_verdict} {self._spoken_advice}", ""
            listener(words.strip())
