"""The coach at the player's own table: advice before a decision, or a word after it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from openjack.app.solver_worker import SolverWorker
from openjack.layout.button_rows import AdviceMarks, UiCommand
from openjack.model import Action
from openjack.model.table_state import TableState
from openjack.session.settings import Basis, Coaching
from openjack.session.settings_manager import SettingsManager
from openjack.session.solver import advice_on
from openjack.text import coaching
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.coach.advice import Advice


class Coach(QObject):
    """It works from the director's `TableState`, and so knows no more than the player does."""

    said = Signal(str)

    def __init__(self, stage: Stage, solver: SolverWorker, settings: SettingsManager) -> None:
        super().__init__(stage)
        self._stage, self._solver, self._settings = stage, solver, settings
        # The decisions for which advice was last asked, a hint wanted, and a move last made.
        self._asked: TableState | None = None
        self._hinted: TableState | None = None
        self._judged: TableState | None = None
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
        self._stage.show_count(self._on_duty and self._settings.current.count)
        self._advise()

    def grant(self, ui_command: UiCommand) -> None:
        if ui_command is UiCommand.HINT:
            self._hinted = self._stage.director.state
            self._stage.advise(self._stage.advice)
            self.add_a_word(self.said.emit)

    def judge(self, action: Action) -> None:
        """The player is about to make this move."""
        state = self._judged = self._stage.director.state
        self._spoken_advice = self._spoken_verdict = ""
        self._awaited.clear()
        self._stage.remark("")
        if state.deciding and self._settings.current.coach is Coaching.AFTER_MISTAKES:
            self._awaited.add("verdict")
            self._solver.ask(advice_on, state, partial(self._give_verdict, state, action), self)

    def add_a_word(self, listener: Callable[[str], None]) -> None:
        """Calls back once all is worked out, so that a screen reader hears one announcement."""
        self._listener = listener
        self._advise()
        self._speak()

    @property
    def _on_duty(self) -> bool:
        return UiCommand.HINT in self._stage.controls.extras

    def _advise(self) -> None:
        state = self._stage.director.state
        wanted = state is self._hinted or self._settings.current.coach is Coaching.ALWAYS
        if wanted and self._on_duty and state.deciding and state is not self._asked:
            self._asked = state
            self._awaited.add("advice")
            self._solver.ask(advice_on, state, partial(self._give_advice, state), self)

    def _give_advice(self, state: TableState, advice: "Advice") -> None:
        if state is not self._asked or state is self._judged:
            return
        basis = self._settings.current.advice
        values = advice.this_shoe if basis is Basis.SHOE else advice.full_shoe
        best = advice.best_by(values) if basis is Basis.SHOE else advice.chart
        remark = coaching.recommendation(advice, basis)
        self._stage.advise(
            AdviceMarks(state, best, coaching.values_in_chips(advice, values), remark)
        )
        self._spoken_advice = f"{remark}. {coaching.spoken_values(advice, values)}."
        self._awaited.discard("advice")
        self._speak()

    def _give_verdict(self, state: TableState, action: Action, advice: "Advice") -> None:
        if state is not self._judged:
            return
        verdict = coaching.verdict_on(action, advice, self._settings.current.advice)
        self._stage.remark(verdict)
        self._spoken_verdict = verdict and f"{verdict}."
        self._awaited.discard("verdict")
        self._speak()

    def _speak(self) -> None:
        if self._listener and not self._awaited:
            listener, self._listener = self._listener, None
            words, self._spoken_verdict = f"{self._spoken_verdict} {self._spoken_advice}", ""
            listener(words.strip())
