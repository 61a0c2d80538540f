"""All of a chart as plain values, to be shown."""

from typing import NamedTuple

from openjack.coach.advice import Rows, whole_chart
from openjack.coach.chart import HandKind, chart
from openjack.coach.offers import takes_even_money
from openjack.coach.strategy import UPCARDS, Ranking, Situation, long_hand_sizes
from openjack.model.actions import Action
from openjack.model.moves import asks_early_surrender
from openjack.model.rules import Rules


class PrintedChart(NamedTuple):
    """The chart for some rules."""

    rows: Rows
    # Under a Charlie rule, for each number of cards, the totals that it plays unlike `rows`.
    long_hands: dict[int, Rows]
    # The cells that surrender when asked before the peek.
    early_surrenders: frozenset[Situation]
    takes_even_money: bool


def printed_chart(rules: Rules) -> PrintedChart:
    rows = whole_chart(rules)
    asked = [upcard for upcard in UPCARDS if asks_early_surrender(rules, upcard)]
    early = frozenset(
        Situation(*row, upcard)
        for row in rows
        for upcard in asked
        if chart(rules).ranking(*row, upcard, early_surrender=True)[0] is Action.SURRENDER
    )
    exceptions = {cards: _exceptions(rules, cards, rows) for cards in long_hand_sizes(rules)}
    long_hands = {cards: found for cards, found in exceptions.items() if found}
    return PrintedChart(rows, long_hands, early, takes_even_money(rules))


def _exceptions(rules: Rules, cards: int, rows: Rows) -> Rows:
    exceptions: Rows = {}
    for (kind, number), usual in rows.items():
        if kind is not HandKind.PAIR:
            row = (chart(rules).ranking(kind, number, upcard, cards) for upcard in UPCARDS)
            if (plays := tuple(map(_hit_or_stand, row))) != tuple(map(_hit_or_stand, usual)):
                exceptions[kind, number] = plays
    return exceptions


def _hit_or_stand(ranking: Ranking) -> Ranking:
    return tuple(action for action in ranking if action in (Action.HIT, Action.STAND))
