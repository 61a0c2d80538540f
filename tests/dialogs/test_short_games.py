"""The tour, today's shoe and a game's ending, in the real window."""

import time
from datetime import date

import pytest
from PySide6.QtGui import QGuiApplication

from openjack.dialogs import short_game_screens
from openjack.dialogs.video import SaveVideo
from openjack.scene.themes import theme_named
from openjack.session.view import Mode
from openjack.training.progress import Day, Result
from tests.support.short_games import badly, play_in_window
from tests.support.stored_files import LOSS, WIN, posix_only


@pytest.fixture
def calendar(monkeypatch):
    calendar = [date(2026, 12, 29)]
    monkeypatch.setattr(short_game_screens, "today", lambda: calendar[0])
    return calendar


def follow(rig, *rows):
    for row in rows:
        rig.click(row)
        rig.think()


def finish(rig, *choose):
    play_in_window(rig.app, *choose)
    rig.think()
    rig.director.advance(2000)


def test_a_visit_from_its_briefing_to_the_next_table(start):
    rig = start()
    follow(rig, "Tour", "Atlantic")
    assert rig.heard[-1].startswith("90% at Standard opens Atlantic City.")
    follow(rig, "Standard", "Whole chart")
    assert rig.screen.tables
    follow(rig, "Back", "Play")
    assert rig.screen is None and "Tour: round 1 of 25" in rig.heard[-1]
    finish(rig)
    assert "3 stars. Atlantic City is now open. Accuracy: 100%." in rig.heard[-1]
    rig.press("Return")
    rig.think()
    assert (
        "Late surrender" in rig.screen.words and "Hard 15 against 10: Surrender" in rig.screen.words
    )
    rig.press("Return")
    assert (rig.director.state.rules.decks, rig.stage.table.theme) == (8, theme_named("ocean"))


def test_the_menu_resumes_a_visit_after_a_launch_and_shuts_the_hints(start):
    rig = start()
    follow(rig, "Tour", "Standard", "Play")
    rig.press("2", "5", "0", "Return")
    play_in_window(rig.app, rounds=2)
    rig.close()
    rig = start()
    assert rig.screen.selected_row.detail == "Tour: round 2 of 25"
    follow(rig, "Strategy")
    assert rig.screen.heading == "Menu" and "no hints" in rig.notice
    rig.stage.notice.hide()
    follow(rig, "Resume")
    assert rig.director.state.bet == 250
    rig.press("Escape")
    follow(rig, "Free play")
    assert (rig.screen, rig.stage.title.bankroll, rig.stage.marks.text()) == (None, 1000, "")
    rig.press("Escape")
    follow(rig, "History")
    assert rig.screen.rounds.listed[0].title.startswith("Tour")


def test_a_visit_can_be_started_over_and_keeps_its_chart_shut_in_a_round(start):
    rig = start()
    follow(rig, "Tour", "Standard", "Play")
    while not rig.director.state.deciding:
        rig.press("Return")
    rig.press("Escape")
    follow(rig, "Free play")
    rig.press("Escape")
    follow(rig, "Tour", "Standard", "Whole chart")
    assert "Finish the round first" in rig.notice
    rig.stage.notice.hide()
    follow(rig, "Start over")
    (visit,) = rig.store.short_games.unfinished
    assert (visit.rounds, visit.number, rig.stage.title.bankroll) == ((), 3, 10_000)


def test_a_shoe_keeps_its_date_past_midnight_and_is_then_listed(start, calendar):
    rig = start()
    follow(rig, "Today", "Play")
    play_in_window(rig.app, rounds=5)
    rig.think()
    moves = sum(len(each.actions) for each in rig.app.sessions.short.short.rounds)
    assert rig.heard[-1].endswith(f"Bet 100. Moves right so far: {moves} of {moves}.")
    calendar[0] = date(2026, 12, 30)
    rig.press("Escape")
    follow(rig, "Today", "Play")
    play_in_window(rig.app, rounds=1)
    rig.press("Escape")
    follow(rig, "Today", "Finish the shoe of 2026-12-29")
    finish(rig)
    assert "Your result: −450. By the chart: −450." in rig.screen.words
    follow(rig, "Copy")
    assert QGuiApplication.clipboard().text().startswith("openjack, the shoe of 2026-12-29\n✅")
    rig.stage.notice.hide()
    follow(rig, "Done", "Today")
    assert "2026-12-29. You −450, the chart −450. 100%" in rig.screen.words and rig.button(
        "Continue"
    )
    calendar[0] = date(2026, 12, 29)  # As after a flight west.
    follow(rig, "Back", "Today", "Play again")
    finish(rig, badly)
    assert "your first attempt stands" in rig.screen.words and rig.store.last_sequence == 21


@posix_only
def test_the_date_follows_a_change_of_time_zone(qapp, monkeypatch):
    days = []
    for zone in ("WEST+12", "EAST-12"):
        monkeypatch.setenv("TZ", zone)
        days.append(short_game_screens.today())
    monkeypatch.undo()
    time.tzset()
    assert (days[1] - days[0]).days == 1


def test_every_past_day_can_be_reached(start, calendar):
    rig, day = start(), Day(Result(9, 10), 0, 0, ())
    rig.app.sessions.learner.progress.days = {f"2025-01-{n:02}": day for n in range(1, 32)}
    follow(rig, "Today")
    assert "2025-01-02" in rig.screen.words and "2025-01-01" not in rig.screen.words
    rig.button("Earlier days").click()
    assert "2025-01-01" in rig.screen.words


def test_going_broke_shows_the_summary_and_then_the_new_chips(table):
    rig = table(f"{WIN} {LOSS}")
    rig.press("Return", "S", *"1100", "Return", "Return", "S")
    assert (rig.screen, rig.stage.title.bankroll) == (None, 0)
    rig.director.advance(2000)
    rig.think()
    assert rig.screen.heading == "Out of chips"
    assert all(each in rig.heard[-1] for each in ("Rounds: 2", "Peak: 1,100", "Best hand: +100"))
    follow(rig, "Replay")
    assert rig.app.sessions.current.view.mode is Mode.REPLAY
    rig.press("Escape")
    rig.director.advance(2000)
    follow(rig, "Save as video")
    assert isinstance(rig.screen, SaveVideo) and rig.button("First round").value == "1"
    follow(rig, "Back", "Play on with 1,000")
    rig.rest()
    assert (rig.screen, rig.stage.title.bankroll) == (None, 1000)
    assert "reset to 1,000" in rig.stage.status.text()


def test_a_game_that_beats_the_last_has_a_new_best(table):
    rig = table(f"{WIN} {WIN} {WIN}")
    for rounds in (1, 2):
        for _ in range(rounds):
            rig.press("Return")
            while rig.director.state.deciding:
                rig.press("N", "S")
        rig.press("Escape")
        follow(rig, "New Game", "New Game")
        assert ("New: " in rig.screen.words) == (rounds == 2)
        follow(rig, "Play")
    assert rig.grader.cache.bests().rounds == 2


def test_save_as_video_at_the_table_is_of_the_free_games_round(table):
    rig = table(WIN)
    rig.press("Return", "S", "Escape")
    follow(rig, "Today", "Play")
    play_in_window(rig.app, rounds=1)
    rig.press("Escape")
    follow(rig, "Free play")
    rig.press("V")
    assert rig.button("First round").value == "1"
