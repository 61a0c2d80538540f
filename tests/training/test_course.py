import math
import random
from itertools import pairwise

import pytest

from openjack.coach.counting import HI_LO, STARTING_RAMP, SYSTEMS
from openjack.coach.indices import index_plays
from openjack.model import Rules
from openjack.model.cards import RANKS
from openjack.text import course as words
from openjack.text.exercise import correction, reply_name
from openjack.training.course import Course, Step

COURSES = [
    Course(Rules(decks=decks), system, STARTING_RAMP)
    for system in SYSTEMS.values()
    for decks in (1, 8)
]
every_course = pytest.mark.parametrize(
    "course", COURSES, ids=lambda c: f"{c.system.name}-{c.rules.decks}"
)


def questions(course, step, plays=()):
    return course.questions(step, random.Random(1), plays)


@every_course
def test_every_rank_is_asked_for_its_tag(course):
    asked = questions(course, Step.VALUES)
    tags = {question.hands[0][0].rank: question.answer for question in asked}
    assert [tags[rank] for rank in RANKS] == [*course.system.tags, *course.system.tags[-1:] * 3]
    assert len(asked) == 20 and all(each.answer in each.choices for each in asked)


@every_course
@pytest.mark.parametrize(
    ("step", "sizes"), [("singles", {1}), ("pairs", {2}), ("tables", {12, 14})]
)
def test_a_deck_is_counted_from_the_cards_that_are_shown(course, step, sizes):
    shown = []
    for question in questions(course, Step(step)):
        flashes = [[card for hand in hands for card in hand] for hands in question.flashes]
        assert {len(flash) for flash in flashes} <= sizes
        assert question.counted == tuple(card for flash in flashes for card in flash)
        shown += question.counted
        assert question.answer == sum(course.system.tags[card.points - 1] for card in shown)
    assert len(set(shown)) == 50


@every_course
def test_the_tray_is_nearest_to_its_answer_and_the_true_count_is_rounded_down(course):
    for question in questions(course, Step.TRAY):
        left = course.rules.decks - question.discards / 52
        assert question.answer == min(question.choices, key=lambda choice: abs(choice - left))
    assert (Step.TRUE_COUNT in course.steps) == (course.system.name != "ko")
    for question in questions(course, Step.TRUE_COUNT) * course.system.is_balanced:
        assert question.decks_left == pytest.approx(
            course.rules.decks - question.discards / 52, abs=0.1
        )
        assert question.answer == math.floor(question.given / question.decks_left)


@pytest.mark.parametrize("known", [1, 6, 50])
def test_flash_cards_come_most_valuable_first_on_both_sides_of_the_index(known):
    rules = Rules.classic()
    course, plays = Course(rules, HI_LO, STARTING_RAMP), index_plays(rules, HI_LO)[:known]
    asked = questions(course, Step.INDEX_PLAYS, plays)
    assert tuple(each.play for each in asked[:known]) == plays and len(asked) == max(20, known)
    assert {each.answer is each.play.above for each in asked} == {True, False}
    for each in asked:
        assert (each.answer is each.play.above) == (each.given >= each.play.index)
        assert reply_name(Step.INDEX_PLAYS, each, each.answer) in correction(
            Step.INDEX_PLAYS, each, course
        )


@pytest.mark.parametrize(
    ("system", "decks", "steps"),
    [
        ("hi-lo", 6, "0 or less, +1, +2, +3, +4, +5 or more"),
        ("zen", 6, "+1 or less, +2 to +3, +4 to +5, +6 to +7, +8 to +9, +10 or more"),
        ("ko", 6, "−9 or less, −8 to −5, −4 to −1, 0 to +3, +4 to +7, +8 or more"),
        ("ko", 1, "0 or less, +1, +2, +3, +4, +5 or more"),
    ],
)
def test_the_ramp_is_moved_to_each_system(system, decks, steps):
    assert (
        ", ".join(words.ramp_steps(Course(Rules(decks=decks), SYSTEMS[system], STARTING_RAMP)))
        == steps
    )


@every_course
def test_no_bet_is_asked_twice_running(course):
    counts = [question.given for question in questions(course, Step.BETS)]
    assert len(counts) == 20 and all(first != second for first, second in pairwise(counts))


def test_bets_follow_the_players_ramp_whose_ends_hold():
    asked = questions(Course(Rules(), HI_LO, (1, 2, 3, 5, 7, 12)), Step.BETS)
    bets = {-1: 1, 0: 1, 1: 2, 2: 3, 3: 5, 4: 7, 5: 12, 6: 12, 7: 12}
    assert [each.answer for each in asked] == [bets[each.given] for each in asked]
    assert {each.answer for each in asked} == set(bets.values())
