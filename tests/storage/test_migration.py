"""An older file is upgraded, and no kill of an upgrade, a salvage or a restore loses anything."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from openjack.storage import backup, migrations
from openjack.storage.contents import Contents
from openjack.storage.notices import NoticeKind
from openjack.storage.rebuild import no_progress
from openjack.storage.store import Store
from tests.support.histories import fill, play_rounds
from tests.support.interruptions import killed_at
from tests.support.playing import hands
from tests.support.stored_files import (
    FIXTURES,
    NAME,
    ask,
    contents,
    copy_of_fixture,
    die_in_play,
    kinds,
    sql,
)

KILLED = FIXTURES / "killed-v1"


def killed_in_a_split(folder):
    """As the first release left it: nine rounds, of which the last three are in its log alone."""
    folder.mkdir(exist_ok=True)
    for name in (NAME, f"{NAME}-wal"):
        shutil.copy(KILLED / name, folder)
    return folder / NAME


def all_of(path):
    with closing(Store(path)) as store:
        assert set(kinds(store)) <= {NoticeKind.SALVAGED}
        return store.rounds(1, 999), store.saved_game.snapshot()


def test_a_game_killed_in_a_split_is_upgraded_whole_and_resumes(tmp_path, open_store):
    path = killed_in_a_split(tmp_path)
    before = contents(tmp_path)
    store = open_store(path)
    game = store.saved_game
    assert (store.notices, len(store.rounds(1, 99))) == ([], 9)
    assert (game.bankroll, hands(game)) == (500, ["8S 3C", "8H"])
    for move in ("double", "stand"):
        store.save(game, game.act(move))
    assert hands(game) == ["8S 3C 9D", "8H TH"]
    assert ask(path, "SELECT count(*), user_version FROM rounds, pragma_user_version") == [(10, 2)]
    for ending in ("", "-wal"):
        kept = tmp_path / f"game-before-upgrade-1.sqlite3{ending}"
        assert kept.read_bytes() == before[NAME + ending]


def test_a_step_that_fails_changes_nothing(tmp_path):
    path = copy_of_fixture(tmp_path, 1)
    sql(path, "CREATE TABLE wins (in_the_way)")
    before = ask(path, "SELECT * FROM sqlite_master")
    with closing(sqlite3.connect(path)) as file, pytest.raises(sqlite3.Error, match="wins"):
        migrations.migrate(file)
    assert ask(path, "SELECT * FROM sqlite_master") == before
    assert ask(path, "PRAGMA user_version") == [(1,)]


def test_a_history_that_began_after_an_earlier_loss_is_no_damage(tmp_path, open_store):
    path = copy_of_fixture(tmp_path, 1)
    sql(path, "DELETE FROM rounds WHERE sequence <= 10")
    store = open_store(path)
    assert (store.notices, store.lost, len(store.rounds(1, 99))) == ([], [(1, 10)], 20)


def test_a_long_history_is_upgraded_in_the_background_with_progress(tmp_path, open_store):
    store, shares = open_store(fill(tmp_path, 4000, version=1)), []
    assert store.rebuild_is_due and len(store.rounds(3991, 4000)) == 10
    store.end_rebuild(store.begin_rebuild()(shares.append))
    assert shares == sorted(shares) and shares[0] < 0.1 and len(set(shares)) > 10
    play_rounds(store, store.saved_game, 1)
    assert (store.notices, ask(store.path, "SELECT count(checksum) FROM rounds")) == ([], [(4001,)])


def test_a_rebuild_that_fails_is_told_of_and_tried_again_later(tmp_path, open_store, monkeypatch):
    store = open_store(fill(tmp_path, 4000, version=1))
    store.begin_rebuild()
    store.end_rebuild(OSError(28, "No space left on device"))
    play_rounds(store, store.saved_game, 1)
    assert (kinds(store), store.rebuild_is_due) == ([NoticeKind.FAILING], False)
    assert len(store.rounds(3991, 4001)) == 11
    monkeypatch.setattr("time.monotonic", lambda: float("inf"))
    store.flush()
    store.end_rebuild(store.begin_rebuild()(no_progress))
    assert (kinds(store)[-1], store.has_unsaved) == (NoticeKind.RECOVERED, False)


def damaged_after_a_kill(folder):
    die_in_play(folder / NAME, 9)
    with closing(sqlite3.connect(folder / NAME)) as file:
        with file:
            file.execute("UPDATE rounds SET net = 1 WHERE sequence = 4")
        # While it is open, so that the log is not merged.
        shutil.copytree(folder, folder / "left")
    return folder / "left" / NAME


def each_kill(source, tmp_path, work):
    """The file as it is left by a kill at each step of the work in turn."""
    for step in count():
        folder = shutil.copytree(source.parent, tmp_path / str(step))
        if not killed_at(step, work, folder / NAME):
            assert step > 10
            return
        yield folder / NAME


@pytest.mark.parametrize("make", [killed_in_a_split, damaged_after_a_kill])
def test_a_kill_at_any_step_of_an_upgrade_or_a_salvage_loses_nothing(tmp_path, make):
    source = make(tmp_path / "source")
    whole = all_of(shutil.copytree(source.parent, tmp_path / "whole") / NAME)
    assert len(whole[0]) == (9 if make is killed_in_a_split else 8)
    for path in each_kill(source, tmp_path, "open"):
        assert all_of(path) == whole, path
        assert list(path.parent.glob("game-*-1.sqlite3")), path


def test_a_kill_at_any_step_of_a_restore_leaves_the_old_game_or_the_new_and_the_old_kept(tmp_path):
    source = tmp_path / "source" / NAME
    die_in_play(source, 5)
    other, owner = copy_of_fixture(tmp_path), backup.Owner("Anna", {})
    backup.write_backup(Contents(other), owner, source.with_name("a.openjack"), no_progress)
    old, new = all_of(shutil.copytree(source.parent, tmp_path / "old") / NAME), all_of(other)
    found = []
    for path in each_kill(source, tmp_path, "restore"):
        found.append(all_of(path))
        if found[-1] != old:
            assert found[-1] == new
            assert all_of(path.with_name("game-before-restore-1.openjack")) == old
    assert old in found and new in found
