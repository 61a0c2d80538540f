"""History, and the replays that it leads to."""

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible

from openjack.dialogs.history import History
from openjack.model.record import Replay
from tests.support.histories import fill
from tests.support.playing import hands
from tests.support.program import run
from tests.support.stored_files import LOSS, NAME, WIN, ask, sql, stored

SPLIT = "8S TD 8H 7C TH 9H"


def read_out(rig, row):
    view = QAccessible.queryAccessibleInterface(rig.screen.list)
    return view.child(row).text(QAccessible.Text.Name)


def numbers(rig):
    return [listed.row[0] for listed in rig.screen.rounds.listed]


def selected(rig):
    """The number of the selected round, which must be in view."""
    view = rig.screen.list
    assert view.viewport().rect().contains(view.visualRect(view.currentIndex()).center())
    return numbers(rig)[view.currentIndex().row()]


def open_history(start, **options):
    rig = start(**options)
    rig.click("History")
    return rig


@pytest.fixture
def replaying(start, tmp_path):
    """The split of round 1, while round 3 is in play."""
    stored(tmp_path, f"{SPLIT} {WIN} {LOSS}", "deal split stand stand deal stand deal")
    rig = open_history(start)
    rig.key("Down")
    rig.key("Return")
    return rig


def play_out(rig):
    for _ in range(300):
        rig.director.advance(100)
        if rig.director.state.net is not None:
            return rig.rest()
    pytest.fail("the replay never ended")


def test_a_screen_reader_hears_each_round_newest_first(start, tmp_path):
    stored(tmp_path, f"{WIN} {LOSS} {WIN}", "deal stand deal stand deal")
    rig = open_history(start)
    newest, oldest = read_out(rig, 0), read_out(rig, 1)
    assert rig.screen.rounds.rowCount() == 2 and rig.screen.list.hasFocus()
    assert newest.startswith("Round 2, 20") and oldest.startswith("Round 1, 20")
    assert "Bet 100" in newest and "17" in newest and "19" in newest
    assert "down 100" in newest and "up 100" in oldest


def test_rounds_are_read_only_as_they_come_into_view(start, tmp_path):
    fill(tmp_path, 110)
    rig = open_history(start)
    rounds = rig.screen.rounds
    assert rounds.rowCount() <= 40
    for _ in range(30):
        rig.press("PageDown")
    assert numbers(rig) == list(range(110, 0, -1))


def test_end_goes_straight_to_the_oldest_round_and_home_to_the_newest(start, tmp_path):
    fill(tmp_path, 500)
    rig = open_history(start)
    rig.press("End")
    assert selected(rig) == 1 and rig.screen.rounds.rowCount() <= 40
    for number in range(2, 70):
        rig.press("Up")
        assert selected(rig) == number
    assert numbers(rig) == list(range(len(numbers(rig)), 0, -1))
    rig.resize(640, 360)
    assert selected(rig) == 69
    rig.press("Home")
    assert selected(rig) == 500 and rig.screen.rounds.rowCount() <= 40
    for button, number in (("To end", 1), ("To top", 500)):
        rig.tap(button)
        assert selected(rig) == number


def test_left_and_right_choose_which_rounds_are_shown(start, tmp_path):
    moves = "deal split stand stand deal deal stand deal stand"
    stored(tmp_path, f"{SPLIT} AS 9D KH 8C 5S 9D 6H TC {WIN}", moves)
    rig = open_history(start)
    rig.think()
    shown = {}
    for _ in range(6):
        rig.press("Right")
        shown[rig.screen.filter_row.value] = numbers(rig)
        assert rig.heard[-1] == rig.screen.filter_row.text()
    assert shown == {
        "Mistakes": [3],
        "Blackjacks": [2],
        "Splits": [1],
        "Biggest wins": [2, 4, 1],
        "Biggest losses": [3],
        "All rounds": [4, 3, 2, 1],
    }
    rig.press("Left", "Return")
    assert rig.app.sessions.current.view.prompt.sequence == 3


def test_a_filter_that_finds_nothing_says_so_and_can_be_left(start, tmp_path):
    stored(tmp_path, WIN, "deal stand")
    rig = open_history(start)
    place = rig.screen.list.geometry()
    rig.press("Left")
    assert rig.screen.list.geometry() == place
    assert (
        rig.screen.list.note.isVisible() and rig.screen.list.note.text() == "You have no loss yet."
    )
    rig.click("Replay")
    assert isinstance(rig.screen, History)
    rig.tap("Show")
    assert numbers(rig) == [1] and not rig.screen.list.note.isVisible()


