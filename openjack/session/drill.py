"""Quick decisions at the real table, outside the bankroll and the history."""

from dataclasses import replace
from fractions import Fraction

from openjack.app.solver_worker import SolverWorker
from openjack.layout.button_rows import AdviceMarks, Command, TableControls, UiCommand
from openjack.model import Action, Rules
from openjack.model.rules import shoe_size
from openjack.model.table_state import TableState
from openjack.session.session import Session
from openjack.session.settings import Pace, Settings
from openjack.session.solver import chart_for
from openjack.text.catalogue import tr
from openjack.text.coaching import move_name, situation_name
from openjack.training.drill import Drill
from openjack.widgets.button_bar import reason_against
from openjack.widgets.stage import Stage

_PRAISE_MS = 650


class DrillSession(Session):
    """A missed question stays on the table, with its answer marked, until that is pressed."""

    def __init__(self, stage: Stage, solver: SolverWorker, rules: Rules, drill: Drill) -> None:
        prompt = tr("Drill: what does the chart say?")
        super().__init__(stage, TableControls((UiCommand.LEAVE,), (UiCommand.LEAVE,), prompt))
        self.drill = drill
        self._solver, self._rules = solver, rules
        self._open = False

    def sit_down(self) -> None:
        super().sit_down()
        bet = Fraction(self._rules.first_bet)
        self.stage.show_table(TableState.opening(self._rules, 2 * bet, bet))
        self._show_score()
        self.said.emit(tr("{0} Escape ends it.").format(self.controls.prompt))
        self._solver.ask(chart_for, self._rules, lambda _: self._ask(), self)

    def stand_up(self) -> None:
        super().stand_up()
        self.stage.title.show_score(None)

    def pace(self, settings: Settings) -> Pace:
        return Pace.INSTANT if settings.pace is Pace.INSTANT else Pace.FAST

    def handle(self, choice: Command) -> None:
        director = self.stage.director
        if choice is UiCommand.LEAVE:
            self.left.emit()
        elif not (self._open and isinstance(choice, Action)) or director.busy:
            return
        elif choice is Action.DEAL:
            self.tell(tr("Choose a move"))
        elif reason := reason_against(choice, director.state):
            self.tell(reason)
        elif not self.stage.advice:
            self._grade(choice, director.state)
        elif choice is self.stage.advice.best:
            self._ask()
        else:
            self.said.emit(self.stage.advice.remark)

    def _ask(self) -> None:
        if self.seated:
            director, self._open = self.stage.director, True
            state = director.state
            director.state = replace(
                state, cards_left=shoe_size(self._rules), bankroll=2 * state.bet
            )
            director.play(self.drill.deal(self._rules))

    def _grade(self, chosen: Action, state: TableState) -> None:
        from openjack.coach.advice import chart_choice

        question, answer = self.drill.question, chart_choice(state)
        self.drill.answer(chosen is answer)
        self._show_score()
        if chosen is answer:
            remark, self._open = tr("Right"), False
            self.stage.director.later(_PRAISE_MS, self._ask)
        else:
            remark = tr("{0}: the chart says {1}. Press it to go on")
            remark = remark.format(situation_name(question), move_name(answer, question))
        self.stage.advise(AdviceMarks(state, answer, {}, remark))
        self.said.emit(remark)

    def _show_score(self) -> None:
        right = tr("{0} of {1}").format(self.drill.right, self.drill.asked)
        self.stage.title.show_score((tr("Right"), right, tr("Streak"), str(self.drill.streak)))
