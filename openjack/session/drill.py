"""Quick decisions at the real table, outside the bankroll and the history."""

from dataclasses import replace

from openjack.coach.strategy import Strategy
from openjack.model import Action, Rules
from openjack.model.rules import shoe_size
from openjack.session.betting import is_possible
from openjack.session.commands import Command, UiCommand
from openjack.session.host import Host, Request
from openjack.session.messages import Correction, Message, Prompt, Refused
from openjack.session.session import Session
from openjack.session.settings import Pace, Settings
from openjack.session.solver import strategy_for
from openjack.session.view import AdviceMarks, Mode, Score, TableControls, ViewState
from openjack.training.drill import Drill, drill_table

_PRAISE_MS = 650


class DrillSession(Session):
    """Asks a drill's questions. A missed one stays, with its answer marked, until that is given."""

    def __init__(self, host: Host, rules: Rules, drill: Drill) -> None:
        controls = TableControls((UiCommand.LEAVE,), (UiCommand.LEAVE,))
        view = ViewState(Mode.DRILL, controls, prompt=Prompt.DRILL_QUESTION, score=Score(0, 0, 0))
        super().__init__(host.send, drill_table(rules), view)
        self._host, self._drill = host, drill
        self._strategy: Strategy
        self._awaits_answer = False
        self._missed: Correction | None = None

    def enter(self) -> None:
        super().enter()
        self._send(Prompt.DRILL_BEGINS)
        self._host.worker.ask(strategy_for, self.state.rules, self._begin)

    def follow(self, settings: Settings) -> None:
        pace = Pace.INSTANT if settings.pace is Pace.INSTANT else Pace.FAST
        self._show(self.view._replace(pace=pace, tables=settings.tables_chosen_first))

    def handle(self, command: Command) -> None:
        if command is UiCommand.LEAVE:
            self._send(Request.OPEN_MENU)
        elif self.busy or not (self._awaits_answer and isinstance(command, Action)):
            return
        elif command is Action.DEAL:
            self._alert(Prompt.CHOOSE_A_MOVE)
        elif not is_possible(command, self.state):
            self._alert(Refused(command, self.state))
        elif not self._missed:
            self._grade(command)
        elif command is self._missed.action:
            self._ask()
        else:
            self._send(self._missed)

    def _begin(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._ask()

    def _ask(self) -> None:
        self._awaits_answer, self._missed = True, None
        self.state = replace(self.state, cards_left=shoe_size(self.state.rules))
        self._play(self._drill.deal(self.state.rules))

    def _grade(self, chosen: Action) -> None:
        drill, answer = self._drill, self._strategy.choose(self.state)
        remark: Message = Prompt.RIGHT_ANSWER
        if chosen is answer:
            self._awaits_answer = False
            self._host.clock.later(_PRAISE_MS, self._ask)
        else:
            remark = self._missed = Correction(drill.question, answer)
        drill.answer(chosen is answer)
        score = Score(drill.right, drill.asked, drill.streak)
        self._show(self.view._replace(advice=AdviceMarks(answer, {}, remark), score=score))
        self._send(remark)
