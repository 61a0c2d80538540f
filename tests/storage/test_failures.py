"""A full disk and a read-only folder: play goes on, and saving catches up."""

import pytest

from openjack.storage.lock import FolderLock
from openjack.storage.notices import NoticeKind
from tests.support.histories import fill, play_rounds
from tests.support.stored_files import (
    NAME,
    ask,
    begin,
    die_in_play,
    full_disk,
    posix_only,
    reachable_folder,
    read_only,
    sql,
)

pytestmark = posix_only


def left_by_a_failed_save(path, rounds):
    sql(fill(path.parent, rounds), "PRAGMA journal_mode = WAL")


ENDINGS = {
    "an exit": lambda path, rounds: fill(path.parent, rounds),
    "a kill": die_in_play,
    "a failed save": left_by_a_failed_save,
}


def assert_caught_up(store, game, rounds, open_store):
    assert [notices.kind for notices in store.notices] == [NoticeKind.FAILING, NoticeKind.RECOVERED]
    assert ask(store.path, "SELECT count(*), max(sequence) FROM rounds") == [(rounds, rounds)]
    assert open_store(store.path).saved_game.snapshot() == game.snapshot()
    ((total,),) = ask(
        store.path,
        "SELECT (SELECT bankroll FROM games) + (SELECT sum(net) FROM rounds)"
        " + (SELECT total(new_bankroll - old_bankroll) FROM resets)",
    )
    assert total == 100 * game.bankroll


@pytest.mark.parametrize("room", [0, 5000, 40_000])
def test_a_disk_that_fills_in_play(path, open_store, room):
    store = open_store(path)
    game = begin(store, bankroll=200)
    play_rounds(store, game, 2)
    with full_disk(room):
        play_rounds(store, game, 100 if room > 5000 else 20)
        assert store.trouble
        assert len(store.rounds(1, 999)) == store.last_sequence
    store.flush()
    del store.notices[:-2]  # With a little room, it fails and recovers more than once.
    assert_caught_up(store, game, store.last_sequence, open_store)


def test_a_disk_that_is_full_before_the_first_save(path, open_store):
    with full_disk():
        store = open_store(path)
        game = begin(store)
        play_rounds(store, game, 3)
    store.close()
    assert_caught_up(store, game, 3, open_store)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("mishap", [lambda _: full_disk(), read_only], ids=["full", "read-only"])
def test_a_game_resumes_where_nothing_can_be_written(open_store, mishap, ending):
    with reachable_folder() as folder:
        ENDINGS[ending](folder / NAME, 2)
        lock = FolderLock(folder)
        with mishap(folder):
            store = open_store(folder / NAME, lock.take)
            assert store.saved_game, store.notices
            play_rounds(store, store.saved_game, 3)
            assert len(store.rounds(1, 99)) == 5
        play_rounds(store, store.saved_game, 1)
        assert_caught_up(store, store.saved_game, 6, open_store)
        store.close()
        lock.release()


def test_a_new_game_begun_meanwhile_is_saved_too(path, open_store):
    store = open_store(path)
    with full_disk():
        for _ in range(2):
            play_rounds(store, begin(store), 2)
    store.flush()
    assert ask(path, "SELECT game FROM rounds") == [(1,), (1,), (2,), (2,)]
    assert ask(path, "SELECT game FROM saved") == [(2,)]


def test_a_file_of_the_first_format_is_played_where_it_cannot_be_upgraded(open_store):
    with reachable_folder() as folder:
        fill(folder, 2, version=1)
        with read_only(folder):
            store = open_store(folder / NAME)
            play_rounds(store, store.saved_game, 3)
            assert len(store.rounds(1, 99)) == 5
        store.flush()
        assert_caught_up(store, store.saved_game, 5, open_store)
        assert ask(folder / NAME, "PRAGMA user_version") == [(2,)]
        store.close()


def test_a_damaged_file_that_cannot_be_salvaged_is_left_alone(open_store):
    with reachable_folder() as folder:
        (folder / NAME).write_text("not a database")
        with read_only(folder):
            store = open_store(folder / NAME)
        play_rounds(store, begin(store), 1)
        assert [notices.kind for notices in store.notices] == [NoticeKind.UNREADABLE]
        assert (folder / NAME).read_text() == "not a database"
