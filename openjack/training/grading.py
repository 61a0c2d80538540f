"""Grades a stored round. The grade depends on the round alone, and on no option."""

from functools import lru_cache, reduce

from openjack.coach.advice import advise, chart_choice
from openjack.coach.edge import house_edge
from openjack.model.hands import is_two_card_21, total
from openjack.model.record import Record, Replay
from openjack.model.table_state import Seen
from openjack.training.grades import Grade, Slip, Tally

known_edge = lru_cache(256)(house_edge)


def grade(record: Record) -> Grade:
    replay = Replay(record)
    seen = reduce(Seen.after, replay.moves[0][1], replay.opening)
    slips: list[Slip] = []
    decisions = correct = 0
    for place, (action, events) in enumerate(replay.moves[1:]):
        slip = None if action is chart_choice(seen) else advise(seen).slip(action)
        slips += [slip] if slip else []
        if len(seen.legal) > 1 and place not in record.advised:
            decisions, correct = decisions + 1, correct + (slip is None)
        seen = reduce(Seen.after, events, seen)
    if seen.net is None:
        raise ValueError("the round has not ended")
    result, bet = seen.net - seen.insurance_net, float(record.bet)
    tally = Tally(
        rounds=1,
        wins=result > 0,
        pushes=result == 0,
        losses=result < 0,
        blackjacks=len(seen.hands) == 1 and is_two_card_21(seen.hands[0].cards),
        dealer_busts=total(seen.dealer).points > 21,
        decisions=decisions,
        correct=correct,
        hundredths=round(100 * seen.net),
        house=known_edge(record.rules) * bet,
        mistakes=sum(slip.cost for slip in slips),
        squared_bets=bet**2,
    )
    return Grade(tally, tuple(slips), record.stacked)
