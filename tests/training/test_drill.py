import random

import pytest

from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Situation, situation_of
from openjack.model import Action, Rules
from openjack.model.events import CutCardDrawn, DecisionDue, Shuffled
from openjack.model.stakes import lone_bet
from openjack.model.table_state import TableState
from openjack.training.drill import SET, Drill, set_around, weighted_set
from openjack.training.questions import deal, drillable, situations_of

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
    source = random.Random(1)
    for question in every:
        state = TableState.opening(rules, 1000, lone_bet(rules.first_bet))
        for event in (events := deal(rules, question, source)):
            state = state.after(event)
        assert not any(isinstance(e, CutCardDrawn | Shuffled | DecisionDue) for e in events[:-1])
        assert state.deciding and situation_of(state) == question


def test_a_missed_hand_comes_back_soon_and_then_once_more_within_the_set():
    drill, asked = Drill(EVERY[:SET]), []
    while not drill.is_over:
        asked.append(drill.question)
        drill.answer(Action.HIT if asked[1:] else Action.STAND, Action.HIT)
    assert [turn for turn, question in enumerate(asked) if question == asked[0]] == [0, 3, 11]
    assert (drill.result[:2], drill.corrections) == ((19, 20), [(asked[0], Action.HIT)])


def test_a_set_is_filled_from_however_few_hands():
    assert weighted_set(EVERY[:1], lambda _: 1, random.Random(1)) == EVERY[:1] * SET


def test_a_cells_drill_mixes_it_with_its_neighbours():
    cell = Situation("soft", 18, 2)
    asked = set_around(cell, Rules(), random.Random(1))
    assert len(asked) == SET and asked.count(cell) == 7
    assert {each[:3] for each in asked} == {
        ("soft", n, up) for n in (17, 18, 19) for up in (2, 3, 4)
    }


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
