"""Files that are deleted or replaced in play are noticed, and written again."""

import shutil

import pytest

from openjack.storage.lock import FolderLock, InUse
from openjack.storage.notices import NoticeKind
from tests.support.histories import play_rounds
from tests.support.stored_files import (
    NAME,
    begin,
    copy_of_fixture,
    die_after,
    full_disk,
    kinds,
    posix_only,
)

# Windows does not let an open file be deleted.
pytestmark = posix_only
LOSSES = {
    "the folder": shutil.rmtree,
    "the file": lambda folder: (folder / NAME).unlink(),
    "a move": lambda folder: folder.rename(folder.with_name("moved")),
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    return copy_of_fixture(tmp_path / "data").parent


def assert_whole(store, rounds, open_store):
    again = open_store(store.path)
    assert (again.notices, len(again.rounds(1, 99))) == ([], rounds)
    assert again.saved_game.snapshot() == store.saved_game.snapshot()


@pytest.mark.parametrize("before", [0, 2])
@pytest.mark.parametrize("loss", LOSSES)
def test_the_next_move_writes_the_whole_history_again(folder, open_store, loss, before):
    store = open_store(folder / NAME)
    play_rounds(store, store.saved_game, before)
    LOSSES[loss](folder)
    play_rounds(store, store.saved_game, 3)
    assert kinds(store) == [NoticeKind.REWRITTEN]
    assert_whole(store, 33 + before, open_store)


def test_so_does_an_exit(folder, open_store):
    store = open_store(folder / NAME)
    play_rounds(store, store.saved_game, 1)
    shutil.rmtree(folder)
    store.close()
    assert_whole(store, 31, open_store)


def test_the_history_is_held_until_it_can_be_written(folder, open_store):
    store = open_store(folder / NAME)
    play_rounds(store, store.saved_game, 1)
    shutil.rmtree(folder)
    with full_disk():
        play_rounds(store, store.saved_game, 2)
    store.flush()
    assert kinds(store) == [NoticeKind.FAILING, NoticeKind.REWRITTEN, NoticeKind.RECOVERED]
    assert_whole(store, 33, open_store)


def test_moves_made_after_the_log_was_deleted_survive_a_kill(folder, open_store):
    play = """
from tests.support.histories import Store, play_rounds
store = Store(path)
play_rounds(store, store.saved_game, 2)
path.with_name(path.name + "-wal").unlink()
play_rounds(store, store.saved_game, 2)"""
    die_after(play, folder / NAME)
    assert len(open_store(folder / NAME).rounds(1, 99)) == 34


def test_a_file_that_takes_the_place_of_the_game_is_kept(folder, open_store):
    store = open_store(folder / NAME)
    (folder / "other").write_text("mine")
    (folder / "other").replace(folder / NAME)
    play_rounds(store, store.saved_game, 1)
    assert kinds(store) == [NoticeKind.REPLACED]
    assert (folder / "game-replaced-1.sqlite3").read_text() == "mine"
    assert_whole(store, 31, open_store)


def test_so_is_one_that_is_copied_in_before_the_first_save(tmp_path, open_store):
    store = open_store(tmp_path / NAME)
    theirs = copy_of_fixture(tmp_path).read_bytes()
    play_rounds(store, begin(store), 1)
    assert (tmp_path / "game-replaced-1.sqlite3").read_bytes() == theirs
    assert len(open_store(store.path).rounds(1, 99)) == 1


def test_the_lock_is_taken_again(folder, open_store):
    lock = FolderLock(folder)
    store = open_store(folder / NAME, lock.take)
    play_rounds(store, store.saved_game, 1)
    shutil.rmtree(folder)
    play_rounds(store, store.saved_game, 1)
    with pytest.raises(InUse):
        FolderLock(folder).take()
    lock.release()
