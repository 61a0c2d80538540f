"""Advice on a decision, from a `TableState`: it holds no hole card and no order of the shoe."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from openjack.coach.chart import Cell, HandKind, Ranking, basic_action, chart
from openjack.coach.strategy import UPCARDS, Mistake, Situation, Strategy, situation_of
from openjack.coach.values import action_values
from openjack.model.actions import Action
from openjack.model.cards import RANKS, Card, RankCounts, full_counts, rank_counts, without
from openjack.model.rules import Rules
from openjack.model.table_state import Phase, TableState

Values = Mapping[Action, float]
# Values closer than this are the same but for rounding.
_TIE = 1e-9
_CHART_ROWS = {HandKind.HARD: range(4, 21), HandKind.SOFT: range(12, 21), HandKind.PAIR: UPCARDS}


class Advice(NamedTuple):
    """What the chart says of a decision, and what each legal action is worth in initial bets."""

    situation: Situation
    bet: Fraction
    chart: Action
    full_shoe: Values
    this_shoe: Values

    def best_by(self, values: Values) -> Action:
        """The chart's choice, unless another is worth more."""
        return self.chart if _is_best(self.chart, values) else max(values, key=values.__getitem__)

    def best(self, by_shoe: bool) -> Action:
        """The action to advise: by the cards left in this shoe, or else by the chart."""
        return self.best_by(self.this_shoe) if by_shoe else self.chart

    def in_chips(self, by_shoe: bool) -> dict[Action, Fraction]:
        values = self.this_shoe if by_shoe else self.full_shoe
        return {action: Fraction(value) * self.bet for action, value in values.items()}

    def mistake(self, chosen: Action) -> Mistake | None:
        """What the choice costs. None if the chart or either set of values would make it."""
        loss = self.full_shoe[self.chart] - self.full_shoe[chosen]
        if loss < _TIE or _is_best(chosen, self.this_shoe):
            return None
        return Mistake(self.situation, chosen, self.chart, loss * float(self.bet))


class BasicStrategy:
    """The strategy of playing by the chart. A choice is a lookup once `whole_chart` has run."""

    def choose(self, state: TableState) -> Action:
        if state.phase is Phase.INSURANCE:
            values = _offer_from_full_shoe(state)
            return Action.DECLINE if _is_best(Action.DECLINE, values) else Action.INSURE
        *hand, upcard = _cards_in_question(state)
        return basic_action(state.rules, _ranks(hand), _ranks([upcard]), state.legal)


BASIC_STRATEGY: Strategy = BasicStrategy()


def advise(state: TableState, strategy: Strategy = BASIC_STRATEGY) -> Advice:
    cards = _cards_in_question(state)
    if state.phase is Phase.INSURANCE:
        full_shoe, this_shoe = _offer_from_full_shoe(state), _offer(state, state.unseen)
    else:
        question = state.rules, _ranks(cards[:-1]), _ranks(cards[-1:])
        shoe = map(sum, zip(state.unseen, rank_counts(cards), strict=True))
        full_shoe = _from_full_shoe(*question, state.legal)
        this_shoe = action_values(*question, shoe, state.legal)
    return Advice(situation_of(state), state.bet, strategy.choose(state), full_shoe, this_shoe)


def whole_chart(rules: Rules) -> dict[Cell, tuple[Ranking, ...]]:
    """Each row, with a ranking for each of `UPCARDS`."""
    return {
        (kind, number): tuple(chart(rules).ranking(kind, number, upcard) for upcard in UPCARDS)
        for kind, numbers in _CHART_ROWS.items()
        for number in numbers
    }


@lru_cache(4096)
def _from_full_shoe(rules: Rules, hand: str, upcard: str, legal: tuple[Action, ...]) -> Values:
    return action_values(rules, hand, upcard, None, legal)


def _offer(state: TableState, unseen: RankCounts) -> Values:
    """The values of an offer: even money against the blackjack, insurance as a bet of its own."""
    blackjack = unseen[-1] / sum(unseen)
    if state.even_money:
        taken, declined = 1.0, float(state.rules.blackjack_pays) * (1 - blackjack)
    else:
        taken, declined = blackjack - (1 - blackjack) / 2, 0.0
    return {action: taken if action is Action.INSURE else declined for action in state.legal}


def _offer_from_full_shoe(state: TableState) -> Values:
    return _offer(state, without(full_counts(state.rules.decks), _cards_in_question(state)))


def _is_best(action: Action, values: Values) -> bool:
    return values[action] > max(values.values()) - _TIE


def _cards_in_question(state: TableState) -> tuple[Card, ...]:
    """The hand, and then the upcard."""
    return (*state.hand_in_play.cards, state.dealer[0])


def _ranks(cards: Iterable[Card]) -> str:
    return "".join(sorted(RANKS[card.points - 1] for card in cards))
