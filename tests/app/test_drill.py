import pytest

from openjack.coach.advice import BASIC_STRATEGY
from openjack.coach.strategy import situation_of
from openjack.model import Action
from openjack.scene.placement import Kind
from openjack.storage.grade_cache import ALL_GAMES
from openjack.text.keys import ACTION_KEYS
from openjack.training.questions import drillable
from tests.support.histories import fill


def drilling(rig, kind):
    rig.click("Learn")
    rig.click("Drill")
    rig.click(kind)
    rig.think()
    rig.rest()


def answer(rig, right):
    state = rig.director.state
    best = BASIC_STRATEGY.choose(state)
    rig.press(ACTION_KEYS[best if right else next(a for a in state.legal if a is not best)])
    rig.think()
    rig.director.advance(1000)
    rig.rest()
    return best


@pytest.mark.parametrize(
    ("row", "kind"), [("Hard totals", "hard"), ("Soft totals", "soft"), ("Pairs", "pair")]
)
def test_a_drill_keeps_to_its_kind_and_scores_it(start, row, kind):
    rig = start()
    drilling(rig, row)
    for _ in range(6):
        assert situation_of(rig.director.state).kind == kind
        answer(rig, True)
    assert rig.stage.title.text() == "Answered 6 of 20. Right 6."


def test_a_missed_question_waits_for_its_answer(start):
    rig = start()
    drilling(rig, "All hands")
    hands = rig.director.state.hands
    best = answer(rig, False)
    assert rig.director.state.hands == hands and rig.stage.bar.buttons[best].ticked
    assert "The chart says" in rig.heard[-1]
    answer(rig, True)
    assert rig.director.state.hands != hands
    assert rig.stage.title.text() == "Answered 1 of 20. Right 0."


def test_it_leaves_the_game_and_the_history_alone(table):
    rig = table("8S TD 8H 7C")
    rig.press("Return", "Escape")
    state, saved = rig.director.state, rig.game.snapshot()
    drilling(rig, "All hands")
    for right in (True, False, True, True):
        answer(rig, right)
    rig.press(*["Escape"] * 4)
    assert rig.screen is None and rig.game.snapshot() == saved
    assert (rig.director.state, rig.store.last_sequence) == (state, 0)
    assert Action.SPLIT in rig.game.legal_actions


def test_my_mistakes_asks_only_those(start, tmp_path):
    fill(tmp_path, 8)
    rig = start()
    rig.grader.catch_up()
    rig.think()
    mine = drillable(mistake.situation for mistake in rig.grader.cache.costliest(ALL_GAMES, 99))
    drilling(rig, "My mistakes")
    for _ in range(8):
        assert situation_of(rig.director.state) in mine
        answer(rig, True)


def test_with_no_mistakes_it_says_why_there_is_nothing_to_ask(start):
    rig = start()
    rig.click("Learn")
    rig.click("Drill")
    rig.click("My mistakes")
    assert rig.heard[-1].startswith("Once you make a mistake")


def test_it_has_no_chips_and_a_felt_of_its_own_and_ends_with_a_summary(start):
    rig = start()
    usual = rig.stage.table.theme
    drilling(rig, "All hands")
    kinds = {kind for kind, _ in rig.stage.table.sprites}
    assert not kinds & {Kind.RACK, Kind.CIRCLE, Kind.STAKE}
    assert rig.stage.table.theme.felt == usual.practice_felt and rig.stage.dots.isVisible()
    answer(rig, False)
    for _ in range(20):
        answer(rig, True)
    assert "Well done. Right: 19 of 20. To remember." in rig.heard[-1]
    assert rig.stage.table.theme == usual and not rig.stage.dots.isVisible()
    rig.press("Return")
    assert rig.stage.title.text() == "Answered 0 of 20. Right 0."
    rig.press("Escape")
    assert rig.button("All hands").detail == "Best: 95%"
