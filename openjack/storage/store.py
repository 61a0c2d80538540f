"""The one writer of the file. What it cannot write waits, and goes in with the next save."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from openjack.model.events import BankrollReset, BetChanged, Event, RoundEnded
from openjack.model.recorded_game import RecordedGame
from openjack.storage import codec, database
from openjack.storage.codec import RoundRow, hundredths
from openjack.storage.database import FAILURES


class NoticeKind(Enum):
    """What has become of a stored file."""

    NEWER = auto()
    UNREADABLE = auto()  # With the cause.
    MOVED_ASIDE = auto()  # With the new path.
    FAILING = auto()  # With the cause.
    RECOVERED = auto()
    IN_USE = auto()
    OPTIONS_UNSAVED = auto()  # With the file's path.


class StorageNotice(NamedTuple):
    """Something that the player should be told about what is stored."""

    kind: NoticeKind
    detail: str = ""


class Store:
    """The saved game and its history.

    It never raises for the file's sake: what the player should know is put in `notices`. With no
    path, or a file that must be left alone, it keeps everything in memory. `take_lock` is called
    before the file is opened for writing, and raises an OSError if it may not be.
    """

    def __init__(
        self, path: Path | None = None, take_lock: Callable[[], None] = lambda: None
    ) -> None:
        self.path = path
        self.notices: list[StorageNotice] = []
        self.saved_game: RecordedGame | None = None
        self.game_number = self.last_sequence = self._last_reset = 0
        self.failing = False
        self._take_lock = take_lock
        self._database: sqlite3.Connection | None = None
        self._waiting: list[tuple[str, Sequence[object]]] = []
        self._state: str | None = None
        self._is_written = True
        # A game's number and its bankroll between rounds: as of the last save, and in the file.
        self._account = self._written_account = (0, 0)
        if path:
            self._load(path)

    def begin_game(self, game: RecordedGame) -> None:
        self.game_number += 1
        self._waiting.append(("games", (self.game_number, _now(), hundredths(game.bankroll))))
        self.save(game, ())

    def save(self, game: RecordedGame, events: Sequence[Event]) -> None:
        """Saves the game as these events leave it, and what they add to the history, at once."""
        for event in events:
            if isinstance(event, RoundEnded) and game.record and game.round:
                self.last_sequence += 1
                place = self.last_sequence, self.game_number, _now()
                self._waiting.append(("rounds", codec.round_row(*place, game.record, game.round)))
            elif isinstance(event, BankrollReset):
                self._last_reset += 1
                place = self._last_reset, self.game_number, self.last_sequence
                amounts = hundredths(event.old_bankroll), hundredths(event.bankroll)
                self._waiting.append(("resets", (*place, _now(), *amounts)))
        self._note(game)
        self._is_written = False
        # A held key changes the bet thirty times a second, too often to wait for the disk.
        self.flush(durable=not (len(events) == 1 and isinstance(events[0], BetChanged)))

    def flush(self, *, durable: bool = True) -> None:
        if self._is_written:
            return
        try:
            try:
                self._write(durable)
            except FAILURES as error:
                if not self._move_aside_for(error):
                    raise
                self._write(durable)
        except FAILURES as error:
            self._disconnect()
            if not self.failing:
                self.failing = True
                self.notices.append(StorageNotice(NoticeKind.FAILING, _cause(error)))
        else:
            self._waiting, self._is_written, self._written_account = [], True, self._account
            if self.failing:
                self.failing = False
                self.notices.append(StorageNotice(NoticeKind.RECOVERED))

    def rounds(self, first: int, last: int) -> list[RoundRow]:
        """The rounds in this range, oldest first, saved or waiting, less any unreadable."""
        try:
            found = {row.sequence: row for row in self._written_rounds(first, last)}
        except FAILURES as error:
            found = {}
            if self._move_aside_for(error):
                self.flush()
        for _, row in self._waiting:
            if isinstance(row, RoundRow) and first <= row.sequence <= last:
                found[row.sequence] = row
        return list(found.values())

    def close(self) -> None:
        self.flush()
        if self._database:
            database.close_for_good(self._database)
            self._database = None

    def _note(self, game: RecordedGame) -> None:
        saved = game.snapshot()
        self._state = codec.encode_snapshot(saved)
        self._account = self.game_number, hundredths(saved.bankroll)

    def _written_rounds(self, first: int, last: int) -> list[RoundRow]:
        if self._database:
            return list(database.rounds_between(self._database, first, last))
        if not self.path:
            return []
        with database.reading(self.path) as file:
            return list(database.rounds_between(file, first, last)) if file else []

    def _load(self, path: Path) -> None:
        try:
            try:
                self._read(path)
            except sqlite3.Error as error:
                if not database.is_half_changed(error):
                    raise
                self._take_lock()
                database.undo_half_change(path)
                self._read(path)
        except FAILURES as error:
            if self._move_aside_for(error):
                return
            newer = isinstance(error, database.NewerFormat)
            kind = NoticeKind.NEWER if newer else NoticeKind.UNREADABLE
            self.notices.append(StorageNotice(kind, _cause(error)))
            self.path = None

    def _read(self, path: Path) -> None:
        with database.reading(path) as file:
            if not file:
                return
            database.check(file, path)
            last_sequence = database.last_sequence(file)
            last_game, last_reset = (
                file.execute(f"SELECT max(number) FROM {table}").fetchone()[0] or 0
                for table in ("games", "resets")
            )
            saved = file.execute("SELECT game, state FROM saved").fetchone()
        try:
            self.saved_game = saved and RecordedGame.restored(codec.decode_snapshot(saved[1]))
        except codec.UNREADABLE as error:
            raise database.Damaged(str(error)) from error
        self.game_number = saved[0] if saved else last_game
        self.last_sequence, self._last_reset = last_sequence, last_reset
        if self.saved_game:
            self._note(self.saved_game)
            self._written_account = self._account

    def _write(self, durable: bool) -> None:
        if not self._database:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._take_lock()
            self._database = database.open_for_writing(self.path)
        file = self._database
        file.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        with file:
            file.execute("DELETE FROM saved")
            # By key, so that a commit which reported failure but took effect is not doubled.
            for table, row in [*self._waiting, ("saved", (self.game_number, self._state))]:
                file.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    def _disconnect(self) -> None:
        """Closes the file, so that the next try opens it with whatever rights it has by then."""
        if self._database and self.path:
            self._database.close()
            self._database = None

    def _move_aside_for(self, error: Exception) -> bool:
        """Moves the file aside if the error is a sign of damage. The game goes on in a new one."""
        if not (database.is_damage(error) and self.path and self.path.exists()):
            return False
        self._disconnect()
        try:
            self._take_lock()
            aside = database.move_aside(self.path)
            self.notices.append(StorageNotice(NoticeKind.MOVED_ASIDE, str(aside)))
        except OSError:
            return False
        number, bankroll = self._written_account
        if number:
            self._waiting.insert(0, ("games", (number, _now(), bankroll)))
        self._is_written = self._state is None
        return True


def _now() -> int:
    return int(time.time())


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
