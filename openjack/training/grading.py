"""Grades a stored round. The grade depends on the round alone, and on no option."""

from functools import lru_cache, reduce

from openjack.coach.advice import BASIC_STRATEGY, advise
from openjack.coach.chart import chart
from openjack.coach.counting import SYSTEMS
from openjack.coach.edge import house_edge
from openjack.coach.indices import CountStrategy
from openjack.coach.offers import even_money_gain
from openjack.coach.side_bets import side_bet_edge, side_bet_variance
from openjack.coach.strategy import Mistake, Situation, Strategy, situation_of
from openjack.model.hands import total
from openjack.model.record import Counting, Record, Replay
from openjack.model.table_state import Phase, TableState
from openjack.training.grades import SPREAD_OF_A_ROUND, Grade, Tally

known_edge = lru_cache(256)(house_edge)
# Between the results of two spots, which face the same dealer.
_CORRELATION = 0.37


def strategy_of(counting: Counting | None) -> Strategy:
    """Basic strategy, with the index plays of a player who counts."""
    return CountStrategy(SYSTEMS[counting.system], counting.plays) if counting else BASIC_STRATEGY


def grade(record: Record) -> Grade:
    """The round's grade, with each decision held against the strategy that it was played by."""
    replay, strategy = Replay(record), strategy_of(record.counting)
    state = reduce(TableState.after, replay.moves[0][1], replay.opening)
    mistakes: list[Mistake] = []
    answers: list[tuple[Situation, bool]] = []
    costs: list[float] = []  # Of each unaided decision, in bets.
    verdicts: list[bool] = []
    choices = 0
    for place, (action, events) in enumerate(replay.moves[1:]):
        as_advised = action is strategy.choose(state)
        mistake = None if as_advised else advise(state, strategy).mistake(action)
        mistakes += [mistake] if mistake else []
        choices += len(state.legal) > 1
        if len(state.legal) > 1 and place not in record.advised:
            verdicts.append(mistake is None)
            costs.append(mistake.cost / state.bet if mistake else 0.0)
            if _tests_its_cell(state, strategy) and (as_advised or mistake):
                answers.append((situation_of(state), as_advised))
        state = reduce(TableState.after, events, state)
    if state.net is None:
        raise ValueError("the round has not ended")
    result, decks = sum(hand.net for hand in state.hands), record.rules.decks
    bets = [float(bet) for bet in record.stakes.bets]
    side_bets = [(name, float(stake)) for _, name, stake in record.stakes.side_bets]
    squared = (1 - _CORRELATION) * sum(bet**2 for bet in bets) + _CORRELATION * sum(bets) ** 2
    side_variance = sum(side_bet_variance(name, decks) * stake**2 for name, stake in side_bets)
    tally = Tally(
        rounds=1,
        wins=result > 0,
        pushes=result == 0,
        losses=result < 0,
        blackjacks=sum(hand.is_blackjack for hand in state.hands),
        dealer_busts=total(state.dealer).points > 21,
        decisions=len(costs),
        correct=sum(verdicts),
        hundredths=round(100 * state.net),
        # The edge is for a player who never insures, but the chart may take even money.
        house=(known_edge(record.rules) - even_money_gain(record.rules)) * sum(bets),
        mistakes=sum(mistake.cost for mistake in mistakes),
        squared_bets=squared + side_variance / SPREAD_OF_A_ROUND**2,
        spots=len(bets),
        side_bets=sum(side_bet_edge(name, decks) * stake for name, stake in side_bets),
        choices=choices,
        unaided_cost=sum(costs),
        squared_cost=sum(cost**2 for cost in costs),
    )
    return Grade(tally, tuple(mistakes), record.stacked, tuple(answers), tuple(verdicts))


def _tests_its_cell(state: TableState, strategy: Strategy) -> bool:
    """Whether the cell's own play was due: it may not be legal, or a count may overrule it."""
    if state.phase is not Phase.PLAYING and state.phase is not Phase.EARLY_SURRENDER:
        return False
    first = chart(state.rules).ranking(*situation_of(state))[0]
    return strategy.choose(state) is first
