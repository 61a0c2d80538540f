"""The game as it is saved in play, and found again at the next launch."""

from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer

from openjack.model import Rules
from openjack.model.recorded_game import RecordedGame
from openjack.session.settings import Pace
from openjack.storage.store import Store
from tests.support.playing import hands
from tests.support.stored_files import (
    LOSS,
    NAME,
    WIN,
    ask,
    contents,
    copy_of_fixture,
    full_disk,
    sql,
    stored,
)
from tests.support.video import pixels


def first_row(rig):
    return rig.screen.selected_row.label


@pytest.mark.parametrize(
    ("cards", "keys"),
    [
        ("", "Up"),
        ("8S AD 8H 7C", "Return"),
        ("8S AD 8H 7C 3D TD", "Return I P D"),
        (WIN, "Return S"),
        (WIN, "Return S Up"),
    ],
    ids=["before a deal", "insurance", "split", "result", "next bet"],
)
def test_resume_is_first_and_brings_back_the_same_picture(start, cards, keys):
    rig = start("--cards", cards, size=(640, 360))
    rig.press("Return", *keys.split())
    state, saved, picture = rig.director.state, rig.game.snapshot(), pixels(rig.stage.table.grab())
    rig.close()
    rig = start(size=(640, 360))
    assert first_row(rig) == rig.screen.selected_row.label == "Resume"
    rig.press("Return")
    assert (rig.director.state, rig.game.snapshot()) == (replace(state, earlier_stakes=()), saved)
    assert abs(pixels(rig.stage.table.grab()) - picture).max() < 8


def test_a_launch_that_never_left_the_menu_has_nothing_to_resume(start):
    start().close()
    assert first_row(start()) == "New Game"


@pytest.mark.parametrize("pace", [Pace.INSTANT, Pace.NORMAL])
def test_every_move_is_committed_before_any_of_it_is_shown(table, tmp_path, pace):
    rig = table("8S TD 8H 7C 3D TH KH KS", pace=pace)
    committed = []

    def look(*_):
        with closing(Store(tmp_path / NAME)) as other:
            committed.append(other.saved_game.snapshot() == rig.game.snapshot())

    rig.director.started.connect(look)
    rig.director.landed.connect(look)
    rig.press("Up", "Return", "P", "D", "H")
    assert rig.director.state.net is not None
    assert len(committed) > 15 and all(committed)


def test_quitting_while_a_bad_card_is_in_the_air_does_not_undo_it(table, start):
    rig = table("TS 9D 6H TC KS")
    rig.press("Return")
    rig.key("H")
    assert len(rig.director.state.hands[0].cards) == 2
    rig.close()
    rig = start()
    assert (hands(rig.game), rig.game.bankroll) == (["TS 6H KS"], 900)


def test_a_pending_change_of_rules_waits_through_a_restart(table, start):
    rig = table(WIN)
    rig.press("Return")
    rig.settings.change("decks", 2)
    rig.close()
    rig = start()
    assert rig.game.rules.decks == 6
    rig.press("Return", "S")
    assert rig.game.rules.decks == 2


def test_seed_and_cards_leave_the_bankroll_and_the_round_alone(start, tmp_path):
    stored(tmp_path, f"{WIN} 5S 9D 6H TC 9H", "deal stand deal")
    rig = start("--seed", "7", "--cards", "2S 3S 4S 5S")
    assert (rig.game.bankroll, hands(rig.game)) == (1000, ["5S 6H"])
    rig.press("Return", "H", "S")
    assert (rig.game.bankroll, hands(rig.game)) == (1200, ["5S 6H 9H"])
    rig.press("Return")
    fresh = RecordedGame(Rules(), seed=7, cards="2S 3S 4S 5S")
    fresh.act("deal")
    assert rig.game.snapshot().shoe == fresh.snapshot().shoe


def test_new_game_starts_a_new_bankroll_and_keeps_the_history(start, tmp_path):
    path = stored(tmp_path, LOSS, "deal stand")
    rig = start("--cards", WIN)
    rig.click("New Game")
    rig.click("New Game")
    rig.press("Return", "Return", "S")
    rig.close()
    assert ask(path, "SELECT game, bankroll, net FROM rounds") == [
        (1, 100000, -10000),
        (2, 100000, 10000),
    ]
    assert start().game.bankroll == 1100


def test_a_notice_says_where_a_damaged_file_went(start, tmp_path):
    (tmp_path / NAME).write_text("not a database")
    rig = start()
    assert str(tmp_path / "game-damaged-1.sqlite3") in rig.message
    assert "a new game begins" in rig.message
    rig.press("Return")
    assert first_row(rig) == "New Game"


def test_a_notice_says_that_a_newer_file_is_left_alone(start, tmp_path):
    sql(copy_of_fixture(tmp_path), "PRAGMA user_version = 3")
    before = contents(tmp_path)[NAME]
    rig = start("--cards", WIN)
    assert "newer" in rig.stage.notice.text()
    rig.press("Return", "Return", "S")
    assert rig.game.bankroll == 1100
    rig.close()
    assert contents(tmp_path)[NAME] == before


def test_a_failed_save_is_told_once_and_made_good_with_no_further_move(table, tmp_path, qtbot):
    rig = table(f"{WIN} {WIN}")
    with full_disk():
        rig.press("Return", "S", "Return", "S")
    assert sum("not being saved" in text for text in rig.heard) == 1
    (retry,) = (timer for timer in rig.engine.findChildren(QTimer) if timer.isActive())
    with qtbot.waitSignal(rig.stage.notice.posted) as posted:
        retry.start(0)
    assert "being saved again" in posted.args[0]
    with closing(Store(tmp_path / NAME)) as store:
        assert (store.last_sequence, store.saved_game.bankroll) == (2, 1200)
