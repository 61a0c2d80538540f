"""Basic strategy, derived for the rules in force."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Any

from openjack.coach.checks import read_decision, read_hand
from openjack.coach.draws import POINTS, Flags, totals
from openjack.coach.openings import Openings, openings
from openjack.coach.strategy import chart_row
from openjack.model.actions import Action
from openjack.model.rules import HOUSE_RULES, Rules


class HandKind(StrEnum):
    """The three parts of the chart."""

    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


Cell = tuple[HandKind, int]
Ranking = tuple[Action, ...]


class Chart:
    """Basic strategy for some rules. A column is derived when needed; threads may share it."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._columns: dict[int, dict[Cell, Ranking]] = {}

    def ranking(self, kind: HandKind, number: int, upcard: int) -> Ranking:
        """All that the rules allow two cards, best first; for 21, only to stand.

        `number` is a hard total from 4, a soft one from 12, or a pair's card. An Ace is 1.
        """
        if upcard not in self._columns:
            if upcard not in range(1, 11):
                raise ValueError(f"upcard must be from 1 to 10, not {upcard!r}")
            self._columns[upcard] = _column(openings(self._rules, upcard))
        if (kind, number) not in self._columns[upcard]:
            raise ValueError(f"the chart has no row for {kind} {number!r}")
        return self._columns[upcard][kind, number]


_STRATEGY_RULES = [name for name, rule in HOUSE_RULES.items() if rule.changes_strategy]


def chart(rules: Rules) -> Chart:
    """The chart for these rules, which is shared by all that differ in no rule of strategy."""
    return _chart(tuple(getattr(rules, name) for name in _STRATEGY_RULES))


@lru_cache(256)
def _chart(values: tuple[Any, ...]) -> Chart:
    return Chart(Rules(**dict(zip(_STRATEGY_RULES, values, strict=True))))


def cell(hand: str, can_split: bool) -> Cell:
    """The hand's row of the chart."""
    kind, number = chart_row(read_hand(hand), can_split)
    return HandKind(kind), number


def basic_action(
    rules: Rules, hand: str, upcard: str, legal: Iterable[Action] | None = None
) -> Action:
    """The chart's choice among `legal`. None is what the rules allow an unsplit hand."""
    decision = read_decision(rules, hand, upcard, None, legal)
    ranking = chart(rules).ranking(*cell(hand, Action.SPLIT in decision.actions), decision.upcard)
    return min(decision.actions, key=ranking.index)


def _column(dealt: Openings) -> dict[Cell, Ranking]:
    total, pairs = totals(dealt.hands), dealt.hands.max(axis=1) == 2
    soft = total != dealt.hands @ POINTS
    column: dict[Cell, Ranking] = {}
    for card in range(1, 11):
        column[HandKind.PAIR, card] = _ranking(dealt, dealt.hands[:, card - 1] == 2)
    for kind, of_kind, least in ((HandKind.HARD, ~soft, 4), (HandKind.SOFT, soft, 12)):
        for number in range(least, 21):
            hands = of_kind & (total == number)
            # Only a pair makes hard 4, hard 20 or soft 12.
            ranking = _ranking(dealt, hands & ~pairs if (hands & ~pairs).any() else hands)
            column[kind, number] = tuple(each for each in ranking if each is not Action.SPLIT)
        column[kind, 21] = (Action.STAND,)
    return column


def _ranking(dealt: Openings, hands: Flags) -> Ranking:
    """The actions by their value over these hands, each weighted by its chance."""
    chances = dealt.chances[hands]
    worth = {action: (chances * value[hands]).sum() for action, value in dealt.values.items()}
    return tuple(sorted(worth, key=lambda action: -worth[action]))
