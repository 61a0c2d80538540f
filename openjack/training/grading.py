"""Grades a stored round. The grade depends on the round alone, and on no option."""

from functools import lru_cache, reduce

from openjack.coach.advice import advise, chart_choice
from openjack.coach.edge import house_edge
from openjack.model.hands import is_two_card_21, total
from openjack.model.record import Record, Replay
from openjack.model.table_state import TableState
from openjack.training.grades import Grade, Mistake, Tally

known_edge = lru_cache(256)(house_edge)


def grade(record: Record) -> Grade:
    replay = Replay(record)
    state = reduce(TableState.after, replay.moves[0][1], replay.opening)
    mistakes: list[Mistake] = []
    decisions = correct = 0
    for place, (action, events) in enumerate(replay.moves[1:]):
        mistake = None if action is chart_choice(state) else advise(state).mistake(action)
        mistakes += [mistake] if mistake else []
        if len(state.legal) > 1 and place not in record.advised:
            decisions, correct = decisions + 1, correct + (mistake is None)
        state = reduce(TableState.after, events, state)
    if state.net is None:
        raise ValueError("the round has not ended")
    result, bet = state.net - state.insurance_net, float(record.bet)
    tally = Tally(
        rounds=1,
        wins=result > 0,
        pushes=result == 0,
        losses=result < 0,
        blackjacks=len(state.hands) == 1 and is_two_card_21(state.hands[0].cards),
        dealer_busts=total(state.dealer).points > 21,
        decisions=decisions,
        correct=correct,
        hundredths=round(100 * state.net),
        house=known_edge(record.rules) * bet,
        mistakes=sum(mistake.cost for mistake in mistakes),
        squared_bets=bet**2,
    )
    return Grade(tally, tuple(mistakes), record.stacked)
