"""A damaged file is kept whole, and costs only what is damaged. A kill leaves no damage."""

import json
import random
from contextlib import closing
from pathlib import Path

import pytest

from openjack.storage import database
from openjack.storage.contents import Contents
from openjack.storage.notices import Losses, NoticeKind
from openjack.storage.reader import Reader
from openjack.storage.salvage import salvaging
from tests.support.damage import audit_damage, finish_rebuild
from tests.support.histories import fill, play_rounds
from tests.support.playing import hands
from tests.support.stored_files import (
    WIN,
    act,
    ask,
    begin,
    contents,
    copy_of_fixture,
    die_after,
    die_in_play,
    kinds,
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


def flipping(offset, bits):
    return lambda path: overwrite(path, offset, bytes([path.read_bytes()[offset] ^ bits]))


# The fixtures have thirty rounds, and a split in play.
TO_ALL = {
    "garbage": lambda path: path.write_bytes(random.Random(1).randbytes(9000)),
    "text": lambda path: path.write_text("my notes"),
}
TO_NOTHING_THAT_MATTERS = {
    "the list of tables": lambda path: overwrite(path, 100, b"\xff" * 200),
    "the first page": lambda path: overwrite(path, 0, bytes(4096)),
    "SQLite's name": flipping(3, 0x01),
    "the size of a page": flipping(16, 0x20),
    "the name of the rounds": replacing(b"TABLE rounds", b"TABLE rounps"),
    "a table's definition": replacing(b"CREATE TABLE games", b"CREATE \xff\xfe\xfdLE games"),
    "a column's name": replacing(b"state TEXT", b"stale TEXT"),
    "a column's type": replacing(b"advised TEXT", b"advised TEXU"),
    "another program's": lambda path: sql(path, "PRAGMA application_id = 5"),
    "a table missing": lambda path: sql(path, "DROP TABLE games"),
    "no version": lambda path: sql(path, "PRAGMA user_version = 0"),
    "a wild version": flipping(60, 0x10),
    "marked read-only": flipping(18, 0x04),
}
TO_THE_SAVED_GAME = {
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
both_formats = pytest.mark.parametrize("version", [1, 2])


def salvaged(folder, open_store, version, damage):
    """The store after this damage to a fixture, and what that cost."""
    path = copy_of_fixture(folder, version)
    damage(path)
    damaged = path.read_bytes()
    store = open_store(path)
    ((what, where, losses),) = store.notices
    assert (what, Path(where).read_bytes()) == (NoticeKind.SALVAGED, damaged)
    assert open_store(path).notices == []
    return store, losses


@both_formats
@pytest.mark.parametrize("kind", TO_ALL)
def test_a_file_with_nothing_readable_is_kept_and_a_new_one_begun(
    tmp_path, open_store, version, kind
):
    store, losses = salvaged(tmp_path, open_store, version, TO_ALL[kind])
    assert (store.saved_game, losses) == (None, Losses(perhaps_more=True, everything=True))
    act(store, begin(store, WIN), "deal stand")
    assert ask(store.path, "SELECT sequence, game FROM rounds") == [(1, 1)]


@both_formats
@pytest.mark.parametrize("kind", TO_NOTHING_THAT_MATTERS)
def test_damage_to_no_round_and_no_game_costs_nothing(tmp_path, open_store, version, kind):
    store, losses = salvaged(tmp_path, open_store, version, TO_NOTHING_THAT_MATTERS[kind])
    assert (losses, len(store.rounds(1, 99))) == (Losses(), 30)
    assert (store.game_number, hands(store.saved_game)) == (2, ["8S 3C", "8H"])


@both_formats
@pytest.mark.parametrize("kind", TO_THE_SAVED_GAME)
def test_a_damaged_saved_game_goes_on_from_the_last_round(tmp_path, open_store, version, kind):
    store, losses = salvaged(tmp_path, open_store, version, TO_THE_SAVED_GAME[kind])
    rounds, game = store.rounds(1, 99), store.saved_game
    assert (losses, len(rounds), store.game_number) == (Losses(saved_game=True), 30, 2)
    assert (100 * game.bankroll, game.round) == (rounds[-1].bankroll + rounds[-1].net, None)


@both_formats
@pytest.mark.parametrize(
    "change", ["cards = 'AS'", "net = net + 100", "time = 1 << 60", "rules = x'ff'", "unseen = ''"]
)
def test_one_damaged_round_costs_one_round(tmp_path, open_store, version, change):
    statement = f"UPDATE rounds SET {change} WHERE sequence = 7"
    store, losses = salvaged(tmp_path, open_store, version, lambda path: sql(path, statement))
    assert (losses, store.lost) == (Losses(1), [(7, 7)])
    assert [row.sequence for row in store.rounds(5, 9)] == [5, 6, 8, 9]
    assert hands(store.saved_game) == ["8S 3C", "8H"]


@pytest.mark.parametrize("number", [1, 15, 30])
def test_a_round_that_has_vanished_is_missed(tmp_path, open_store, number):
    statement = f"DELETE FROM rounds WHERE sequence = {number}"
    store, losses = salvaged(tmp_path, open_store, 2, lambda path: sql(path, statement))
    assert (losses, store.lost, store.last_sequence) == (Losses(1), [(number, number)], 30)


@pytest.mark.parametrize("cut", [100, 4096, 6000])
def test_a_file_that_is_cut_short_keeps_its_earlier_rounds(tmp_path, open_store, cut):
    def shorten(path):
        path.write_bytes(path.read_bytes()[:-cut])

    store, losses = salvaged(tmp_path, open_store, 1, shorten)
    kept = [row.sequence for row in store.rounds(1, 99)]
    assert kept[:2] == [1, 2] and len(kept) < 30
    assert losses.perhaps_more or losses.rounds == 30 - len(kept)


def test_a_spoilt_letter_costs_one_round_whatever_damage_was_met_first(tmp_path):
    path = copy_of_fixture(tmp_path)
    sql(path, "UPDATE games SET time = 'x'")
    sql(path, "UPDATE rounds SET dealer = CAST(x'ff' AS TEXT) WHERE sequence = 7")
    with salvaging(Contents(path)) as salvage:
        assert (salvage.games(), salvage.damaged) == ([], True)
        assert (len(list(salvage.rounds())), salvage.skipped) == (29, [(7, 7)])


def test_another_programs_database_is_not_taken_for_a_game(path, open_store):
    for table in ("a", "b"):
        sql(path, f"CREATE TABLE {table} (number INTEGER PRIMARY KEY, x, y)")
        sql(path, f"INSERT INTO {table} VALUES (1, 2, 3)")
    store = open_store(path)
    assert (store.saved_game, store.notices[0].losses.everything) == (None, True)


def test_a_round_is_told_of_as_lost_only_once(tmp_path, open_store):
    path = copy_of_fixture(tmp_path)
    for number in (7, 8):
        sql(path, "UPDATE rounds SET net = 1 WHERE sequence = ?", number)
        store = open_store(path)
        store.close()
        assert [notice.losses for notice in store.notices] == [Losses(1)]
    assert store.lost == [(7, 8)]


def test_a_second_damaged_file_does_not_replace_the_first(path, open_store):
    for text in ("first", "second"):
        path.write_text(text)
        open_store(path).close()
    kept = {name: data for name, data in contents(path.parent).items() if name != path.name}
    assert kept == {"game-damaged-1.sqlite3": b"first", "game-damaged-2.sqlite3": b"second"}


def test_a_ruined_page_of_a_long_history_is_met_when_read_and_costs_that_page(tmp_path, open_store):
    path = fill(tmp_path, 8000)
    spoil_round(path, 4000)
    store = open_store(path)
    game = store.saved_game
    assert (store.notices, len(store.rounds(7981, 8000))) == ([], 20)
    assert store.rounds(3991, 4010) == [] and store.rebuild_is_due
    play_rounds(store, game, 1)
    assert store.has_unsaved
    finish_rebuild(store)
    ((what, _, losses),), ((first, last),) = store.notices, store.lost
    assert (what, losses) == (NoticeKind.SALVAGED, Losses(last - first + 1))
    assert first <= 4000 <= last < first + 15
    again = open_store(path)
    assert len(again.rounds(1, 9000)) == 8001 - losses.rounds
    assert (again.notices, again.saved_game.snapshot()) == ([], game.snapshot())


def test_damage_met_by_a_save_costs_neither_the_game_nor_its_accounts(tmp_path, open_store):
    path = copy_of_fixture(tmp_path)
    store = open_store(path)
    path.write_bytes(b"x" * 5000)
    play_rounds(store, store.saved_game, 3)
    assert (kinds(store), store.notices[0].losses) == ([NoticeKind.SALVAGED], Losses(30))
    ((game, first),) = ask(path, "SELECT number, bankroll FROM games")
    ((nets,),) = ask(path, "SELECT sum(net) FROM rounds")
    assert (game, first + nets) == (2, 100 * open_store(path).saved_game.bankroll)


@both_formats
@pytest.mark.parametrize("checked", ["at launch", "as it is read"])
def test_flipped_bits_and_zeroed_pages_cost_no_round_that_can_still_be_read(
    tmp_path, monkeypatch, version, checked
):
    original = fill(tmp_path / "original", 60, version=version)
    with closing(database.open_for_reading(original)) as file:
        rounds = list(Reader(file).rounds(1, 60))
    if is_large := checked == "as it is read":
        monkeypatch.setattr("openjack.storage.game_file._SMALL_BYTES", 0)
    lost = []
    for seed in range(1000 * is_large, 1000 * is_large + 75):
        print("seed", seed)
        lost.append(audit_damage(original.read_bytes(), rounds, version, tmp_path / "copy", seed))
    assert sum(0 < count < 60 for count in lost) > 15


def test_a_file_copied_back_is_not_mixed_with_the_log_that_a_kill_left(path, open_store):
    backup = fill(path.parent / "backup", 9, seed=2).read_bytes()
    die_in_play(path, 3)
    log = path.with_name(path.name + "-wal").read_bytes()
    path.write_bytes(backup)
    store = open_store(path)
    ((what, where, _),) = store.notices
    assert (what, Path(where).read_bytes()) == (NoticeKind.STALE_LOG, log)
    assert store.rounds(1, 99) == open_store(path.parent / "backup" / path.name).rounds(1, 9)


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
    sql(path, "PRAGMA user_version = 3")
    die_after(_HALF_A_CHANGE, path)
    before = contents(tmp_path)
    assert [notices.kind for notices in open_store(path).notices] == [NoticeKind.NEWER]
    assert contents(tmp_path) == before
