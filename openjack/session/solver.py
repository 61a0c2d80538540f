"""The questions that are put to the solver, and the worker that answers them off the GUI thread.

Each question imports the solver itself, so that NumPy is first loaded on the worker's thread.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from openjack.coach.counting import HI_LO, SYSTEMS
from openjack.coach.reasons import Reason
from openjack.coach.strategy import Situation, Strategy
from openjack.model import Action, Rules
from openjack.model.record import Counting, Record
from openjack.model.table_state import TableState
from openjack.storage.codec import UNREADABLE, RoundRow
from openjack.training.grades import Grade
from openjack.training.short_games import ShortGame, ShortScore

if TYPE_CHECKING:
    from openjack.coach.advice import Advice
    from openjack.coach.index_plays import IndexPlay
    from openjack.coach.printed_chart import PrintedChart
    from openjack.session.settings import PlanNumbers
    from openjack.training.cells import CellStudy
    from openjack.training.chart_changes import ChartChange
    from openjack.training.plan import Plan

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


class Asked(NamedTuple):
    """A decision for the coach: what to go by, and the move if it has been made."""

    state: TableState
    by_shoe: bool = False
    counting: Counting | None = None
    chosen: Action | None = None


class Explained(NamedTuple):
    """Advice, and the reason for it. Against a move, that is by the values that price a mistake."""

    advice: "Advice"
    reason: Reason | None


def advice_on(asked: Asked) -> Explained:
    from openjack.coach.advice import advise, explain
    from openjack.training.grading import strategy_of

    state, by_shoe, counting, chosen = asked
    advice = advise(state, strategy_of(counting))
    if chosen is advice.chart:
        return Explained(advice, None)
    system = SYSTEMS[counting.system] if counting else HI_LO
    return Explained(advice, explain(state, advice, by_shoe and not chosen, chosen, system))


def study_of(cell: tuple[Rules, Situation]) -> "CellStudy":
    from openjack.training.cells import study

    return study(*cell)


def index_column_for(column: tuple[Rules, str, int]) -> object:
    from openjack.coach.indices import index_column

    rules, system, upcard = column
    return index_column(rules, SYSTEMS[system], upcard)


def index_plays_for(table: tuple[Rules, str]) -> "tuple[IndexPlay, ...]":
    from openjack.coach.indices import index_plays

    return index_plays(table[0], SYSTEMS[table[1]])


def ramp_for(asked: "tuple[Plan, PlanNumbers]") -> "Plan | None":
    """The plan with the best ramp for these numbers, if any ramp wins."""
    from openjack.coach.best_ramp import best_ramp
    from openjack.training.plan import ramp_choices

    plan, numbers = asked
    choices = ramp_choices(plan.style.rules)
    bets, units = list(map(float, choices)), list(choices.values())
    best = best_ramp(plan.steps, bets, numbers.spread, numbers.bankroll, numbers.risk / 100)
    return plan._replace(units=tuple(units[place] for place in best)) if best else None


def grades_of_records(records: Sequence[Record]) -> list[Grade]:
    from openjack.training.grading import grade

    return [grade(record) for record in records]


def score_of(short: ShortGame) -> ShortScore:
    from openjack.training.scoring import score

    return score(short)


def changes_for(rules: Rules) -> "list[ChartChange]":
    from openjack.training.chart_changes import chart_changes

    return chart_changes(rules)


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
