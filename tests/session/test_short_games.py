"""Short games beside the free game: saving, resuming, results, and what they count towards."""

import json
import shutil
from datetime import date

import pytest

from openjack.model import Action
from openjack.session.commands import AddChip, UiCommand
from openjack.session.host import ShortGameEnded
from openjack.session.settings import Coaching
from openjack.session.tour import TOUR, stops
from openjack.storage import history_export, progress_file
from openjack.storage.grade_cache import ALL_GAMES
from openjack.storage.store import Store
from openjack.training.short_games import GameMode
from tests.support.hosting import Hosted
from tests.support.short_games import badly, by_chart, play_on
from tests.support.stored_files import FIXTURES, NAME, WIN, sql

DAY, NEXT_DAY = date(2026, 12, 29), date(2026, 12, 30)


@pytest.fixture
def launch(tmp_path):
    """Each launch follows a kill: it gets a copy of the files as they are, with none closed."""
    launched = []

    def launch(**options):
        folder = tmp_path / str(len(launched))
        if launched:
            shutil.copytree(launched[-1].store.path.parent, folder)
        launched.append(Hosted.playing(store=Store(folder / NAME), **options))
        return launched[-1]

    yield launch
    for each in launched:
        each.sessions.close()


def visit(hosted, table=TOUR[0]):
    games = hosted.sessions.short_games
    hosted.sessions.start_short_game(games.at_table(GameMode.TOUR, table.id, table.rules))
    return hosted


def shoe_of(hosted, day=DAY):
    hosted.sessions.start_short_game(hosted.sessions.short_games.of_day(day))
    return hosted


def play(hosted, choose=by_chart, rounds=None):
    play_on(hosted.sessions, hosted.do, choose, rounds)
    return hosted


def progress(hosted):
    return hosted.sessions.learner.progress


def test_ninety_percent_opens_the_next_table_and_a_worse_visit_takes_nothing_away():
    hosted = play(visit(Hosted.playing()), badly)
    assert [stop.is_open for stop in stops(progress(hosted))] == [True, *[False] * 9]
    play(visit(hosted))
    play(visit(hosted), badly)
    first, second, third, *_ = stops(progress(hosted))
    assert (first.stars, second.is_open, third.is_open) == (3, True, False)
    assert [row.game for row in hosted.store.rounds(1, 99)] == [2] * 25 + [3] * 25 + [4] * 25
    assert hosted.game.bankroll == 1000 and not hosted.store.short_games.unfinished


def test_there_are_no_hints_and_no_counts():
    hosted = visit(Hosted.playing(coach=Coaching.ALWAYS, count=True, casino=True))
    while not hosted.state.deciding:
        hosted.do("deal")
    hosted.do(UiCommand.HINT)
    assert hosted.status == "There are no hints in this game" and hosted.state.shows_totals
    assert (hosted.view.advice, hosted.view.counting, hosted.view.controls.extras) == (
        None,
        None,
        (),
    )


def test_the_score_is_shown_between_rounds_and_never_during_one():
    hosted = play(play(shoe_of(Hosted.playing()), badly, rounds=1), rounds=3)
    assert hosted.status == "Moves right so far: 3 of 4"
    assert hosted.do("deal").status == "Your move"


def test_a_visit_takes_any_bet_and_a_days_shoe_only_its_own():
    assert visit(Hosted.playing()).do(AddChip(50)).state.bet == 150
    hosted = shoe_of(Hosted.playing()).do(AddChip(50))
    assert (hosted.state.bet, hosted.status) == (100, "Every round of this game has the same bet")


def test_the_players_house_rules_change_neither():
    hosted = shoe_of(Hosted.playing(decks=1, hit_soft_17=True))
    hosted.settings.change("surrender", True)
    assert hosted.do("deal").state.rules == visit(hosted).state.rules == TOUR[0].rules


@pytest.mark.parametrize("begin", [visit, shoe_of])
def test_a_kill_in_a_round_resumes_it(launch, begin):
    hosted = play(begin(launch()), rounds=3)
    while not hosted.state.deciding:
        hosted.do("deal")
    again = launch()
    assert again.sessions.short.short == hosted.sessions.short.short
    assert (again.state.hands, again.state.bankroll) == (hosted.state.hands, hosted.state.bankroll)
    play(again)
    assert again.store.last_sequence == again.sessions.short.short.length


