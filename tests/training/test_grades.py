"""Grading, and the cache that keeps the grades."""

import math
import random
import shutil
import sqlite3
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import pytest

from openjack.coach import action_values, house_edge
from openjack.coach.strategy import INSURANCE, Situation
from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.storage.codec import RoundRow
from openjack.storage.grade_cache import ALL_GAMES, GradeCache
from openjack.storage.store import Store
from openjack.text import statistics as words
from openjack.training.grades import Tally
from openjack.training.grading import grade
from tests.support.histories import fill
from tests.support.hosting import Hosted

FIXTURE = Path(__file__).parent.parent / "fixtures" / "game-v1.sqlite3"


def graded(cards, actions, advised=(), rules=None):
    game = RecordedGame(rules or Rules(), seed=1, cards=cards)
    game.act(Action.DEAL)
    for place, action in enumerate(actions.split()):
        game.act(Action(action), advised=place in advised)
    return grade(game.record)


@pytest.fixture
def start(tmp_path):
    """Starts the sessions on the game in a folder."""
    started = []

    def start(cards=None, folder=tmp_path):
        started.append(Hosted.playing(cards, store=Store(folder / "game.sqlite3")))
        return started[-1]

    yield start
    for hosted in started:
        hosted.sessions.close()


def all_time(hosted):
    hosted.grader.catch_up()
    hosted.settle()
    assert hosted.grader.behind == 0
    return hosted.grader.cache.statistics(ALL_GAMES)


def test_the_cost_of_mistakes_is_that_of_unaided_play_for_each_bet():
    values = action_values(Rules(), "56", "6")
    loss, cards = values[Action.DOUBLE] - values[Action.HIT], "6S 6D 5H TC 9S 9H"
    error = math.hypot(loss, 0.2)
    unaided, aided = graded(cards, "hit stand").tally, graded(cards, "hit stand", (0, 1)).tally
    assert unaided.cost_of_mistakes == pytest.approx((loss, error))
    assert unaided.plus(aided).cost_of_mistakes == pytest.approx((loss, error))
    assert aided.cost_of_mistakes == (0, 0)
    right = graded(cards, "double").tally
    assert right.cost_of_mistakes == (0, 0.2)
    assert unaided.plus(right).cost_of_mistakes == pytest.approx((loss / 2, error / 2))


def test_a_round_is_split_into_the_edge_the_mistake_and_luck():
    tally = graded("6S 6D 5H TC 9S 9H", "hit stand").tally
    values = action_values(Rules(), "56", "6")
    house, _, mistakes, luck = tally.parts
    assert house == pytest.approx(-100 * house_edge(Rules()), abs=0.005)
    assert mistakes == pytest.approx(100 * (values[Action.HIT] - values[Action.DOUBLE]), abs=0.005)
    assert house + mistakes + luck == tally.net == 100
    assert tally[:8] == (1, 1, 0, 0, 0, 1, 2, 1)
    assert tally.spread == pytest.approx(115)


def test_insurance_is_a_mistake_even_when_it_wins():
    result = graded("TS AD 9H KC", "insure")
    (mistake,) = result.mistakes
    assert mistake.situation == INSURANCE
    assert mistake.cost == pytest.approx(50 - 150 * 95 / 309)
    assert (result.tally.net, result.tally.losses) == (0, 1)


def test_a_decision_with_advice_showing_has_its_cost_but_no_part_in_accuracy():
    tally = graded("6S 6D 5H TC 9S 9H", "hit stand", advised=[0]).tally
    assert (tally.decisions, tally.correct) == (1, 1) and tally.mistakes > 30


def test_the_statistics_agree_with_the_history(start, tmp_path):
    fill(tmp_path, 100)
    hosted = start()
    statistics, rows = all_time(hosted), hosted.store.rounds(1, 100)
    tally = statistics.tally
    assert tally.rounds == tally.wins + tally.pushes + tally.losses == 100
    assert sum(tally.parts) == tally.net
    assert tally.hundredths == sum(row.net for row in rows)
    assert tally.house == pytest.approx(house_edge(Rules()) * sum(row.bet for row in rows) / 100)
    assert statistics.course[0] == Tally() and len(statistics.course) == 101
    every_mistake = hosted.grader.cache.costliest(ALL_GAMES, 1000)
    assert sum(mistake.cost for mistake in every_mistake) == pytest.approx(tally.mistakes)
    assert every_mistake[0].times > 1 and every_mistake[-1].times == 1


def test_a_stacked_round_is_left_out_but_its_mistake_is_marked(start):
    hosted = start("6S 6D 5H TC 9S 9H")
    hosted.do("deal", "hit", "stand")
    assert all_time(hosted).tally == Tally()
    assert hosted.grader.cache.mistakes_in(1) == 1


