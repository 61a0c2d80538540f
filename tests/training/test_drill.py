import random

import pytest

from openjack.coach.strategy import EVEN_MONEY, INSURANCE, situation_of
from openjack.model import Rules
from openjack.model.table_state import TableState
from openjack.training.drill import Drill, situations_of

EVERY = [*situations_of("hard", "soft", "pair"), INSURANCE, EVEN_MONEY]


@pytest.mark.parametrize("rules", [Rules(decks=1), Rules.classic()])
def test_each_question_is_dealt_as_itself(rules):
    drill, asked = Drill(EVERY, random.Random(1)), set()
    for _ in EVERY:
        state = TableState.opening(rules, 1000, rules.first_bet)
        for event in drill.deal(rules):
            state = state.after(event)
        assert state.deciding and situation_of(state) == drill.question
        asked.add(drill.question)
        drill.answer(True)
    assert asked == set(EVERY)


def test_a_missed_hand_comes_back_soon_and_then_once_more():
    drill, asked = Drill(EVERY, random.Random(1)), []
    for turn in range(100):
        asked.append(drill.question)
        drill.answer(turn > 0)
    assert [turn for turn, question in enumerate(asked) if question == asked[0]] == [0, 3, 11]
