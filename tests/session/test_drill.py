import random

import pytest

from openjack.coach.advice import BASIC_STRATEGY
from openjack.coach.strategy import Situation, situation_of
from openjack.model import Action
from openjack.session.commands import UiCommand
from openjack.session.host import Request
from openjack.session.view import Score
from openjack.training.drill import Drill
from openjack.training.mastery import Level
from openjack.training.questions import situations_of
from tests.support.hosting import Hosted


def drilling(*kinds, hosted=None):
    hosted = hosted or Hosted.playing()
    hosted.sessions.start_drill(Drill(random.Random(1).sample(situations_of(*kinds), 20)))
    hosted.settle()
    return hosted


def answer(hosted, right):
    best = BASIC_STRATEGY.choose(hosted.state)
    hosted.do(best if right else next(a for a in hosted.state.legal if a is not best))
    hosted.wait(1000)
    return best


@pytest.mark.parametrize("kind", ["hard", "soft", "pair"])
def test_a_drill_keeps_to_its_kind_and_scores_it(kind):
    hosted = drilling(kind)
    for _ in range(6):
        assert situation_of(hosted.state).kind == kind
        answer(hosted, True)
    assert hosted.view.score == Score((True,) * 6, 20)


def test_a_missed_question_waits_for_its_answer():
    hosted = drilling("hard", "soft", "pair")
    state = hosted.state
    best = answer(hosted, False)
    assert hosted.state is state and hosted.view.advice.best is best
    answer(hosted, False)
    assert hosted.said[-2:] == [hosted.status] * 2 and "The chart says" in hosted.status
    answer(hosted, True)
    assert hosted.state is not state and hosted.view.advice is None
    assert hosted.view.score == Score((False,), 20)


def test_nothing_but_a_legal_move_is_an_answer():
    hosted = drilling("hard").do("deal", "insure")
    assert hosted.said[1:] == ["Choose a move", "Insurance is not on offer"]
    assert hosted.view.score.answers == ()


def test_a_second_press_during_the_praise_is_no_answer():
    hosted = drilling("pair")
    best = BASIC_STRATEGY.choose(hosted.state)
    assert hosted.do(best, best).view.score == Score((True,), 20)


def test_it_leaves_the_game_and_the_history_alone():
    hosted = Hosted.playing("8S TD 8H 7C").do("deal")
    state, saved = hosted.state, hosted.game.snapshot()
    drilling("hard", "soft", "pair", hosted=hosted)
    for right in (True, False, True, True):
        answer(hosted, right)
    assert hosted.do(UiCommand.LEAVE).sent[-1] is Request.OPEN_MENU
    hosted.sessions.show_game()
    assert (hosted.state, hosted.game.snapshot(), hosted.store.last_sequence) == (state, saved, 0)
    assert hosted.view.score is None and Action.SPLIT in hosted.game.legal_actions


def test_a_drill_that_is_left_before_its_chart_is_ready_deals_nothing():
    hosted = Hosted.playing()
    hosted.sessions.start_drill(Drill(situations_of("pair")))
    hosted.sessions.show_game()
    hosted.wait(5000)
    assert hosted.events == []


def test_the_early_surrender_question_is_drilled():
    hosted = Hosted.playing(early_surrender="ten")
    hosted.sessions.start_drill(Drill([Situation("hard", 14, 10, early_surrender=True)]))
    hosted.settle()
    hosted.do("decline")
    assert hosted.status.startswith(
        "The chart says Surrender. Hard 14 against 10, before the peek. On"
    )


def test_a_set_ends_once_its_last_correction_is_acted_on_and_counts_towards_mastery():
    hosted = drilling()
    first = situation_of(hosted.state)
    for _ in range(19):
        answer(hosted, True)
    last = situation_of(hosted.state)
    best = answer(hosted, False)
    assert Request.SHOW_SUMMARY not in hosted.sent
    assert hosted.do(best, best).sent.count(Request.SHOW_SUMMARY) == 1
    mastery = hosted.sessions.learner.mastery
    assert (mastery.level(first), mastery.level(last)) == (Level.LEARNING, Level.WEAK)
