"""A data folder's profiles: their names, and their files."""

import pytest

from openjack.storage.profiles import DataFolder, NameFault
from tests.support.stored_files import NAME, copy_of_fixture


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path, tmp_path / "settings.ini")
    yield folder
    folder.lock.release()


def names(folder):
    return [profile.name for profile in DataFolder(folder.path, folder.first_settings).profiles()]


def test_todays_files_are_the_first_profile_where_they_are(folder, tmp_path):
    copy_of_fixture(tmp_path)
    folder.open_store().close()
    assert {path.name for path in tmp_path.iterdir()} == {NAME, "lock"}
    anna = folder.add("Anna")
    first = folder.profiles()[0]
    assert (first.game, first.settings) == (tmp_path / NAME, tmp_path / "settings.ini")
    assert anna.game.parent == anna.settings.parent != tmp_path


@pytest.mark.parametrize(
    "name", ["../../up", "/etc", "C:\\con", "NUL", ".", "a'; DROP", "<b>&Ж牌🂡", "{0}", "é" * 40]
)
def test_a_name_is_any_text_and_never_a_path(folder, tmp_path, name):
    assert folder.fault_in(name) is None
    assert folder.add(name).folder == tmp_path / "profiles" / "2"
    assert (names(folder), folder.named(name).number) == (["Player 1", name], 2)


@pytest.mark.parametrize("typed", ["zoë ann", " ZOE\u0308 \t Ann\n", "Zo\0ë\u00a0Ann"])
def test_case_spacing_and_the_form_of_an_accent_make_no_other_name(folder, typed):
    zoe = folder.add("Zoë Ann")
    assert (folder.named(typed), folder.fault_in(typed)) == (zoe, NameFault.TAKEN)
    assert folder.fault_in(typed, zoe) is None


def test_a_name_has_from_one_to_forty_characters(folder):
    faults = [folder.fault_in(name) for name in (" \t", "x" * 41, " " + "x" * 40)]
    assert faults == [NameFault.EMPTY, NameFault.TOO_LONG, None]


def test_the_name_that_is_offered_is_free(folder):
    folder.rename(folder.current, "player 2")
    assert (folder.spare_name(), folder.current.name) == ("Player 3", "player 2")


def test_the_last_one_used_is_remembered_while_it_exists(folder):
    folder.current = anna = folder.add("Anna")
    folder.open_store().close()
    assert folder.last_used() == anna
    folder.delete(anna)
    assert (folder.last_used().name, anna.folder.exists()) == ("Player 1", False)


def test_a_profile_whose_name_is_lost_keeps_its_game(folder):
    anna = folder.add("Anna")
    copy_of_fixture(anna.folder)
    (anna.folder / "name.txt").unlink()
    assert folder.named("Player 2").game == anna.game


def test_deleting_the_first_takes_its_own_files_and_no_others(folder, tmp_path):
    own = NAME, f"{NAME}-wal", "grades.sqlite3", "settings.ini", "game-damaged-1.sqlite3"
    for name in (*own, "game-notes.txt", "settings-mine.ini"):
        (tmp_path / name).touch()
    folder.current = anna = folder.add("Anna")
    folder.delete(folder.profiles()[0])
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {"lock", "profiles", "game-notes.txt", "settings-mine.ini"}
    assert DataFolder(tmp_path, folder.first_settings).current == anna
