"""The one writer of the file. What it cannot write waits, and goes in with the next save."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from openjack.model.events import BankrollReset, BetChanged, Event, RoundEnded
from openjack.model.hosted import HostedGame
from openjack.storage import codec, database
from openjack.storage.codec import RoundRow, hundredths

_FAILURES = (sqlite3.Error, OSError, OverflowError, database.Damaged, database.NewerFormat)


class Happening(Enum):
    NEWER = auto()
    UNREADABLE = auto()  # With the cause.
    MOVED_ASIDE = auto()  # With the new path.
    FAILING = auto()  # With the cause.
    RECOVERED = auto()


class News(NamedTuple):
    what: Happening
    detail: str = ""


class Store:
    """Never raises for the file's sake: what the player should know is put in `news`.

    With no path, or a file that must be left alone, it keeps everything in memory. `take_lock`
    is called before the file is opened for writing, and raises an OSError if it may not be.
    """

    def __init__(
        self, path: Path | None = None, take_lock: Callable[[], None] = lambda: None
    ) -> None:
        self.path = path
        self.news: list[News] = []
        self.saved_game: HostedGame | None = None
        self.game_number = self.last_sequence = self._last_reset = 0
        self.failing = False
        self._take_lock = take_lock
        self._database: sqlite3.Connection | None = None
        self._waiting: list[tuple[str, Sequence[object]]] = []
        self._state: str | None = None
        self._bankroll = Fraction(0)
        if path:
            self._load(path)

    def begin_game(self, game: HostedGame) -> None:
        self.game_number += 1
        self._waiting.append(("games", (self.game_number, _now(), hundredths(game.bankroll))))
        self.save(game, ())

    def save(self, game: HostedGame, events: Sequence[Event]) -> None:
        """The game as it stands after these events, and what they add to the history, at once."""
        for event in events:
            if isinstance(event, RoundEnded) and game.record and game.round:
                self.last_sequence += 1
                place = self.last_sequence, self.game_number, _now()
                self._waiting.append(("rounds", codec.round_row(*place, game.record, game.round)))
                self._bankroll = game.record.bankroll + event.net
            elif isinstance(event, BankrollReset):
                self._last_reset += 1
                place = self._last_reset, self.game_number, self.last_sequence
                amounts = hundredths(self._bankroll), hundredths(event.bankroll)
                self._waiting.append(("resets", (*place, _now(), *amounts)))
        self._bankroll, self._state = game.bankroll, codec.spell_snapshot(game.snapshot())
        # A held key changes the bet thirty times a second, too often to wait for the disk.
        self.flush(durable=not (len(events) == 1 and isinstance(events[0], BetChanged)))

    def flush(self, *, durable: bool = True) -> None:
        if self._state is None:
            return
        try:
            self._write(durable)
        except _FAILURES as error:
            self._disconnect()
            if database.is_damage(error) and self._move_aside():
                self.flush()
            elif not self.failing:
                self.failing = True
                self.news.append(News(Happening.FAILING, _cause(error)))
        else:
            self._waiting, self._state = [], None
            if self.failing:
                self.failing = False
                self.news.append(News(Happening.RECOVERED))

    def rounds(self, first: int, last: int) -> list[RoundRow]:
        """Oldest first, saved or still waiting. Any that cannot be read are left out."""
        found: dict[int, RoundRow] = {}
        with suppress(*_FAILURES):
            if self._database:
                found.update(
                    (row[0], row) for row in database.rounds_between(self._database, first, last)
                )
            elif self.path:
                with database.reading(self.path) as file:
                    found.update(
                        (row[0], row)
                        for row in (database.rounds_between(file, first, last) if file else ())
                    )
        for _, row in self._waiting:
            if isinstance(row, RoundRow) and first <= row.sequence <= last:
                found[row.sequence] = row
        return list(found.values())

    def close(self) -> None:
        self.flush()
        if self._database:
            # Leaves one plain file, which can be read even in a folder that cannot be written.
            with suppress(sqlite3.Error):
                self._database.execute("PRAGMA journal_mode = DELETE")
            self._database.close()
            self._database = None

    def _load(self, path: Path) -> None:
        try:
            with database.reading(path) as file:
                if file:
                    self._read(file)
        except _FAILURES as error:
            if database.is_damage(error) and self._move_aside():
                return
            newer = isinstance(error, database.NewerFormat)
            self.news.append(
                News(Happening.NEWER if newer else Happening.UNREADABLE, _cause(error))
            )
            self.path = None

    def _read(self, file: sqlite3.Connection) -> None:
        last_sequence = database.last_sequence(file)
        last_reset = file.execute("SELECT max(number) FROM resets").fetchone()[0] or 0
        for number, state in file.execute("SELECT game, state FROM saved").fetchall():
            try:
                self.saved_game = HostedGame.restored(codec.read_snapshot(state))
            except codec.UNREADABLE as error:
                raise database.Damaged(str(error)) from error
            self.game_number, self._bankroll = number, self.saved_game.bankroll
        self.last_sequence, self._last_reset = last_sequence, last_reset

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
        """So that the next try opens the file anew, with whatever rights it has by then."""
        if self._database and self.path:
            self._database.close()
            self._database = None

    def _move_aside(self) -> bool:
        if not (self.path and self.path.exists()):
            return False
        try:
            self._take_lock()
            self.news.append(News(Happening.MOVED_ASIDE, str(database.move_aside(self.path))))
        except OSError:
            return False
        return True


def _now() -> int:
    return int(time.time())


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
