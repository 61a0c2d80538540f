"""A damaged file is moved aside whole, and one that was only cut short by a kill is not."""

import json
import random
from contextlib import closing
from pathlib import Path

import pytest

from openjack.storage.notices import NoticeKind
from openjack.storage.store import Store
from tests.support.histories import fill, play_rounds
from tests.support.stored_files import (
    WIN,
    act,
    ask,
    begin,
    contents,
    copy_of_fixture,
    die_after,
    die_in_play,
    overwrite,
    spoil_round,
    sql,
)


def changing_state(change):
    def damage(path):
        state = json.loads(ask(path, "SELECT state FROM saved")[0][0])
        change(state)
        sql(path, "UPDATE saved SET state = ?", json.dumps(state))

    return damage


def changing_shoe(**fields):
    return changing_state(lambda state: state["shoe"].update(fields))


def replacing(old, new):
    return lambda path: path.write_bytes(path.read_bytes().replace(old, new))


DAMAGE = {
    "garbage": lambda path: path.write_bytes(random.Random(1).randbytes(9000)),
    "text": lambda path: path.write_text("my notes"),
    "cut in half": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "cut by a little": lambda path: path.write_bytes(path.read_bytes()[:-100]),
    "a page in the middle": lambda path: spoil_round(path, 2),
    "the list of tables": lambda path: overwrite(path, 100, b"\xff" * 200),
    "a table's definition": replacing(b"CREATE TABLE games", b"CREATE \xff\xfe\xfdLE games"),
    "a column's name": replacing(b"state TEXT", b"stale TEXT"),
    "another program's": lambda path: sql(path, "PRAGMA application_id = 5"),
    "a table missing": lambda path: sql(path, "DROP TABLE games"),
    "state not JSON": lambda path: sql(path, "UPDATE saved SET state = '{'"),
    "state not UTF-8": replacing(b'"next_rules"', b'"next\xffrules"'),
    "no bankroll": changing_state(lambda state: state.pop("bankroll")),
    "another bankroll": changing_state(lambda state: state.update(bankroll=777700)),
    "shoes dealt": changing_state(lambda state: state.update(shoes_dealt="two")),
    "other cards": changing_shoe(cards="AS KS"),
    "cards missing": changing_shoe(cards="8S 6D 8H TC 3C"),
    "no cut": changing_shoe(cut_depth=None),
    "stacked": changing_shoe(stacked=None),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_moved_aside_and_a_new_one_begun(tmp_path, open_store, kind):
    path = copy_of_fixture(tmp_path)
    DAMAGE[kind](path)
    damaged = path.read_bytes()
    store = open_store(path)
    assert store.saved_game is None
    act(store, begin(store, WIN), "deal stand")
    ((what, where),) = store.notices
    assert what is NoticeKind.MOVED_ASIDE
    assert Path(where).read_bytes() == damaged
    assert ask(path, "SELECT sequence, game FROM rounds") == [(1, 1)]


def test_a_second_damaged_file_does_not_replace_the_first(path, open_store):
    for text in ("first", "second"):
        path.write_text(text)
        open_store(path)
    assert contents(path.parent) == {
        "game-damaged-1.sqlite3": b"first",
        "game-damaged-2.sqlite3": b"second",
    }


def test_damage_deep_in_a_long_history_is_met_when_read_and_costs_no_game(tmp_path, open_store):
    path = fill(tmp_path, 8000)
    spoil_round(path, 4000)
    store = open_store(path)
    game = store.saved_game
    assert (store.notices, len(store.rounds(7981, 8000))) == ([], 20)
    assert store.rounds(3991, 4010) == []
    assert [notices.kind for notices in store.notices] == [NoticeKind.MOVED_ASIDE]
    assert open_store(path).saved_game.snapshot() == game.snapshot()
    play_rounds(store, game, 1)
    assert ask(path, "SELECT sequence FROM rounds") == [(8001,)]


def test_damage_met_by_a_save_costs_neither_the_game_nor_its_accounts(tmp_path, open_store):
    path = copy_of_fixture(tmp_path)
    store = open_store(path)
    path.write_bytes(b"x" * 5000)
    play_rounds(store, store.saved_game, 3)
    assert [notices.kind for notices in store.notices] == [NoticeKind.MOVED_ASIDE]
    ((game, first),) = ask(path, "SELECT number, bankroll FROM games")
    ((nets,),) = ask(path, "SELECT sum(net) FROM rounds")
    assert (game, first + nets) == (2, 100 * open_store(path).saved_game.bankroll)


def test_no_scribble_stops_the_game_from_being_played_and_saved(tmp_path):
    for seed in range(60):
        chance, folder = random.Random(seed), tmp_path / str(seed)
        folder.mkdir()
        path = copy_of_fixture(folder)
        scribble = chance.randbytes(chance.choice((1, 8, 500)))
        overwrite(path, chance.randrange(100, path.stat().st_size - 500), scribble)
        with closing(Store(path)) as store:
            store.rounds(1, 30)
            game = store.saved_game or begin(store)
            play_rounds(store, game, 1)
        assert {notices.kind for notices in store.notices} <= {NoticeKind.MOVED_ASIDE}, seed
        assert Store(path).saved_game.snapshot() == game.snapshot(), seed


def test_the_log_that_a_kill_leaves_is_no_damage(path, open_store):
    die_in_play(path, 3)
    assert path.with_name(path.name + "-wal").stat().st_size
    store = open_store(path)
    assert (store.notices, store.last_sequence) == ([], 3)


# With a cache this small, the change reaches the file before it is committed.
_HALF_A_CHANGE = """
file = sqlite3.connect(path)
file.execute("PRAGMA cache_size = 1")
file.execute("UPDATE rounds SET dealer = zeroblob(50000)")
"""


def test_a_change_that_a_kill_left_half_made_is_undone(tmp_path, open_store):
    path = copy_of_fixture(tmp_path)
    die_after(_HALF_A_CHANGE, path)
    store = open_store(path)
    assert (store.notices, store.rounds(1, 1)[0].dealer) == ([], "9D TC")


def test_but_not_in_a_newer_file(tmp_path, open_store):
    path = copy_of_fixture(tmp_path)
    sql(path, "PRAGMA user_version = 2")
    die_after(_HALF_A_CHANGE, path)
    before = contents(tmp_path)
    assert [notices.kind for notices in open_store(path).notices] == [NoticeKind.NEWER]
    assert contents(tmp_path) == before
