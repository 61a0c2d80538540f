"""A set of quick decisions at a table for practice, outside the bankroll and the history."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from openjack.coach.strategy import Situation, Strategy
from openjack.model import Action, Rules
from openjack.session.betting import is_possible
from openjack.session.commands import Command, UiCommand
from openjack.session.host import Host, Request
from openjack.session.messages import Correction, Message, Prompt, Refused
from openjack.session.session import Session
from openjack.session.settings import Pace, Settings
from openjack.session.solver import Asked, Explained, advice_on, strategy_for
from openjack.session.view import AdviceMarks, Mode, Score, TableControls, ViewState
from openjack.training.drill import Drill
from openjack.training.questions import deal, drill_table

_PRAISE_MS = 650


class DrillSession(Session):
    """Asks a drill's questions, and tells `answered` of each.

    A missed one stays, with its answer marked, until that is given.
    """

    def __init__(
        self, host: Host, rules: Rules, drill: Drill, answered: Callable[[Situation, bool], object]
    ) -> None:
        controls, score = (
            TableControls((UiCommand.LEAVE,), (UiCommand.LEAVE,)),
            Score((), drill.length),
        )
        view = ViewState(Mode.DRILL, controls, prompt=Prompt.DRILL_QUESTION, score=score)
        self._table = drill_table(rules)
        super().__init__(host.send, self._table, view)
        self._host, self._drill, self._answered, self._source = host, drill, answered, Random()
        self._strategy: Strategy
        self._awaits_answer = False
        self._missed: Correction | None = None

    def enter(self) -> None:
        super().enter()
        self._send(Prompt.DRILL_BEGINS)
        self._host.worker.ask(strategy_for, self.state.rules, self._begin)

    def follow(self, settings: Settings) -> None:
        pace = Pace.INSTANT if settings.pace is Pace.INSTANT else Pace.FAST
        tables = settings.tables_chosen_first
        self._show(self.view._replace(pace=pace, tables=tables, theme=settings.theme))

    def handle(self, command: Command) -> None:
        if command is UiCommand.LEAVE:
            self._send(Request.OPEN_MENU)
        elif self.busy or not (self._awaits_answer and isinstance(command, Action)):
            return
        elif self._missed and command is not self._missed.action:
            self._send(self._missed)
        elif self._missed:
            self._ask()
        elif command is Action.DEAL:
            self._alert(Prompt.CHOOSE_A_MOVE)
        elif not is_possible(command, self.state):
            self._alert(Refused(command, self.state))
        else:
            self._grade(command)

    def _begin(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._ask()

    def _ask(self) -> None:
        self._awaits_answer, self._missed = not self._drill.is_over, None
        if self._drill.is_over:
            self._send(Request.SHOW_SUMMARY)
            return
        self.state = replace(
            self.state, cards_left=self._table.cards_left, unseen=self._table.unseen
        )
        self._play(deal(self.state.rules, self._drill.question, self._source))

    def _grade(self, chosen: Action) -> None:
        best, self._awaits_answer = self._strategy.choose(self.state), False
        self._answered(self._drill.question, chosen is best)
        self._drill.answer(chosen, best)
        if chosen is best:
            self._host.clock.later(_PRAISE_MS, self._ask)
            self._tell(chosen, Prompt.RIGHT_ANSWER)
        else:
            self._host.worker.ask(advice_on, Asked(self.state, chosen=chosen), self._correct)

    def _correct(self, explained: Explained) -> None:
        advice, reason = explained
        self._awaits_answer, self._missed = True, Correction(advice.situation, advice.chart, reason)
        self._tell(advice.chart, self._missed)

    def _tell(self, answer: Action, remark: Message) -> None:
        score = Score(tuple(self._drill.answers), self._drill.length)
        self._show(self.view._replace(advice=AdviceMarks(answer, {}, remark), score=score))
        self._send(remark)
