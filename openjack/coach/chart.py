"""Basic strategy, derived for the rules in force."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from math import comb
from typing import Any

import numpy as np

from openjack.coach.best_play import BestPlay
from openjack.coach.checks import read_decision, read_hand
from openjack.coach.draws import POINTS, Flags, Floats, Ints, totals
from openjack.coach.offers import takes_even_money
from openjack.coach.openings import Openings, openings
from openjack.coach.strategy import (
    EVEN_MONEY,
    INSURANCE,
    Ranking,
    Situation,
    chart_row,
    hand_situation,
    long_hand_sizes,
)
from openjack.model.actions import Action
from openjack.model.hands import total_of_points
from openjack.model.moves import asks_early_surrender
from openjack.model.rules import HOUSE_RULES, Rules


class HandKind(StrEnum):
    """The three parts of the chart."""

    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


Cell = tuple[HandKind, int]


class Chart:
    """Basic strategy for some rules. A column is derived when needed; threads may share it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._columns: dict[int, dict[Situation, Ranking]] = {}

    def ranking(
        self, kind: str, number: int, upcard: int, cards: int = 0, early_surrender: bool = False
    ) -> Ranking:
        """All that the rules allow in a `Situation`, best first; for 21, only to stand.

        `number` is a hard total from 4, a soft one from 12, or a pair's card. An Ace is 1.
        Where no hand of that many `cards` has a choice, the answer is that for two.
        """
        if upcard not in self._columns:
            if upcard not in range(1, 11):
                raise ValueError(f"upcard must be from 1 to 10, not {upcard!r}")
            self._columns[upcard] = _column(self.rules, self.openings(upcard))
        column = self._columns[upcard]
        for size in (cards, 0):
            if ranking := column.get(Situation(kind, number, upcard, size, early_surrender)):
                return ranking
        raise ValueError(f"the chart has no row for {kind} {number!r}")

    def openings(self, upcard: int) -> Openings:
        """The values that a column is derived from."""
        return _recent_openings(self.rules, upcard)


# Index plays start from the same values. They are large, so only two tables' are kept.
_recent_openings = lru_cache(20)(openings)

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
    """The chart's choice among `legal`. None is what the rules allow an unsplit hand.

    That is after any peek. `{INSURE, DECLINE}` asks about insurance, which for a blackjack is
    even money, and `{SURRENDER, DECLINE}` about surrendering before the peek.
    """
    return chart_action(rules, *read_situation(rules, hand, upcard, legal))


def read_situation(
    rules: Rules, hand: str, upcard: str, legal: Iterable[Action] | None
) -> tuple[Situation, tuple[Action, ...]]:
    """The situation that a public function is asked about, and the actions open in it."""
    cards, shown, _, actions = read_decision(rules, hand, upcard, None, legal, offers=True)
    if Action.DECLINE not in actions:
        situation = hand_situation(rules, cards, shown, can_split=Action.SPLIT in actions)
    elif Action.SURRENDER in actions:
        situation = Situation(*chart_row(cards, can_split=True), shown, early_surrender=True)
    else:
        situation = EVEN_MONEY if total_of_points(cards).points == 21 else INSURANCE
    return situation, actions


def chart_action(rules: Rules, situation: Situation, legal: Iterable[Action]) -> Action:
    """The chart's choice among actions that the situation allows."""
    # The payout decides even money, and rules that differ in it share a `Chart`.
    if situation in (INSURANCE, EVEN_MONEY):
        takes = situation == EVEN_MONEY and takes_even_money(rules) and Action.INSURE in legal
        return Action.INSURE if takes else Action.DECLINE
    return min(legal, key=chart(rules).ranking(*situation).index)


def _column(rules: Rules, dealt: Openings) -> dict[Situation, Ranking]:
    upcard = dealt.play.dealer.upcard
    column: dict[Situation, Ranking] = {}
    for (kind, number), hands in _two_card_rows(dealt):
        allowed = {
            action: value
            for action, value in dealt.values.items()
            if np.isfinite(value[hands]).all()
            and (kind is HandKind.PAIR or action is not Action.SPLIT)
        }
        ranking = column[Situation(kind, number, upcard)] = _ranking(allowed, dealt.chances, hands)
        if asks_early_surrender(rules, upcard):
            answers = {Action.DECLINE: allowed[ranking[0]], Action.SURRENDER: dealt.early_surrender}
            question = Situation(kind, number, upcard, early_surrender=True)
            column[question] = _ranking(answers, dealt.chances, hands)
    for kind in (HandKind.HARD, HandKind.SOFT):
        column[Situation(kind, 21, upcard)] = (Action.STAND,)
    for cards in long_hand_sizes(rules):
        column |= _long_hands(dealt.play, cards)
    return column


def _two_card_rows(dealt: Openings) -> Iterator[tuple[Cell, Flags]]:
    """Each row, with the hands that decide it."""
    for card in range(1, 11):
        yield (HandKind.PAIR, card), dealt.hands[:, card - 1] == 2
    pairs = dealt.hands.max(axis=1) == 2
    for row, hands in _by_total(dealt.hands):
        # Only a pair makes hard 4, hard 20 or soft 12.
        yield row, hands & ~pairs if (hands & ~pairs).any() else hands


def _long_hands(play: BestPlay, cards: int) -> dict[Situation, Ranking]:
    """Whether to hit or stand on each total of this many cards."""
    draws = play.draws
    rows = np.flatnonzero((draws.sizes == cards) & (draws.counts <= play.shoe).all(axis=1))
    counts, values = draws.counts[rows], play.values(rows)
    choices = np.array([[comb(left, k) for k in range(cards + 1)] for left in play.shoe], float)
    ways = choices[np.arange(10), counts].prod(axis=1)
    allowed = {action: values[action] for action in (Action.STAND, Action.HIT)}
    return {
        Situation(*row, play.dealer.upcard, cards): _ranking(allowed, ways, hands)
        for row, hands in _by_total(counts)
    }


def _by_total(hands: Ints) -> Iterator[tuple[Cell, Flags]]:
    """Each total below 21 that some of the hands make, and which of them do."""
    total = totals(hands)
    soft = total != hands @ POINTS
    for kind, of_kind in ((HandKind.HARD, ~soft), (HandKind.SOFT, soft)):
        for number in np.unique(total[of_kind & (total < 21)]).tolist():
            yield (kind, number), of_kind & (total == number)


def _ranking(values: Mapping[Action, Floats], chances: Floats, hands: Flags) -> Ranking:
    """The actions by their value over these hands, each weighted by its chance."""
    worth = {action: (chances[hands] * value[hands]).sum() for action, value in values.items()}
    return tuple(sorted(worth, key=lambda action: -worth[action]))
