"""What is stored, and the format that every release must read."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from openjack.model import Action, Rules
from openjack.model.record import Replay
from openjack.storage import codec, database
from openjack.storage.migrations import TABLES
from openjack.storage.notices import NoticeKind
from openjack.storage.reader import Reader
from openjack.storage.store import Store
from tests.support.histories import play_rounds
from tests.support.playing import hands
from tests.support.stored_files import (
    LOSS,
    NAME,
    WIN,
    act,
    ask,
    begin,
    contents,
    copy_of_fixture,
    sql,
    stored,
)


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_opens_whole(tmp_path, open_store, version):
    path = copy_of_fixture(tmp_path, version)
    store = open_store(path)
    rows, game = store.rounds(1, 99), store.saved_game
    assert store.notices == []
    assert [row.game for row in rows] == [1] * 10 + [2] * 20
    for row in rows:
        assert codec.round_row(*row[:3], row.record, Replay(row.record).dealer.round) == row
    assert (rows[0].record.stacked, rows[1].record.advised) == (True, (0,))
    assert [row[1:3] + row[4:] for row in ask(path, "SELECT * FROM resets")] == [(1, 1, 0, 100000)]
    assert (game.rules, game.bankroll, hands(game)) == (Rules.classic(), 935, ["8S 3C", "8H"])
    play_rounds(store, game, 1)
    assert (game.rules.decks, game.rules.hit_soft_17) == (1, True)
    assert ask(path, "SELECT sequence, game FROM rounds WHERE sequence > 30") == [(31, 2)]


def test_a_new_file_has_the_tables_and_version_of_the_fixture(tmp_path):
    (tmp_path / "new").mkdir()
    old, new = copy_of_fixture(tmp_path), stored(tmp_path / "new", WIN, "deal")
    tables = (f"PRAGMA table_info({table})" for table in TABLES)
    indexes = "SELECT name, iif(type = 'index', sql, '') FROM sqlite_master"
    for query in (*tables, indexes, "PRAGMA user_version", "PRAGMA application_id"):
        assert ask(new, query) == ask(old, query)
    states = [json.loads(ask(path, "SELECT state FROM saved")[0][0]) for path in (old, new)]
    assert len({(*state, *state["shoe"]) for state in states}) == 1


def test_a_closed_game_is_one_plain_file(tmp_path):
    path = stored(tmp_path, WIN, "deal stand")
    assert ask(path, "PRAGMA journal_mode") == [("delete",)]
    assert list(tmp_path.iterdir()) == [path]


def test_a_round_and_its_bankroll_are_saved_together_or_not_at_all(path, open_store):
    store = open_store(path)
    game = begin(store, WIN)
    act(store, game, "deal")
    refusal = "CREATE TRIGGER refuse BEFORE INSERT ON saved BEGIN SELECT raise(ABORT, 'no'); END"
    sql(path, refusal)
    act(store, game, "stand")
    other = open_store(path)
    assert (other.last_sequence, other.saved_game.bankroll) == (0, 900)
    sql(path, "DROP TRIGGER refuse")
    store.flush()
    other = open_store(path)
    assert (other.last_sequence, other.saved_game.bankroll) == (1, 1100)


def test_rounds_keep_their_order_when_the_clock_goes_back(path, open_store, monkeypatch):
    store = open_store(path)
    game = begin(store, f"{WIN} {LOSS}")
    for now in (2000, 1000):
        monkeypatch.setattr("openjack.storage.store.time.time", lambda now=now: now)
        act(store, game, "deal stand")
    assert [(row.time, row.net) for row in store.rounds(1, 2)] == [(2000, 10000), (1000, -10000)]


def test_each_reset_is_stored_with_what_it_replaced(path, open_store):
    store = open_store(path)
    game = begin(store, LOSS, bankroll=125)
    act(store, game, "deal stand")
    store.save(game, game.change_table(Rules(min_bet=2000), 0))
    resets = ask(path, "SELECT after_round, old_bankroll, new_bankroll FROM resets")
    assert resets == [(1, 2500, 100000), (1, 100000, 200000)]


def test_a_game_never_takes_the_number_of_an_earlier_one(tmp_path, open_store):
    path = copy_of_fixture(tmp_path)
    sql(path, "DELETE FROM saved")
    begin(open_store(path))
    assert ask(path, "SELECT number FROM games") == [(1,), (2,), (3,)]


def test_a_newer_file_is_left_untouched_and_play_goes_on(tmp_path, open_store):
    path = copy_of_fixture(tmp_path)
    sql(path, "PRAGMA user_version = 3")
    before = contents(tmp_path)
    store = open_store(path)
    act(store, begin(store, WIN), "deal stand")
    assert [row.record.actions for row in store.rounds(1, 99)] == [(Action.STAND,)]
    store.close()
    assert [notices.kind for notices in store.notices] == [NoticeKind.NEWER]
    assert contents(tmp_path) == before


def test_a_slow_reader_does_not_keep_the_game_from_saving(tmp_path, open_store):
    path = copy_of_fixture(tmp_path)
    store = open_store(path)
    with closing(database.open_for_reading(path)) as file:
        rows = Reader(file).rounds(1, 30)
        next(rows)
        play_rounds(store, store.saved_game, 2)
        assert len(list(rows)) == 29
    assert store.notices == []


def test_a_file_that_another_program_holds_is_saved_to_later(path, open_store):
    store = open_store(path)
    game = begin(store, WIN)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        act(store, game, "deal")
    act(store, game, "stand")
    assert [notices.kind for notices in store.notices] == [NoticeKind.FAILING, NoticeKind.RECOVERED]
    assert ask(path, "SELECT net FROM rounds") == [(10000,)]


def test_a_save_asks_macos_to_reach_the_disk(tmp_path):
    with closing(database.open_for_writing(tmp_path / NAME)) as file:
        assert file.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has such paths")
@pytest.mark.parametrize("form", [r"\\localhost\{drive}${rest}", r"\\?\{drive}:{rest}"])
def test_a_game_on_a_network_path_or_a_long_path_is_resumed(tmp_path, form):
    drive, rest = str(tmp_path).split(":")
    folder = Path(form.format(drive=drive, rest=rest))
    if not folder.exists():
        pytest.skip("this computer does not share its drives")
    with closing(Store(stored(folder, WIN, "deal stand"))) as store:
        assert (store.notices, store.saved_game.bankroll, len(store.rounds(1, 9))) == ([], 1100, 1)