@pytest.mark.parametrize("row", ["Excel", "CSV", "JSON"])
def test_export_writes_what_the_flag_would(start, tmp_path, documents, row):
    fill(tmp_path, 12)
    rig = open_history(start)
    rig.click("Export")
    rig.click(row)
    rig.work()
    (path,) = documents.iterdir()
    assert rig.heard[-1] == f"Your history is saved as {path}"
    by_flag = tmp_path / f"flag{path.suffix}"
    assert run("--data-dir", tmp_path, "--export-history", by_flag).returncode == 0
    if row == "Excel":
        ours, theirs = (list(load_workbook(each).active.values) for each in (path, by_flag))
        assert ours == theirs and len(ours) == 13
    else:
        assert path.read_bytes() == by_flag.read_bytes()
    rig.press("Escape")
    assert isinstance(rig.screen, History)


def test_a_cancelled_export_leaves_no_file(start, tmp_path, documents):
    fill(tmp_path, 20_000)
    rig = open_history(start)
    rig.click("Export")
    rig.click("Excel")
    rig.press("Escape")
    rig.work()
    assert list(documents.iterdir()) == [] and rig.button("Excel").isVisible()


def test_an_export_too_long_for_a_sheet_points_to_csv(start, tmp_path, documents, monkeypatch):
    monkeypatch.setattr("openjack.storage.history_export.MOST_ROUNDS_A_SHEET", 11)
    fill(tmp_path, 12)
    rig = open_history(start)
    rig.click("Export")
    rig.click("Excel")
    rig.work()
    assert rig.heard[-1].endswith("your history has 12. Export it as CSV.")
    assert list(documents.iterdir()) == []


def test_an_empty_history_offers_nothing(start):
    rig = open_history(start)
    rig.press("V")
    assert isinstance(rig.screen, History) and not rig.screen.list.isVisible()


def test_a_damaged_round_is_listed_as_such_and_not_replayed(start, tmp_path):
    path = stored(tmp_path, f"{WIN} {LOSS}", "deal stand deal stand")
    sql(path, "UPDATE rounds SET cards = 'AS' WHERE sequence = 2")
    rig = start()
    assert "1 round was lost" in rig.message
    rig.press("Return")
    rig.click("History")
    assert rig.button("Replay").dimmed and rig.button("Save as").dimmed
    rig.press("Return", "V")
    assert read_out(rig, 0) == "Round 2 was lost to damage"
    assert read_out(rig, 1).startswith("Round 1")


@pytest.mark.parametrize("size", [(360, 480), (640, 360), (1080, 1920)])
def test_the_list_and_its_buttons_fit_the_window(start, tmp_path, size):
    fill(tmp_path, 5)
    rig = open_history(start, size=size)
    parts = rig.screen.list, *map(rig.button, ("Replay", "Save as video", "Export", "Show", "Back"))
    places = [part.rect().translated(part.mapTo(rig.stage, QPoint())) for part in parts]
    assert all(rig.stage.rect().contains(place) for place in places)
    assert not any(places[0].intersects(place) for place in places[1:])


def test_a_replay_shows_the_stored_events_on_the_real_table(replaying):
    rig, landed = replaying, []
    replay = Replay(rig.store.rounds(1, 1)[0].record)
    assert (rig.screen, rig.director.state) == (None, replay.opening)
    rig.director.landed.connect(lambda event, _: landed.append(event))
    play_out(rig)
    assert landed == [event for _, events in replay.moves for event in events]
    rig.click("Again")
    assert rig.director.state == replay.opening


@pytest.mark.parametrize("ms", [0, 1500, 4000])
def test_keys_and_a_resize_in_a_replay_leave_the_game_untouched(replaying, tmp_path, ms):
    rig, play = replaying, replaying.play
    state, saved = play.state, ask(tmp_path / NAME, "SELECT * FROM saved")
    for _ in range(ms // 100):
        rig.director.advance(100)
    rig.press("H", "S", "Up", "Return")
    rig.resize(400, 700)
    play_out(rig)
    assert rig.director.state.net == 100
    rig.press("Escape")
    assert rig.screen.list.currentIndex().row() == 1
    assert (rig.director.state, ask(tmp_path / NAME, "SELECT * FROM saved")) == (state, saved)
    rig.press("Escape", "Escape", "S")
    assert (hands(rig.game), rig.game.bankroll, play.store.last_sequence) == (["TS 7H"], 1100, 3)


def test_a_replay_that_is_left_halfway_plays_no_further(replaying):
    rig = replaying
    for _ in range(15):
        rig.director.advance(100)
    rig.key("Escape")
    for _ in range(50):
        rig.director.advance(100)
    assert rig.director.state == rig.play.state
