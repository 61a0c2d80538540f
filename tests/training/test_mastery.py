import random
from collections import Counter

import pytest

from openjack.coach.strategy import Situation
from openjack.session.commands import UiCommand
from openjack.training.drill import SET, weighted_set
from openjack.training.mastery import Answer, Level, Mastery
from openjack.training.questions import situations_of
from tests.support.hosting import Hosted

CELL, DAY = Situation("hard", 16, 10), 24 * 3600


def answers(marks, start=0):
    return tuple(Answer(start + place, mark == "+") for place, mark in enumerate(marks))


@pytest.mark.parametrize(
    ("drilled", "played", "level"),
    [
        ("", "", Level.UNSEEN),
        ("+++", "-", Level.WEAK),
        ("-+", "+", Level.LEARNING),
        ("-++", "+", Level.MASTERED),
    ],
)
def test_the_latest_answers_of_drills_and_play_decide_together(drilled, played, level):
    assert Mastery({CELL: answers(played, 9)}, {CELL: answers(drilled)}).level(CELL) is level


def test_weak_and_long_unseen_cells_come_more_often():
    weak, stale, fresh, *_ = every = situations_of()
    now, source = 100 * DAY, random.Random(1)
    known = dict.fromkeys(every, answers("+++", now))
    mastery = Mastery(known | {weak: answers("-", now), stale: answers("+++", now - 30 * DAY)})
    sets = [weighted_set(every, lambda cell: mastery.weight(cell, now), source) for _ in range(150)]
    times = Counter(cell for each in sets for cell in each)
    assert {len(set(each)) for each in sets} == {SET}
    assert times[weak] > 2 * times[stale] > 4 * times[fresh] > 0


def test_unaided_play_counts_and_aided_or_stacked_play_does_not():
    def seen(hosted):
        return sum(map(len, hosted.grader.cache.answers().values()))

    def stand(hosted, *first):
        while hosted.store.last_sequence < 6:
            hosted.do("deal", "decline", *first, "stand")
        return hosted

    unaided = stand(Hosted.playing())
    levels = Counter(map(unaided.sessions.learner.mastery.level, situations_of()))
    assert seen(unaided) >= 4 and levels[Level.WEAK] and levels[Level.LEARNING]
    assert seen(stand(Hosted.playing(), UiCommand.HINT)) == 0
    assert seen(Hosted.playing("TS TD 6H 7C").do("deal", "stand")) == 0
