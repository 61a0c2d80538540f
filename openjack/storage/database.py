"""The file's tables and version, and the ways of opening it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from openjack.storage.codec import RoundRow

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"OJAK")
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (number INTEGER PRIMARY KEY, time INTEGER NOT NULL, bankroll INTEGER NOT NULL);
CREATE TABLE rounds (
    sequence INTEGER PRIMARY KEY, game INTEGER NOT NULL, time INTEGER NOT NULL,
    rules TEXT NOT NULL, bankroll INTEGER NOT NULL, bet INTEGER NOT NULL,
    cards TEXT NOT NULL, actions TEXT NOT NULL,
    unseen TEXT NOT NULL, reshuffled_at INTEGER, stacked INTEGER NOT NULL, advised TEXT NOT NULL,
    hands TEXT NOT NULL, dealer TEXT NOT NULL, insurance_net INTEGER NOT NULL, net INTEGER NOT NULL
);
CREATE TABLE resets (
    number INTEGER PRIMARY KEY, game INTEGER NOT NULL, after_round INTEGER NOT NULL,
    time INTEGER NOT NULL, old_bankroll INTEGER NOT NULL, new_bankroll INTEGER NOT NULL
);
CREATE TABLE saved (game INTEGER PRIMARY KEY, state TEXT NOT NULL);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
# Whoever else has the file holds it only for a moment, and play must not wait for more.
_PATIENCE_SECONDS = 0.25
_BATCH = 500


class NewerFormat(Exception):
    """A later release wrote the file."""


class Damaged(Exception):
    """The file is not one that any release could have written."""


def is_damage(error: Exception) -> bool:
    """As against a failure of the disk or a lack of permission, which may pass."""
    name = getattr(error, "sqlite_errorname", "")
    return (
        isinstance(error, Damaged)
        or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        or name == "SQLITE_ERROR"
    )


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection | None]:
    """Changes nothing. Gives None where nothing has been stored yet."""
    if not path.exists():
        yield None
        return
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
        yield database if _has_tables(database) else None


def open_for_writing(path: Path | None) -> sqlite3.Connection:
    """With no path, a database in memory."""
    database = sqlite3.connect(path or ":memory:", _PATIENCE_SECONDS)
    try:
        has_tables = _has_tables(database)
        # So that an export can read while the game writes.
        database.execute("PRAGMA journal_mode = WAL")
        if not has_tables:
            database.executescript(_SCHEMA)
    except Exception:
        database.close()
        raise
    return database


def last_sequence(database: sqlite3.Connection) -> int:
    return database.execute("SELECT max(sequence) FROM rounds").fetchone()[0] or 0


def rounds_between(database: sqlite3.Connection, first: int, last: int) -> Iterator[RoundRow]:
    """Oldest first. In batches, so that a slow reader never keeps the game from saving."""
    query = "SELECT * FROM rounds WHERE sequence BETWEEN ? AND ? ORDER BY sequence LIMIT ?"
    while batch := database.execute(query, (first, last, _BATCH)).fetchall():
        yield from map(RoundRow._make, batch)
        first = batch[-1][0] + 1


def move_aside(path: Path) -> Path:
    """With its journal, under the first name that is free."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in ("-wal", "-shm", "-journal", ""):
        if (part := path.with_name(path.name + ending)).exists():
            part.rename(aside.with_name(aside.name + ending))
    return aside


def _has_tables(database: sqlite3.Connection) -> bool:
    ours, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > FORMAT_VERSION:
        raise NewerFormat
    if tables and (ours, version) != (_APPLICATION_ID, FORMAT_VERSION):
        raise Damaged("it is not a file of openjack's")
    return bool(tables)