def test_a_kill_before_the_result_is_kept_loses_no_result(launch):
    hosted = play(shoe_of(launch()), rounds=19)
    hosted.handle("deal")  # A blackjack, which never lands.
    assert not progress(hosted).days
    again = launch()
    again.wait(2000)
    assert progress(again).days["2026-12-29"].net == -450 and again.sent_of(ShortGameEnded)
    last = launch()
    assert last.sessions.short is None and progress(last).days == progress(again).days


def test_each_game_waits_while_another_is_played_and_new_game_leaves_them_alone(launch):
    hosted = launch(cards=WIN).do("deal")
    play(shoe_of(play(visit(hosted), rounds=2)), rounds=3)
    hosted.sessions.leave_short_game()
    assert hosted.do("stand").state.bankroll == 1100
    hosted.play.new_game()
    again = launch()
    assert again.sessions.short is None and again.store.game_number == 4
    play(visit(again), rounds=3)
    play(shoe_of(again, NEXT_DAY), rounds=1)
    play(shoe_of(again), rounds=4)
    rows = again.store.rounds(1, 99)
    assert [row.game for row in rows] == [2, 2, 3, 3, 3, 1, 2, 5, 3]
    history_export.write_jsonl(rows, path := again.store.path.with_name("rounds.jsonl"))
    modes = {line["game"]: line["mode"] for line in map(json.loads, path.read_text().splitlines())}
    assert modes == {1: "free", 2: "tour", 3: "daily", 5: "daily"}


def test_only_the_first_attempt_at_a_day_counts():
    hosted = play(shoe_of(Hosted.playing()), badly)
    first, before = progress(hosted).days["2026-12-29"], hosted.grader.cache.statistics(ALL_GAMES)
    play(shoe_of(hosted)).wait(2000)
    assert hosted.sent_of(ShortGameEnded)[-1].score.result.accuracy == 1
    assert progress(hosted).days == {"2026-12-29": first} and hosted.store.last_sequence == 20
    assert hosted.grader.cache.statistics(ALL_GAMES) == before


def test_they_count_towards_accuracy_and_mastery_and_nothing_else():
    hosted = Hosted.playing().do("deal")
    while hosted.state.deciding:
        hosted.do(by_chart(hosted.state))
    cache = hosted.grader.cache
    before, known = cache.statistics(ALL_GAMES), len(cache.answers())
    play(shoe_of(hosted), badly)
    asked = progress(hosted).days["2026-12-29"].result.asked
    after = cache.statistics(ALL_GAMES)
    assert after.tally == before.tally._replace(decisions=before.tally.decisions + asked)
    assert cache.statistics(1).tally == cache.tally() == before.tally and after.costliest == []
    assert len(cache.answers()) > known + 10 and cache.bests().rounds == 1


def test_a_damaged_saved_game_is_never_given_a_short_games_chips_or_number(launch):
    hosted = launch(cards=WIN).do("deal", "stand")
    play(shoe_of(hosted), rounds=2)
    sql(hosted.store.path, "UPDATE saved SET checksum = 0")
    again = launch()
    assert (again.game.bankroll, again.store.game_number) == (1100, 1)
    assert (again.store.last_sequence, again.store.next_game_number) == (3, 3)


def test_stored_short_games_and_days_open_whole(tmp_path):
    shutil.copy(FIXTURES / "game-v2-short-games.sqlite3", tmp_path / NAME)
    shutil.copy(FIXTURES / "progress-v1-days.json", tmp_path / "progress.json")
    hosted = Hosted.playing(store=Store(tmp_path / NAME))
    assert hosted.store.notices == [] and hosted.sessions.short.short[:2] == ("tour", "reno")
    assert [row.mode for row in hosted.store.rounds(20, 23)] == ["daily"] * 3 + ["tour"]
    assert (len(hosted.sessions.short.short.rounds), hosted.state.bet) == (3, 30)
    assert Action.STAND in hosted.state.legal
    assert progress(hosted).days["2026-12-29"][1:3] == (-450, -450)
    assert progress_file.encode(progress(hosted)) == (tmp_path / "progress.json").read_text()
    hosted.sessions.close()
