"""Saved games for tests, and the mishaps that befall them."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from openjack.model import Action, Rules
from openjack.model.recorded_game import RecordedGame
from openjack.storage import database
from openjack.storage.codec import RoundRow, SavedRow
from openjack.storage.store import Store
from tests.support.histories import unseeded

NAME = "game.sqlite3"
WIN, LOSS = "TS 9D TH 8C", "TS 9D 7H TC"  # If the player stands.
_NOBODY = 65534
FIXTURES = Path(__file__).parents[1] / "fixtures"

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits or modes")


def copy_of_fixture(folder, version=2):
    """Each has the same game: thirty rounds, and a split in play."""
    return Path(shutil.copy(FIXTURES / f"game-v{version}.sqlite3", folder / NAME))


def begin(store, cards=None, **options):
    game = RecordedGame(Rules(), seed=1, cards=cards, **options)
    store.begin_game(game)
    return game


def act(store, game, actions):
    for action in actions.split():
        store.save(game, game.act(Action(action)))


def stored(folder, cards, actions):
    """A closed file, of a game that went so."""
    with closing(Store(folder / NAME)) as store:
        act(store, game := begin(store, cards), actions)
        store.save(unseeded(game), ())
    return folder / NAME


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as file, file:
        return file.execute(statement, values).fetchall()


def change_rows(path, table, **changes):
    """Passes these columns through functions, and mends the checksums, so that it is no damage."""
    kind = {"rounds": RoundRow, "saved": SavedRow}[table]
    rows = [kind(*cells[:-1]) for cells in ask(path, f"SELECT * FROM {table}")]
    rows = [
        row._replace(**{name: change(getattr(row, name)) for name, change in changes.items()})
        for row in rows
    ]
    with closing(sqlite3.connect(path)) as file:
        database.write(file, rows)


def ask(path, query):
    """Changes nothing, whoever has the file open."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as file:
        return file.execute(query).fetchall()


def kinds(store):
    return [notice.kind for notice in store.notices]


def contents(folder):
    """All but SQLite's index of its log, which any reader may rebuild."""
    files = (path for path in folder.iterdir() if not path.name.endswith("-shm"))
    return {path.name: path.read_bytes() for path in files}


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def spoil_round(path, sequence):
    """Ruins the whole page that holds the round."""
    # Of the same length, so that the row stays where it is.
    mark = "UPDATE rounds SET rules = 'here!' || substr(rules, 6) WHERE sequence = ?"
    sql(path, mark, sequence)
    overwrite(path, path.read_bytes().index(b"here!") // 4096 * 4096, b"\xa5" * 4096)


def die_after(code, path):
    """Runs code in a process that then ends with nothing closed, as if killed."""
    start = "import os, sqlite3, sys, pathlib; path = pathlib.Path(sys.argv[1])"
    command = [sys.executable, "-c", f"{start}\n{code}\nos._exit(0)", str(path)]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[2], timeout=60)


def die_in_play(path, rounds):
    play = f"""
from tests.support.histories import RecordedGame, Store, play_rounds
store, game = Store(path), RecordedGame(seed=1)
store.begin_game(game)
play_rounds(store, game, {rounds})"""
    die_after(play, path)


@contextmanager
def full_disk(room=0):
    """No file can be written beyond `room` bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def reachable_folder():
    """For `read_only`: pytest's own folders are closed to other users."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def read_only(folder):
    """Root can write anywhere, so it acts as nobody meanwhile."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path in modes:
        path.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or _NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            path.chmod(mode)


def as_released(kind, export):
    """An export of the first release's rules, less the fields and columns that have come since."""
    columns = "double_on,max_hands,resplit_aces,hit_split_aces,hole_card,early_surrender,charlie"
    rules = (
        ', "double_on": "any", "max_hands": 4, "resplit_aces": false, "hit_split_aces": false, '
        '"hole_card": "peek", "early_surrender": "none", "charlie": null, "penetration": null, '
        '"max_spots": 1, "side_bets": []}'
    )
    if kind == "jsonl":
        export = export.replace(b', "mode": "free"', b"")
        export = export.replace(rules.encode(), b"}").replace(b', "spot": 0}', b"}")
        return re.sub(
            rb', "bets": \[\d+\], "side_bets": \[\], "side_net": 0, "others": \[\]', b"", export
        )
    columns += ",penetration,max_spots,side_bets_offered"
    heading = f",{columns},bets,side_bets,side_net,others,spots,mode"
    cells = rb',any,4,False,False,peek,none,,,1,,\d+,,0,,(0|"\[0(, 0)+\]"),free\r\n'
    return re.sub(cells, b"\r\n", export.replace(heading.encode(), b""))
