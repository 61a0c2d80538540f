"""The file's tables and version, and the ways of opening it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote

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
# About 5,000 rounds, checked in a few milliseconds. In a larger file, damage is met when read.
_MOST_BYTES_CHECKED = 2 * 2**20
# Even a reader keeps an index of the log beside the file, which a full or read-only disk refuses.
_NO_ROOM_FOR_INDEX = ("SQLITE_IOERR_SHM", "SQLITE_CANTOPEN", "SQLITE_READONLY_DIRECTORY")


class NewerFormat(Exception):
    """A later release wrote the file."""


class Damaged(Exception):
    """The file is not one that any release could have written."""


# All that the file can cause. SQLite's own message may quote bytes that are not UTF-8.
FAILURES = (sqlite3.Error, OSError, OverflowError, UnicodeDecodeError, Damaged, NewerFormat)


def is_damage(error: Exception) -> bool:
    """Whether the file is damaged, as against a full disk or a refusal, which may pass."""
    name = _name_of(error)
    return (
        isinstance(error, Damaged | UnicodeDecodeError)
        or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        or name == "SQLITE_ERROR"
        # Python's own complaint, of text that is not UTF-8.
        or (isinstance(error, sqlite3.OperationalError) and not name)
    )


def is_half_changed(error: Exception) -> bool:
    """Whether a writer died in a change, which a reader has no right to undo."""
    return _name_of(error) == "SQLITE_READONLY_ROLLBACK"


def undo_half_change(path: Path) -> None:
    # By hand, since SQLite would undo the change before it told the version.
    with path.open("rb") as file:
        if int.from_bytes(file.read(64)[60:], signed=True) > FORMAT_VERSION:
            raise NewerFormat
    with closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS)) as database:
        _has_tables(database)


def check(database: sqlite3.Connection, path: Path) -> None:
    """Raises Damaged for a fault in any page, unless looking would slow the launch."""
    size, (page,) = path.stat().st_size, database.execute("PRAGMA page_size").fetchone()
    # SQLite would fill the page out with zeros. A log may hold the rest of it.
    if size % page and not _has_log(path):
        raise Damaged("it ends in the middle of a page")
    if size <= _MOST_BYTES_CHECKED:
        (finding,) = database.execute("PRAGMA quick_check(1)").fetchone()
        if finding != "ok":
            raise Damaged(finding)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection | None]:
    """Opens the file without changing it. Gives None where nothing has been stored yet."""
    if not path.exists():
        yield None
        return
    try:
        database, has_tables = _open_for_reading(path)
    except sqlite3.OperationalError as error:
        if not _name_of(error).startswith(_NO_ROOM_FOR_INDEX):
            raise
        with_no_index = "&readonly_shm=1" if _has_log(path) else "&immutable=1"
        database, has_tables = _open_for_reading(path, with_no_index)
    with closing(database):
        yield database if has_tables else None


def open_for_writing(path: Path | None) -> sqlite3.Connection:
    """Opens the file, making its tables if need be. With no path, it is in memory."""
    database = sqlite3.connect(path or ":memory:", timeout=_PATIENCE_SECONDS)
    try:
        has_tables = _has_tables(database)
        # On macOS a plain sync stops at the drive's cache.
        database.execute("PRAGMA fullfsync = ON")
        # So that an export can read while the game writes.
        if _journal_mode(database) != "wal":
            # From this mode, a kill in the switch leaves no journal to stop a reader.
            _journal_mode(database, "memory")
            if _journal_mode(database, "wal") != "wal":
                _journal_mode(database, "delete")
        if not has_tables:
            database.executescript(_SCHEMA)
    except Exception:
        database.close()
        raise
    return database


def close_for_good(database: sqlite3.Connection) -> None:
    """Closes it, leaving one plain file unless an export is reading it."""
    with closing(database), suppress(sqlite3.Error):
        # Every mode but WAL is the same on disk, and this one is reached with no journal.
        _journal_mode(database, "memory")


def last_sequence(database: sqlite3.Connection) -> int:
    return database.execute("SELECT max(sequence) FROM rounds").fetchone()[0] or 0


def rounds_between(database: sqlite3.Connection, first: int, last: int) -> Iterator[RoundRow]:
    """The rounds, oldest first. Read in batches, so that a slow reader never blocks a save."""
    query = "SELECT * FROM rounds WHERE sequence BETWEEN ? AND ? ORDER BY sequence LIMIT ?"
    while batch := database.execute(query, (first, last, _BATCH)).fetchall():
        yield from map(RoundRow._make, batch)
        first = batch[-1][0] + 1


def move_aside(path: Path) -> Path:
    """Renames a damaged file and its journal, to the first name that is free."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in ("-wal", "-shm", "-journal", ""):
        if (part := _beside(path, ending)).exists():
            part.rename(_beside(aside, ending))
    return aside


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def _has_log(path: Path) -> bool:
    log = _beside(path, "-wal")
    return log.exists() and log.stat().st_size > 0


def _name_of(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")


def _journal_mode(database: sqlite3.Connection, wanted: str = "") -> str:
    return str(database.execute(f"PRAGMA journal_mode{wanted and '='}{wanted}").fetchone()[0])


def _open_for_reading(path: Path, options: str = "") -> tuple[sqlite3.Connection, bool]:
    # With its slashes escaped too. From as_uri, SQLite would refuse the host of a network path.
    name = quote(bytes(path), safe="")
    database = sqlite3.connect(f"file:{name}?mode=ro{options}", uri=True)
    try:
        return database, _has_tables(database)
    except Exception:
        database.close()
        raise


def _has_tables(database: sqlite3.Connection) -> bool:
    # First, since a newer file may define its tables in a way that this SQLite takes for damage.
    if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
        raise NewerFormat
    ours, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and (ours, version) != (_APPLICATION_ID, FORMAT_VERSION):
        raise Damaged("it is not a file of openjack's")
    return bool(tables)
