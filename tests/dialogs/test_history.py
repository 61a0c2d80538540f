"""History, and the replays that it leads to."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible

from openjack.dialogs.history import History
from openjack.model.record import Replay
from tests.support.histories import fill
from tests.support.playing import hands
from tests.support.stored_files import LOSS, NAME, WIN, ask, sql, stored

SPLIT = "8S TD 8H 7C TH 9H"


def read_out(rig, row):
    view = QAccessible.queryAccessibleInterface(rig.screen.list)
    return view.child(row).text(QAccessible.Text.Name)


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
    for _ in range(8):
        rig.press("End")
    assert [listed.row.sequence for listed in rounds.listed] == list(range(110, 0, -1))


def test_an_empty_history_offers_nothing(start):
    rig = open_history(start)
    rig.press("V")
    assert isinstance(rig.screen, History) and not rig.screen.list.isVisible()


def test_a_damaged_round_is_listed_as_such_and_not_replayed(start, tmp_path):
    path = stored(tmp_path, f"{WIN} {LOSS}", "deal stand deal stand")
    sql(path, "UPDATE rounds SET cards = 'AS' WHERE sequence = 2")
    rig = open_history(start)
    rig.press("Return", "V")
    assert read_out(rig, 0) == "Round 2 is damaged"
    assert read_out(rig, 1).startswith("Round 1")


@pytest.mark.parametrize("size", [(360, 480), (640, 360), (1080, 1920)])
def test_the_list_and_its_buttons_fit_the_window(start, tmp_path, size):
    fill(tmp_path, 5)
    rig = open_history(start, size=size)
    parts = rig.screen.list, *map(rig.button, ("Replay", "Save as video", "Back"))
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
