import random

import pytest

from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Situation, situation_of
from openjack.model import Rules
from openjack.model.events import CutCardDrawn, DecisionDue, Shuffled
from openjack.model.stakes import lone_bet
from openjack.model.table_state import TableState
from openjack.training.drill import Drill, drillable, situations_of

EVERY = [*situations_of("hard", "soft", "pair"), INSURANCE, EVEN_MONEY]


@pytest.mark.parametrize(
    "rules",
    [
        Rules(decks=1),
        Rules.classic(),
        Rules(decks=1, early_surrender="all", charlie=7, penetration=0),
        Rules(hole_card="none", charlie=5),
        Rules(hole_card="original-bets", early_surrender="ten", penetration=0),
    ],
)
def test_each_question_is_dealt_as_itself(rules):
    every = [*situations_of("hard", "soft", "pair", rules=rules), INSURANCE, EVEN_MONEY]
    drill, asked = Drill(every, random.Random(1)), set()
    for _ in every:
        state, events = (
            TableState.opening(rules, 1000, lone_bet(rules.first_bet)),
            drill.deal(rules),
        )
        for event in events:
            state = state.after(event)
        assert not any(isinstance(e, CutCardDrawn | Shuffled | DecisionDue) for e in events[:-1])
        assert state.deciding and situation_of(state) == drill.question
        asked.add(drill.question)
        drill.answer(True)
    assert asked == set(every)


def test_a_missed_hand_comes_back_soon_and_then_once_more():
    drill, asked = Drill(EVERY, random.Random(1)), []
    for turn in range(100):
        asked.append(drill.question)
        drill.answer(turn > 0)
    assert [turn for turn, question in enumerate(asked) if question == asked[0]] == [0, 3, 11]


def test_a_table_is_drilled_only_on_what_it_can_pose():
    early, long_hand = Situation("hard", 16, 1, early_surrender=True), Situation("hard", 13, 2, 4)
    for rules, posed in (
        (Rules(), []),
        (Rules(early_surrender="all", hole_card="none"), []),
        (Rules(early_surrender="ten", charlie=5), [long_hand]),
        (Rules(early_surrender="all"), [early]),
    ):
        assert drillable([early, long_hand], rules) == posed
        assert {early, long_hand} & {*situations_of("hard", rules=rules)} == {*posed}
