"""Backing a profile up from the menu, and restoring it."""

import shutil

import pytest

from openjack.dialogs.menu import Menu
from openjack.session.settings import Pace
from tests.support.histories import fill
from tests.support.playing import hands
from tests.support.stored_files import (
    FIXTURES,
    NAME,
    WIN,
    ask,
    contents,
    copy_of_fixture,
    full_disk,
    sql,
    stored,
)


def back_up(rig):
    rig.click("Backup")
    rig.click("Back up now")
    rig.work()


def check(rig, path, monkeypatch):
    """Chooses a file to restore, and returns what is then said of it."""
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: (str(path), ""))
    for row in ("Backup", "Restore", "Choose"):
        rig.click(row)
    rig.work()
    return rig.message


def accept(rig):
    rig.click("Restore")
    rig.work()
    assert isinstance(rig.screen, Menu) and rig.notice.startswith("The backup is restored")


def profile_of(rig):
    return rig.store.rounds(1, 99), rig.game.snapshot(), rig.settings.current


@pytest.fixture
def backup(start, tmp_path_factory, documents):
    """The file, made in another data folder, and all that it should hold."""
    folder = copy_of_fixture(tmp_path_factory.mktemp("other")).parent
    rig = start(folder=folder, pace=Pace.FAST, volume=30)
    back_up(rig)
    (path,), held = documents.iterdir(), profile_of(rig)
    assert rig.heard[-1] == f"The backup is saved as {path}"
    rig.close()
    return path, held


@pytest.fixture
def rig(start, tmp_path):
    stored(tmp_path, WIN, "deal stand")
    rig = start(decks=2)
    rig.grader.catch_up()
    rig.think()
    return rig


def test_a_backup_restores_a_profile_whole_and_what_it_replaced_can_be_had_back(backup, rig):
    before = profile_of(rig)
    for row, held in [("Player 1, 20", backup[1]), ("Before a restore, 20", before)]:
        for name in ("Backup", "Restore", row):
            rig.click(name)
        rig.work()
        accept(rig)
        assert profile_of(rig) == held
        assert rig.stage.title.bankroll == rig.game.bankroll
    assert rig.settings.file.load() == before[2]


def test_the_question_says_what_it_holds_and_back_changes_nothing(
    backup, rig, tmp_path, monkeypatch
):
    before = contents(tmp_path)
    assert "30 rounds and a bankroll of 935" in check(rig, backup[0], monkeypatch)
    rig.press("Return")
    assert contents(tmp_path) == before


def test_the_fixture_of_a_backup_is_restored(rig, monkeypatch):
    assert "backup of Anna" in check(rig, FIXTURES / "backup-v2.openjack", monkeypatch)
    accept(rig)
    assert (rig.store.last_sequence, hands(rig.game)) == (30, ["8S 3C", "8H"])
    assert rig.settings.current.volume == 30


def test_a_plain_game_file_is_restored_with_its_log_and_leaves_the_options(
    rig, tmp_path, monkeypatch
):
    folder = shutil.copytree(FIXTURES / "killed-v1", tmp_path / "old")
    before = contents(folder)
    assert "9 rounds" in check(rig, folder / NAME, monkeypatch)
    accept(rig)
    assert (hands(rig.game), rig.settings.current.rules.decks) == (["8S 3C", "8H"], 2)
    assert contents(folder) == before


SPOILT = {
    "text": (lambda path: path.write_text("my notes"), "is not a backup"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "too damaged"),
    "empty": (lambda path: path.write_text(""), "is not a backup"),
    "newer": (lambda path: sql(path, "PRAGMA user_version = 3"), "newer openjack"),
    "gone": (lambda path: path.unlink(), "No such file"),
}


@pytest.mark.parametrize("kind", SPOILT)
def test_a_file_that_is_no_use_is_refused_with_the_cause(backup, rig, tmp_path, monkeypatch, kind):
    spoil, cause = SPOILT[kind]
    spoil(backup[0])
    before = contents(tmp_path)
    assert cause in check(rig, backup[0], monkeypatch)
    assert contents(tmp_path) == before


def test_a_damaged_backup_says_what_it_lacks_before_anything_is_replaced(backup, rig, monkeypatch):
    sql(backup[0], "UPDATE rounds SET net = 1 WHERE sequence < 3")
    assert "It is damaged. 2 rounds were lost." in check(rig, backup[0], monkeypatch)
    assert rig.store.last_sequence == 1
    accept(rig)
    assert rig.store.rounds(1, 99) == backup[1][0][2:]


def test_nothing_is_restored_if_what_it_replaces_cannot_be_kept(backup, rig, monkeypatch):
    before = profile_of(rig)
    check(rig, backup[0], monkeypatch)
    with full_disk():
        rig.click("Restore")
        rig.work()
    assert rig.heard[-1].startswith("Nothing was restored") and profile_of(rig) == before


def test_a_backup_has_the_rounds_that_could_not_be_saved(start, tmp_path, documents):
    sql(copy_of_fixture(tmp_path), "PRAGMA user_version = 3")
    rig = start("--cards", WIN)
    rig.press("Return", "Return", "S", "Escape")
    back_up(rig)
    assert ask(next(documents.iterdir()), "SELECT net FROM rounds") == [(10000,)]
    assert rig.heard[-1].startswith("It has only what you have played since")


def test_an_exit_in_the_midst_of_a_backup_leaves_no_file(start, tmp_path, documents):
    fill(tmp_path, 30_000)
    rig = start()
    rig.click("Backup")
    rig.click("Back up now")
    rig.close()
    assert list(documents.glob("*")) == []
