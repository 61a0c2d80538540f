"""What a cell of the chart is worth, and why, shown on a hand that is typical of it."""

import random
from dataclasses import replace
from functools import reduce
from math import comb, prod
from typing import NamedTuple

from openjack.coach.advice import Advice, advise, explain
from openjack.coach.reasons import Reason
from openjack.coach.strategy import Situation
from openjack.model.actions import Action, Refusal
from openjack.model.cards import full_counts
from openjack.model.rules import Rules
from openjack.model.table_state import TableState
from openjack.training.questions import deal, drill_table, hands_for


class CellStudy(NamedTuple):
    """A cell's hand on the table, with the advice on it."""

    state: TableState
    advice: Advice
    reason: Reason | None


def study(rules: Rules, cell: Situation) -> CellStudy:
    """The cell's commonest hand whose own cards bear the chart out, or else its rarest."""
    shoe = full_counts(rules.decks)

    def ways(hand: tuple[int, ...]) -> int:
        return prod(comb(shoe[card - 1], hand.count(card)) for card in set(hand))

    for hand in sorted(hands_for(cell), key=ways, reverse=True) or [()]:
        advice = advise(state := _dealt(rules, cell, hand))
        if advice.best_by(advice.full_shoe) is advice.chart:
            break
    return CellStudy(state, advice, explain(state, advice))


def _dealt(rules: Rules, cell: Situation, hand: tuple[int, ...]) -> TableState:
    events = deal(rules, cell, random.Random(str(cell)), hand)
    state = reduce(TableState.after, events, drill_table(rules))
    if cell.kind == "pair":
        return state
    return replace(state, refusals=(*state.refusals, (Action.SPLIT, Refusal.NOT_A_PAIR)))
