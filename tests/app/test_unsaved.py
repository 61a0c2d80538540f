"""The game is never silently unsaved, and long work on its file is done behind a screen."""

import shutil

from openjack.dialogs.menu import Menu
from openjack.storage.grade_cache import ALL_GAMES
from tests.support.histories import fill
from tests.support.stored_files import (
    NAME,
    WIN,
    ask,
    copy_of_fixture,
    full_disk,
    posix_only,
    spoil_round,
    sql,
)


def marks(rig):
    return rig.stage.marks.text() if rig.stage.marks.isVisible() else ""


def test_the_table_shows_a_seed_for_its_launch_alone(start):
    rig = start("--seed", "0")
    rig.press("Return", "Return")
    assert marks(rig) == "Seed 0"
    rig.close()
    assert marks(start()) == ""


def test_a_mark_stays_while_saving_fails(table):
    rig = table(f"{WIN} {WIN}")
    with full_disk():
        rig.press("Return", "S", "T")
        assert marks(rig) == "Seed 1. Not saved" and rig.heard[-1].endswith("Not saved.")
    rig.press("Return")
    assert marks(rig) == "Seed 1"


def test_exit_says_what_would_be_lost(table):
    rig = table(f"{WIN} {WIN}")
    with full_disk():
        rig.press("Return", "S", "Return", "S")
        for _ in range(2):
            assert not rig.window.close()
        assert "Your last 2 rounds would be lost" in rig.screen.text.text()
        rig.press("Return")
        assert rig.screen is None and rig.window.isVisible()
        rig.press("Escape")
        for _ in range(2):
            rig.click("Exit")
    assert not rig.window.isVisible()


def test_exit_tries_to_save_before_it_asks(table, tmp_path):
    rig = table(WIN)
    with full_disk():
        rig.press("Return", "S")
    assert rig.window.close() and ask(tmp_path / NAME, "SELECT net FROM rounds") == [(10000,)]


def test_an_exit_that_cannot_ask_says_it_on_the_terminal(start, tmp_path):
    sql(copy_of_fixture(tmp_path), "PRAGMA user_version = 3")
    rig = start("--cards", WIN)
    assert marks(rig) == "Not saved"
    rig.press("Return", "Return", "S")
    (line,) = rig.app.close()
    assert "Your last round would be lost" in line


def test_a_kiosk_neither_marks_nor_asks(start):
    rig = start("--kiosk", "--cards", WIN)
    rig.press("Space", "Return", "S")
    assert (rig.store.last_sequence, marks(rig), rig.window.may_close()) == (1, "", True)


@posix_only
def test_a_deleted_folder_gets_back_the_profile_with_its_name_and_options(start, tmp_path):
    rig = start("--cards", WIN, folder=(folder := tmp_path / "data"))
    rig.app.profiles.switch_to(rig.app.profiles.folder.add("Anna"))
    rig.settings.change("volume", 30)
    rig.press("Return", "Return")
    shutil.rmtree(folder)
    rig.press("S")
    assert "written again" in rig.notice
    rig.close()
    rig = start(folder=folder)
    assert (rig.app.profiles.folder.current.name, rig.settings.current.volume) == ("Anna", 30)
    assert (rig.game.bankroll, rig.store.last_sequence) == (1100, 1)


def test_a_long_upgrade_shows_progress_and_takes_no_keys(start, tmp_path):
    path = fill(tmp_path, 6000, version=1)
    rig, seen = start(), []
    rig.screen.bar.valueChanged.connect(seen.append)
    rig.press("Escape", "Return", "Return")
    assert rig.screen.is_working
    rig.work()
    assert len(seen) > 10 and rig.screen.selected_row.label == "Resume"
    assert (rig.notice, ask(path, "PRAGMA user_version")) == ("", [(2,)])


def test_an_exit_in_the_midst_of_an_upgrade_leaves_the_old_file(start, tmp_path):
    before = fill(tmp_path, 20_000, version=1).read_bytes()
    rig = start()
    assert rig.screen.is_working and rig.window.close()
    rig.close()
    assert [path.read_bytes() for path in tmp_path.glob("game*")] == [before]


def test_damage_that_grading_meets_in_a_replay_is_salvaged_and_told_at_once(start, tmp_path):
    spoil_round(fill(tmp_path, 4000), 60)
    rig = start()
    rig.click("History")
    rig.press("Return")
    while not rig.store.lost:
        rig.work()
    ((first, last),) = rig.store.lost
    assert f"{last - first + 1} rounds were lost" in rig.message
    rig.press("Return")
    assert rig.screen.heading == "History"
    while rig.grader.cache.last < 100:
        rig.breathe()
    cache = rig.grader.cache
    assert cache.statistics(ALL_GAMES).tally.rounds == cache.last - (last - first + 1)


def test_a_long_history_whose_saved_game_is_damaged_can_be_resumed(start, tmp_path):
    sql(fill(tmp_path, 4000), "UPDATE saved SET state = ''")
    rig = start()
    rig.work()
    assert "No round was lost. Play goes on from the last bankroll" in rig.message
    rig.press("Return")
    assert isinstance(rig.screen, Menu) and rig.screen.selected_row.label == "Resume"
    rig.press("Return", "Return")
    assert rig.store.game_number == 1 and not rig.store.has_unsaved


def test_a_press_on_a_notice_over_a_screen_dismisses_it_and_presses_nothing(start):
    rig = start(size=(360, 480))
    rig.stage.notice.post("Long enough to cover the first rows of the menu. " * 4)
    rig.click("New Game")
    assert isinstance(rig.screen, Menu) and rig.notice == ""


def test_new_game_in_a_round_says_that_it_is_settled_and_then_how(table):
    rig = table("TS 9D 6H TC")
    rig.press("Return", "Escape")
    rig.click("New Game")
    assert "you stand on every open hand" in rig.screen.text.text()
    rig.click("New Game")
    assert "in play came to −100" in rig.screen.words and rig.store.last_sequence == 1
