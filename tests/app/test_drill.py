import random

import pytest

from openjack.coach.advice import chart_choice, situation_of
from openjack.model import Action, Rules
from openjack.model.table_state import TableState
from openjack.storage.grade_cache import ALL_GAMES
from openjack.training.drill import Drill, drillable, situations_of
from openjack.training.grades import EVEN_MONEY, INSURANCE
from openjack.widgets.button_bar import KEY_NAMES
from tests.support.histories import fill

EVERY = [*situations_of("hard", "soft", "pair"), INSURANCE, EVEN_MONEY]


def drilling(rig, kind):
    rig.click("Drill")
    rig.click(kind)
    rig.think()
    rig.rest()
    return rig.app.sessions.session.drill


def answer(rig, right):
    state = rig.director.state
    best = chart_choice(state)
    rig.press(KEY_NAMES[best if right else next(a for a in state.legal if a is not best)])
    rig.director.advance(1000)
    rig.rest()
    return best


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


@pytest.mark.parametrize(
    ("row", "kind"), [("Hard totals", "hard"), ("Soft totals", "soft"), ("Pairs", "pair")]
)
def test_a_drill_keeps_to_its_kind_and_scores_it(start, row, kind):
    rig = start()
    drilling(rig, row)
    for _ in range(6):
        assert situation_of(rig.director.state).kind == kind
        answer(rig, True)
    assert rig.stage.title.text() == "Right 6 of 6. Streak 6."


def test_a_missed_question_waits_for_its_answer(start):
    rig = start()
    drilling(rig, "All hands")
    hands = rig.director.state.hands
    best = answer(rig, False)
    assert rig.director.state.hands == hands and rig.stage.advice.best is best
    assert "the chart says" in rig.heard[-1]
    answer(rig, True)
    assert rig.director.state.hands != hands
    assert rig.stage.title.text() == "Right 0 of 1. Streak 0."


def test_it_leaves_the_game_and_the_history_alone(table):
    rig = table("8S TD 8H 7C")
    rig.press("Return", "Escape")
    state, saved = rig.director.state, rig.game.snapshot()
    drilling(rig, "All hands")
    for right in (True, False, True, True):
        answer(rig, right)
    rig.press("Escape", "Escape", "Escape")
    assert rig.screen is None and rig.game.snapshot() == saved
    assert (rig.director.state, rig.app.play.store.last_sequence) == (state, 0)
    assert Action.SPLIT in rig.game.legal_actions


def test_my_mistakes_asks_only_those(start, tmp_path):
    fill(tmp_path, 8)
    rig = start()
    rig.app.grader.catch_up()
    rig.think()
    mine = drillable(mistake.situation for mistake in rig.app.grader.cache.costliest(ALL_GAMES, 99))
    drilling(rig, "My mistakes")
    for _ in range(8):
        assert situation_of(rig.director.state) in mine
        answer(rig, True)


def test_with_no_mistakes_it_says_why_there_is_nothing_to_ask(start):
    rig = start()
    rig.click("Drill")
    rig.click("My mistakes")
    assert rig.heard[-1].startswith("Once you make a mistake")
