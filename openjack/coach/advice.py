"""Advice on a decision, from a `TableState`: it holds no hole card and no order of the shoe."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from openjack.coach.chart import Cell, HandKind, chart, chart_action
from openjack.coach.checks import Decision, possible_moves
from openjack.coach.counting import HI_LO, System
from openjack.coach.index_plays import IndexPlay
from openjack.coach.odds import odds_of
from openjack.coach.offers import insurance_values
from openjack.coach.reasons import Reason, Why, reason_for
from openjack.coach.strategy import (
    TIE,
    UPCARDS,
    Mistake,
    Ranking,
    Situation,
    Strategy,
    can_add_a_bet,
    situation_of,
)
from openjack.coach.values import Solution, solve
from openjack.model.actions import Action
from openjack.model.cards import RankCounts, full_counts, without
from openjack.model.rules import Rules
from openjack.model.table_state import Phase, TableState

Values = Mapping[Action, float]
# Each row has a ranking for each of `UPCARDS`.
Rows = dict[Cell, tuple[Ranking, ...]]
_CHART_ROWS = {HandKind.HARD: range(4, 21), HandKind.SOFT: range(12, 21), HandKind.PAIR: UPCARDS}
_ADDS_A_BET = (Action.DOUBLE, Action.SPLIT)


class Advice(NamedTuple):
    """What a strategy says of a decision, and what each legal action is worth in initial bets.

    `chart` is the strategy's choice: the chart's own, unless an `index_play` changes it.
    """

    situation: Situation
    bet: Fraction
    chart: Action
    full_shoe: Values
    this_shoe: Values
    index_play: IndexPlay | None = None

    def best_by(self, values: Values) -> Action:
        """The chart's choice, unless another is worth more."""
        return self.chart if _is_best(self.chart, values) else max(values, key=values.__getitem__)

    def best(self, by_shoe: bool) -> Action:
        """The action to advise: by the cards left in this shoe, or else by the chart."""
        return self.best_by(self.this_shoe) if by_shoe else self.chart

    def values(self, by_shoe: bool = False) -> Values:
        """The values to go by. Off a full shoe, an index play would always look wrong."""
        return self.this_shoe if by_shoe or self.index_play else self.full_shoe

    def in_chips(self, by_shoe: bool) -> dict[Action, Fraction]:
        values = self.values(by_shoe)
        return {action: Fraction(value) * self.bet for action, value in values.items()}

    def mistake(self, chosen: Action) -> Mistake | None:
        """What the choice costs. None if the strategy or either set of values would make it."""
        loss = self.values()[self.chart] - self.values()[chosen]
        if loss < TIE or _is_best(chosen, self.this_shoe):
            return None
        return Mistake(self.situation, chosen, self.chart, loss * float(self.bet))


class BasicStrategy:
    """The strategy of playing by the chart. A choice is a lookup once `whole_chart` has run."""

    def choose(self, state: TableState) -> Action:
        return chart_action(state.rules, situation_of(state), state.legal)

    def deciding_play(self, state: TableState) -> None:
        return None


BASIC_STRATEGY: Strategy = BasicStrategy()


def advise(state: TableState, strategy: Strategy = BASIC_STRATEGY) -> Advice:
    """The advice. Its values include a dealer's blackjack until the player can rule that out."""
    fresh, unseen = _shoes(state)
    values = _values(state, fresh, _solve_full_shoe), _values(state, unseen, solve)
    choice, index_play = strategy.choose(state), strategy.deciding_play(state)
    return Advice(situation_of(state), state.bet, choice, *values, index_play)


def explain(
    state: TableState,
    advice: Advice,
    by_shoe: bool = False,
    against: Action | None = None,
    system: System = HI_LO,
) -> Reason | None:
    """The reason for the advice: `against` an action, or else against the likeliest."""
    if play := advice.index_play:
        count = system.true_count(state.unseen)
        figures = count, play.index
        return Reason(Why.INDEX, advice.situation, play.action_at(count), play.by_chart, figures)
    hand, upcard = tuple(card.points for card in state.hand_in_play.cards), state.dealer[0].points
    odds = odds_of(state.rules, hand, upcard, _shoes(state)[by_shoe])
    return reason_for(advice.situation, advice.best(by_shoe), advice.values(by_shoe), odds, against)


def whole_chart(rules: Rules) -> Rows:
    """The rows for two cards, which serve any hand where there is no Charlie."""
    return {
        (kind, number): tuple(chart(rules).ranking(kind, number, upcard) for upcard in UPCARDS)
        for kind, numbers in _CHART_ROWS.items()
        for number in numbers
    }


_solve_full_shoe = lru_cache(4096)(solve)


def _shoes(state: TableState) -> tuple[RankCounts, RankCounts]:
    """The unseen cards of a full shoe, and of this one."""
    fresh = without(full_counts(state.rules.decks), (*state.hand_in_play.cards, state.dealer[0]))
    # With no hole card the shoe may be empty, and the discards will come back.
    return fresh, state.unseen if any(state.unseen) else fresh


def _values(
    state: TableState, unseen: RankCounts, solver: Callable[[Rules, Decision], Solution]
) -> Values:
    rules, upcard = state.rules, state.dealer[0].points
    hand = tuple(sorted(card.points for card in state.hand_in_play.cards))
    if state.phase is Phase.INSURANCE:
        values = insurance_values(rules, unseen, even_money=state.even_money)
        return {action: values[action] for action in state.legal}
    moves = possible_moves(rules, hand, upcard)
    if state.phase is Phase.EARLY_SURRENDER:
        moves = tuple(move for move in moves if can_add_a_bet(state) or move not in _ADDS_A_BET)
        played = solver(rules, Decision(hand, upcard, unseen, moves)).including_blackjack()
        declined = max(played.values()) + _insurance_to_come(state, unseen)
        return {Action.SURRENDER: -0.5, Action.DECLINE: declined}
    moves = tuple(move for move in moves if move in state.legal)
    solution = solver(rules, Decision(hand, upcard, unseen, moves))
    if rules.hole_card == "peek":
        return solution.given_no_blackjack()
    # Where a blackjack takes only the original bet, the first hand of a split bears that.
    first = next(hand for hand in state.hands if hand.spot == state.hand_in_play.spot)
    is_spared = rules.hole_card == "original-bets" and state.hand_in_play is not first
    return solution.values if is_spared else solution.including_blackjack()


def _insurance_to_come(state: TableState, unseen: RankCounts) -> float:
    """What the offer of insurance is worth to a hand that does not surrender first."""
    if state.dealer[0].points != 1 or state.bankroll < state.bet / 2:
        return 0.0
    return max(insurance_values(state.rules, unseen, even_money=False).values())


def _is_best(action: Action, values: Values) -> bool:
    return values[action] > max(values.values()) - TIE
