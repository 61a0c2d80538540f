"""The game's file, held open for as long as it is in use."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from openjack.storage import database, files
from openjack.storage.codec import Row
from openjack.storage.database import FAILURES
from openjack.storage.migrations import FORMAT_VERSION
from openjack.storage.reader import Reader

# About 3,000 rounds, which are checked or rebuilt in a moment.
_SMALL_BYTES = 2**20
# A rebuilt file, the copy that is kept of the old one, and some to spare.
_ROOM_TO_REBUILD = 2.25
_ROUNDS_A_PAGE = 16


class GameFile:
    """One connection to the file, which is read-only until there is something to write.

    Since it is held, the file can still be read after it has been deleted. `take_lock` is called
    before anything is changed, and raises an OSError if nothing may be.
    """

    def __init__(self, path: Path, take_lock: Callable[[], None]) -> None:
        self.path, self._take_lock = path, take_lock
        self.reader: Reader | None = None
        self._file: sqlite3.Connection | None = None
        self._identity: os.stat_result | None = None
        self._is_writable = self._has_log = self._was_absent = False

    @property
    def is_small(self) -> bool:
        return files.size_of(self.path) <= _SMALL_BYTES

    @property
    def is_old(self) -> bool:
        return bool(self.reader and 0 < self.reader.version < FORMAT_VERSION)

    @property
    def has_gone(self) -> bool:
        """Whether the file or its log has been deleted, moved or replaced since it was opened."""
        if self._was_absent:
            return self.path.exists()
        has_lost_log = self._has_log and not database.beside(self.path, "-wal").exists()
        return bool(self._identity) and (has_lost_log or not self._is_in_place())

    def set_stale_log_aside(self) -> Path | None:
        """Call it before `open`. Returns where the log now is, if it was another file's."""
        if not database.has_stale_log(self.path):
            return None
        self._take_lock()
        return files.set_stale_log_aside(self.path)

    def open(self) -> None:
        """Opens the file if there is one, and checks as much as can be checked at once."""
        self.close()
        self._was_absent = not self.path.exists()
        if self._was_absent:
            return
        try:
            self._open_for_reading()
        except sqlite3.Error as error:
            if not database.is_half_changed(error):
                raise
            self._take_lock()
            database.undo_half_change(self.path)
            self._open_for_reading()

    def check_if_small(self) -> None:
        # An old one is checked as it is upgraded.
        if self.reader and self.reader.version == FORMAT_VERSION and self.is_small:
            self.reader.check_all()

    def write(self, rows: Sequence[Row], last_round: int, *, durable: bool) -> None:
        try:
            if not self._is_writable:
                self._open_for_writing()
            assert self._file and self.reader
            self._file.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            # A damaged page can put a new round on top of the last ones.
            reader, adds_round = self.reader, last_round > self.reader.last
            first = reader.last + 1 - _ROUNDS_A_PAGE * adds_round
            database.write(self._file, rows, lambda: list(reader.rounds(first, reader.last)))
            self.reader.last = last_round
        except FAILURES:
            # So that the next try opens it with whatever rights it has by then.
            with suppress(*FAILURES):
                if self._is_writable or not self._file:
                    self.open()
            raise

    def write_again(self) -> Path | None:
        """Copies a file that `has_gone` back. Returns where any that took its place is kept."""
        self._take_folder()
        is_other = self.path.exists() and not self._is_in_place()
        with files.scratch(self.path, "rewriting") as draft:
            with closing(sqlite3.connect(draft)) as copy:
                if self._file:
                    self._file.backup(copy)
            kept = files.keep_copy(self.path, "replaced") if is_other else None
            if self._is_in_place():
                self.close()
            files.replace(self.path, draft)
        self.open()
        return kept

    def check_room_to_rebuild(self) -> None:
        """Raises the OSError that a rebuild is bound to meet, if there is one."""
        self._take_folder()
        with files.scratch(self.path, "rebuilding") as draft:
            draft.write_bytes(b"room")
        if shutil.disk_usage(self.path.parent).free < _ROOM_TO_REBUILD * files.size_of(self.path):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def close(self, *, for_good: bool = False) -> None:
        """Closes it. `for_good` leaves one plain file, with no log."""
        if self._file and for_good and self._is_writable:
            database.close_for_good(self._file)
        elif self._file:
            self._file.close()
        self._file = self._identity = self.reader = None
        self._is_writable = self._has_log = self._was_absent = False

    def _is_in_place(self) -> bool:
        try:
            return bool(self._identity and os.path.samestat(self._identity, self.path.stat()))
        except (FileNotFoundError, NotADirectoryError):
            return False

    def _take_folder(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._take_lock()

    def _open_for_reading(self) -> None:
        try:
            database.check_bytes(self.path)
        except database.Damaged:
            database.open_for_reading(self.path).close()  # It may be newer, which comes first.
            raise
        self._hold(database.open_for_reading(self.path))

    def _open_for_writing(self) -> None:
        self._take_folder()
        self.close()
        self._hold(database.open_for_writing(self.path))
        self._is_writable = True
        self._has_log = database.beside(self.path, "-wal").exists()

    def _hold(self, file: sqlite3.Connection) -> None:
        self._file, self._identity = file, self.path.stat()
        self.reader = Reader(file)