def test_a_new_game_has_statistics_of_its_own(start, tmp_path):
    fill(tmp_path, 10)
    hosted = start()
    hosted.play.new_game()
    while hosted.store.last_sequence < 12:
        hosted.do("deal", "decline", "stand")
    last = hosted.store.last_sequence
    assert all_time(hosted).tally.rounds == last
    assert hosted.grader.cache.statistics(2).tally.rounds == last - 10


def test_rounds_are_graded_once(start, tmp_path, monkeypatch):
    fill(tmp_path, 30)
    hosted = start()
    first = all_time(hosted)
    hosted.sessions.close()
    monkeypatch.setattr("openjack.session.grader.grades_of", pytest.fail)
    assert all_time(start()) == first


def overwrite(path):
    path.write_bytes(random.Random(1).randbytes(9000))


def cut_short(path):
    path.write_bytes(path.read_bytes()[:5000])


def of_another_version(path):
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA user_version = 99")


def make_a_folder(path):
    path.unlink()
    path.mkdir()


@pytest.mark.parametrize(
    "harm", [Path.unlink, overwrite, cut_short, of_another_version, make_a_folder]
)
def test_the_cache_is_made_again(start, tmp_path, harm):
    fill(tmp_path, 30)
    hosted = start()
    first = all_time(hosted)
    hosted.sessions.close()
    harm(tmp_path / "grades.sqlite3")
    assert all_time(start()) == first


def test_the_cache_of_another_history_is_not_believed(start, tmp_path):
    mine, other = fill(tmp_path / "mine", 30, seed=1), fill(tmp_path / "other", 40, seed=2)
    both = [start(folder=path.parent) for path in (mine, other)]
    expected = [all_time(hosted) for hosted in both][1]
    for hosted in both:
        hosted.sessions.close()
    shutil.copy(other, mine)
    assert all_time(start(folder=mine.parent)) == expected


def test_a_history_from_before_the_coach_is_graded_and_left_as_it_was(start, tmp_path):
    def rounds(path):
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
            return file.execute("SELECT * FROM rounds").fetchall()

    shutil.copy(FIXTURE, tmp_path / "game.sqlite3")
    hosted = start()
    fair = [row for row in hosted.store.rounds(1, 10**6) if not row.stacked]
    assert all_time(hosted).tally.rounds == len(fair) > 0
    hosted.sessions.close()
    assert [row[:-2] for row in rounds(tmp_path / "game.sqlite3")] == rounds(FIXTURE)


@pytest.mark.parametrize(
    ("deviations", "sentence"),
    [
        (0.2, "has been about average."),
        (0.5, "a little better than average."),
        (-0.88, "a little worse than average."),
        (2, "been lucky: about 1 player in 44 would be luckier"),
        (-2, "been unlucky: about 1 player in 44 would be unluckier"),
        (-9, "dreadful: fewer than 1 player in 10,000"),
    ],
)
def test_luck_is_said_in_one_sentence(deviations, sentence):
    tally = Tally(rounds=100, squared_bets=100 * 100**2, hundredths=round(115_000 * deviations))
    assert sentence in words.luck(tally)


def test_small_bets_after_vast_ones_may_round_to_no_spread():
    assert "about average" in words.luck(Tally(rounds=1, hundredths=500))


def test_where_the_chart_takes_even_money_its_gain_is_not_luck():
    rules = Rules(decks=1, blackjack_pays=Fraction(6, 5))
    offered = 4 / 52 * 2 * 3 / 51 * 16 / 50
    gain = offered * (1 - 1.2 * (1 - 15 / 49))
    tally = graded("TS 7D TH KC", "stand", rules=rules).tally
    assert tally.house == pytest.approx(100 * (house_edge(rules) - gain), abs=1e-9)


def test_the_cache_keeps_apart_mistakes_that_share_a_total_and_an_upcard():
    rules = Rules(early_surrender="all", charlie=5)
    rounds = [
        graded("TS TD 5H 7C", "decline stand", rules=rules),
        graded("2S TD 3H 7C 4S 6D", "decline hit hit stand", rules=rules),
    ]
    cache = GradeCache(None)
    rows = [RoundRow(place, 1, *[0] * 14) for place in (1, 2)]
    cache.add(zip(rows, (each._replace(stacked=False) for each in rounds), strict=True), 2)
    hand = Situation("hard", 15, 10)
    expected = {hand, hand._replace(early_surrender=True), hand._replace(cards=4)}
    assert {mistake.situation for mistake in cache.costliest(1, 9)} == expected
    cache.close()
