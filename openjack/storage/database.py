"""Opening the game's file and writing to it, and telling what its errors mean."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from openjack.storage.codec import GameRow, LostRow, ResetRow, RoundRow, Row, SavedRow, cells_of
from openjack.storage.migrations import FORMAT_VERSION, migrate, version_of

# Whoever else has the file holds it only for a moment, and play must not wait for more.
_PATIENCE_SECONDS = 0.25
# Even a reader keeps an index of the log beside the file, which a full or read-only disk refuses.
_NO_ROOM_FOR_INDEX = ("SQLITE_IOERR_SHM", "SQLITE_CANTOPEN", "SQLITE_READONLY_DIRECTORY")
_SIGNS_OF_DAMAGE = (
    *("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_TOOBIG"),
    *("SQLITE_IOERR_READ", "SQLITE_IOERR_CORRUPTFS"),  # A bad sector.
)
# A version beyond these is damage, and no later release.
_NEWER_VERSIONS = range(FORMAT_VERSION + 1, 2**16)
_TABLE_OF: dict[type[Row], str] = {
    GameRow: "games",
    RoundRow: "rounds",
    ResetRow: "resets",
    SavedRow: "saved",
    LostRow: "lost",
}
# The two bytes of SQLite's header that say whether the file keeps a log.
_JOURNAL_BYTES, _PLAIN, _WITH_LOG = slice(18, 20), b"\1\1", b"\2\2"


class NewerFormat(Exception):
    """A later release wrote the file."""


class Damaged(Exception):
    """The file is not one that any release could have written."""


# All that the file can cause. SQLite's own message may quote bytes that are not UTF-8.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError, Damaged, NewerFormat)


def is_damage(error: Exception) -> bool:
    """Whether the file is damaged, as against a full disk or a refusal, which may pass."""
    name = _name_of(error)
    return (
        # A damaged length can ask for gigabytes.
        isinstance(error, Damaged | UnicodeDecodeError | MemoryError)
        or name.startswith(_SIGNS_OF_DAMAGE)
        or name == "SQLITE_ERROR"
        # Python's own complaint, of text that is not UTF-8.
        or (isinstance(error, sqlite3.OperationalError) and not name)
    )


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def is_half_changed(error: Exception) -> bool:
    """Whether a writer died in a change, which a reader has no right to undo."""
    return _name_of(error) == "SQLITE_READONLY_ROLLBACK"


def undo_half_change(path: Path) -> None:
    # By hand, since SQLite would undo the change before it told the version.
    if int.from_bytes(_header(path)[60:64]) in _NEWER_VERSIONS:
        raise NewerFormat
    with closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS)) as file:
        version_of(file)


def has_stale_log(path: Path) -> bool:
    """Whether a closed file was copied here, beside the log of the one that it replaced.

    Like `check_bytes`, it must not be called while this process has the file open in SQLite:
    on POSIX, closing any descriptor of a file drops all of the process's locks on it.
    """
    return has_log(path) and path.exists() and _header(path)[_JOURNAL_BYTES] == _PLAIN


def check_bytes(path: Path) -> None:
    """Raises Damaged for the faults that SQLite would pass over."""
    header = _header(path)
    # It would take the file for read-only.
    if header and header[_JOURNAL_BYTES] not in (_PLAIN, _WITH_LOG):
        raise Damaged("its header is not SQLite's")
    # It would fill the last page out with zeros. A log may hold the rest of it.
    if path.stat().st_size % max(512, int.from_bytes(header[16:18])) and not has_log(path):
        raise Damaged("it ends in the middle of a page")


def open_for_reading(path: Path, *, with_log: bool = True) -> sqlite3.Connection:
    """Opens the file without changing it. Raises NewerFormat, but looks for no damage."""
    try:
        return _open_for_reading(path, "" if with_log else "&immutable=1")
    except sqlite3.OperationalError as error:
        if not _name_of(error).startswith(_NO_ROOM_FOR_INDEX):
            raise
        return _open_for_reading(path, "&readonly_shm=1" if has_log(path) else "&immutable=1")


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Opens a file of the present format, or makes one."""
    file = sqlite3.connect(path, timeout=_PATIENCE_SECONDS)
    try:
        version = _readable_version(file)
        if version not in (0, FORMAT_VERSION):
            raise Damaged("its version has changed")
        # On macOS a plain sync stops at the drive's cache.
        file.execute("PRAGMA fullfsync = ON")
        # So that an export can read while the game writes.
        if _journal_mode(file) != "wal":
            # From this mode, a kill in the switch leaves no journal to stop a reader.
            _journal_mode(file, "memory")
            if _journal_mode(file, "wal") != "wal":
                _journal_mode(file, "delete")
        if not version:
            migrate(file)
    except Exception:
        file.close()
        raise
    return file


def write(
    file: sqlite3.Connection, rows: Iterable[Row], check: Callable[[], object] = lambda: None
) -> None:
    """Writes the rows in one transaction, which is undone if `check` then raises."""
    with file:
        for kind, alike in groupby(rows, type):
            if kind is SavedRow:
                file.execute("DELETE FROM saved")
            for cells in map(cells_of, alike):
                # By key, so that a commit which reported failure but took effect is not doubled.
                marks = ", ".join("?" * len(cells))
                file.execute(f"REPLACE INTO {_TABLE_OF[kind]} VALUES ({marks})", cells)
        check()


def close_for_good(file: sqlite3.Connection) -> None:
    """Closes it, leaving one plain file unless an export is reading it."""
    with closing(file), suppress(*FAILURES):
        # Every mode but WAL is the same on disk, and this one is reached with no journal.
        _journal_mode(file, "memory")


def merge_log(path: Path) -> None:
    """Merges the file's log into it, unless it is too damaged. Raises if an export is reading."""
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS)) as file:
            overlook_damaged_definitions(file)
            _journal_mode(file, "memory")
    except FAILURES as error:
        if not is_damage(error):
            raise


def overlook_damaged_definitions(file: sqlite3.Connection) -> None:
    """Lets the other tables be read if one's definition is damaged, or the file is cut short."""
    file.execute("PRAGMA writable_schema = ON")


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def has_log(path: Path) -> bool:
    log = beside(path, "-wal")
    return log.exists() and log.stat().st_size > 0


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def _name_of(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")


def _journal_mode(file: sqlite3.Connection, wanted: str = "") -> str:
    return str(file.execute(f"PRAGMA journal_mode{wanted and '='}{wanted}").fetchone()[0])


def _readable_version(file: sqlite3.Connection) -> int:
    if (version := version_of(file)) in _NEWER_VERSIONS:
        raise NewerFormat
    return version


def _open_for_reading(path: Path, options: str) -> sqlite3.Connection:
    # With its slashes escaped too. From as_uri, SQLite would refuse the host of a network path.
    file = sqlite3.connect(f"file:{quote(bytes(path), safe='')}?mode=ro{options}", uri=True)
    try:
        _readable_version(file)
    except FAILURES as error:
        if not is_damage(error):
            file.close()
            raise
    return file
