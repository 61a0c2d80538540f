"""The questions that are put to the solver, and the worker that answers them off the GUI thread.

Each question imports the solver itself, so that NumPy is first loaded on the worker's thread.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol, TypeVar

from openjack.coach.strategy import Strategy
from openjack.model import Action, Rules
from openjack.model.table_state import TableState
from openjack.storage.codec import UNREADABLE, RoundRow
from openjack.training.grades import Grade

if TYPE_CHECKING:
    from openjack.coach.advice import Advice
    from openjack.coach.printed_chart import PrintedChart

Question = TypeVar("Question")
Answer = TypeVar("Answer")


class Worker(Protocol):
    """Does slow work elsewhere, and gives the answers in the order of the questions."""

    def ask(
        self,
        work: Callable[[Question], Answer],
        question: Question,
        then: Callable[[Answer], object],
        asker: object = None,
    ) -> None:
        """Has `then` called with `work(question)`, unless `asker` is a widget that has gone."""


def advice_on(state: TableState) -> "Advice":
    from openjack.coach.advice import advise

    return advise(state)


def chart_for(rules: Rules) -> "PrintedChart":
    from openjack.coach.printed_chart import printed_chart

    return printed_chart(rules)


def strategy_for(rules: Rules) -> Strategy:
    """Basic strategy, made ready so that its choices take no time."""
    from openjack.coach.advice import BASIC_STRATEGY, whole_chart

    whole_chart(rules)
    return BASIC_STRATEGY


def chart_move(state: TableState) -> Action:
    """A computer player's move. It is a lookup once `strategy_for` has been answered."""
    from openjack.coach.advice import BASIC_STRATEGY

    return BASIC_STRATEGY.choose(state)


def edge_for(rules: Rules) -> float:
    from openjack.training.grading import known_edge

    return known_edge(rules)


def grades_of(rows: Sequence[RoundRow]) -> list[tuple[RoundRow, Grade]]:
    """The grade of each round that is not damaged."""
    from openjack.training.grading import grade

    graded = []
    for row in rows:
        with suppress(*UNREADABLE):
            graded.append((row, grade(row.record)))
    return graded
