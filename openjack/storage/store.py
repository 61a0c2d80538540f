"""The one writer of the file. What it cannot write waits, and goes in with the next save."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from openjack.model.amounts import hundredths
from openjack.model.events import BankrollReset, BetChanged, Event, RoundEnded
from openjack.model.recorded_game import RecordedGame
from openjack.storage import codec
from openjack.storage.codec import GameRow, LostRow, ResetRow, RoundRow, Row, SavedRow
from openjack.storage.contents import Contents
from openjack.storage.database import FAILURES, NewerFormat, cause_of, is_damage
from openjack.storage.game_file import GameFile
from openjack.storage.notices import NoticeKind, StorageNotice
from openjack.storage.reader import Reader
from openjack.storage.short_games_codec import short_games_in, with_short_games
from openjack.training.short_games import GameMode, ShortGame, ShortGames

if TYPE_CHECKING:
    from openjack.storage.rebuild import Copied, Progress

_SECONDS_BETWEEN_REBUILDS = 60
# Every save writes them all. This is room for each table of the tour, and a month of days.
_MOST_UNFINISHED = 40
Found = TypeVar("Found")
Rebuilt = tuple["Copied", Path]


class Store:
    """The saved game, its unfinished short games, and the history of them all.

    It never raises for the file's sake: what the player should know is put in `notices`. With no
    path, or a file that must be left alone, it keeps everything in memory.

    An old or damaged file is rebuilt before anything is written to it: at once if it is small, and
    otherwise by whoever sees `rebuild_is_due`. `on_change` is called when a read, or a short
    game's save, has left news.
    """

    def __init__(
        self, path: Path | None = None, take_lock: Callable[[], None] = lambda: None
    ) -> None:
        self.notices: list[StorageNotice] = []
        self.on_change: Callable[[], object] = lambda: None
        self.saved_game: RecordedGame | None = None
        self.short_games = ShortGames()
        self.game_number = 0  # The free game's.
        self.last_sequence = self._last_reset = 0
        self.lost: list[LostRow] = []
        self.trouble: StorageNotice | None = None  # Why it is not saving.
        self.rebuild_is_due = self.is_rebuilding = False
        self._file = GameFile(path, take_lock) if path else None
        self._waiting: list[Row] = []
        self._saved: SavedRow | None = None
        self._is_written, self._is_loaded, self._is_damaged = True, False, False
        self._rebuild_from = 0.0
        self._load()

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def has_unsaved(self) -> bool:
        """Whether ending now would lose something that was meant to be kept."""
        return not self._is_written and bool(self._file or self.trouble)

    @property
    def waiting_rounds(self) -> list[RoundRow]:
        return self.contents().waiting_rounds

    @property
    def can_be_read(self) -> bool:
        """Whether `rounds` gives all that there are."""
        return not (self._is_damaged or self.is_rebuilding)

    @property
    def next_game_number(self) -> int:
        return max(self.game_number, self.short_games.last_number) + 1

    def contents(self) -> Contents:
        return Contents(self.path, tuple(self._waiting), self._saved)

    def begin_game(self, game: RecordedGame) -> None:
        self.game_number = self.next_game_number
        self._waiting.append(GameRow(self.game_number, _now(), hundredths(game.bankroll)))
        self.save(game, ())

    def save(self, game: RecordedGame, events: Sequence[Event]) -> None:
        """Saves the game as these events leave it, and what they add to the history, at once."""
        self._add_rows(game, events, self.game_number, GameMode.FREE)
        self._save_state(codec.encode_snapshot(game.snapshot()), events)

    def save_short_game(
        self, short: ShortGame, game: RecordedGame, events: Sequence[Event]
    ) -> None:
        """Like `save`, for the short game that is on the table. The free game must have begun."""
        self._add_rows(game, events, short.number, short.mode)
        unfinished = (*self.short_games.without(short).unfinished, short)[-_MOST_UNFINISHED:]
        last_number = max(short.number, self.short_games.last_number)
        self._save_short_games(ShortGames(unfinished, True, last_number), events)

    def put_short_game_aside(self) -> None:
        if self.short_games.is_open:
            self._save_short_games(self.short_games._replace(is_open=False))

    def end_short_game(self, short: ShortGame) -> None:
        games = self.short_games
        is_other_open = games.is_open and games.unfinished[-1][:2] != short[:2]
        self._save_short_games(games.without(short)._replace(is_open=is_other_open))

    def flush(self, *, durable: bool = True) -> None:
        """Does whatever the file is owed: writing it again, rebuilding it, and the last save."""
        if not self._file or self.rebuild_is_due or self.is_rebuilding:
            return
        try:
            try:
                self._bring_up_to_date(self._file, durable)
            except FAILURES as error:
                if self._is_damaged or not is_damage(error):
                    raise
                self._is_damaged = True
                self._bring_up_to_date(self._file, durable)
        except FAILURES as error:
            self._fail(error)

    def rounds(self, first: int, last: int) -> list[RoundRow]:
        """The rounds in this range, oldest first, saved or waiting."""
        written = self.read(lambda reader: list(reader.rounds(first, last))) or []
        waiting = (row for row in self.waiting_rounds if first <= row.sequence <= last)
        return list({row.sequence: row for row in (*written, *waiting)}.values())

    def read(self, query: Callable[[Reader], Found]) -> Found | None:
        """What the query finds in the file, which is first salvaged if that meets damage."""
        for _ in range(2):
            if not (self._file and self._file.reader and self._file.reader.version):
                break
            try:
                return query(self._file.reader)
            except FAILURES as error:
                if self._is_damaged or not is_damage(error):
                    break
                self.note_damage()
        return None

    def note_damage(self) -> None:
        """Hears that reading the file has met damage."""
        self._is_damaged = True
        self.flush()
        self.on_change()

    def begin_rebuild(self) -> Callable[["Progress"], Rebuilt]:
        """The work of rebuilding, for any thread. Its result or its error goes to `end_rebuild`."""
        from openjack.storage.rebuild import rebuild

        assert self._file
        self.rebuild_is_due, self.is_rebuilding = False, True
        self._file.close()
        return partial(rebuild, self.contents(), damaged=self._is_damaged)

    def end_rebuild(self, result: Rebuilt | Exception) -> None:
        try:
            self._take_up(result)
        except Exception as error:  # Whatever stopped the work, a cancel included.
            self._rebuild_from = time.monotonic() + _SECONDS_BETWEEN_REBUILDS
            self._fail(error)
        else:
            self.flush()

    def leave_alone(self, why: StorageNotice) -> None:
        """Keeps everything in memory from now on, and says why."""
        if self._file:
            self._file.close()
        self._file, self._is_damaged, self.trouble = None, False, why
        self.notices.append(why)

    def close(self) -> None:
        self.flush()
        if self._file:
            self._file.close(for_good=True)

    def _save_short_games(self, games: ShortGames, events: Sequence[Event] = ()) -> None:
        assert self._saved
        self.short_games = games
        self._save_state(self._saved.state, events)
        self.on_change()

    def _add_rows(
        self, game: RecordedGame, events: Sequence[Event], number: int, mode: GameMode
    ) -> None:
        for event in events:
            if isinstance(event, RoundEnded) and game.record and game.round:
                self.last_sequence += 1
                place = self.last_sequence, number, _now()
                self._waiting.append(codec.round_row(*place, game.record, game.round, mode))
            elif isinstance(event, BankrollReset):
                self._last_reset += 1
                place = self._last_reset, number, self.last_sequence
                amounts = hundredths(event.old_bankroll), hundredths(event.bankroll)
                self._waiting.append(ResetRow(*place, _now(), *amounts))

    def _save_state(self, state: str, events: Sequence[Event]) -> None:
        state = with_short_games(state, self.short_games)
        self._saved = SavedRow(self.game_number, state, self.last_sequence)
        self._is_written = False
        # A held key changes the bet thirty times a second, too often to wait for the disk.
        self.flush(durable=not (len(events) == 1 and isinstance(events[0], BetChanged)))

    def _load(self) -> None:
        if not (file := self._file):
            return
        try:
            if log := file.set_stale_log_aside():
                self.notices.append(StorageNotice(NoticeKind.STALE_LOG, str(log)))
            self._open(file)
            file.check_if_small()
        except FAILURES as error:
            if not is_damage(error):
                self._fail(error)
                return
            self._is_damaged = True
        self.flush()

    def _open(self, file: GameFile) -> None:
        """Opens the file and, the first time, takes up its game and its counts."""
        file.open()
        if reader := file.reader:
            self.lost = reader.lost
        if reader and not self._is_loaded:
            self.saved_game, self._saved = reader.game, reader.saved
            if reader.saved:
                self.game_number = reader.saved.game
                self.short_games = short_games_in(reader.saved.state)
            self.last_sequence, self._last_reset = reader.last, reader.last_reset
        self._is_loaded = True

    def _bring_up_to_date(self, file: GameFile, durable: bool) -> None:
        if file.has_gone:
            kept = file.write_again()
            kind = NoticeKind.REPLACED if kept else NoticeKind.REWRITTEN
            self.notices.append(StorageNotice(kind, str(kept or "")))
        if self._is_damaged or file.is_old:
            file.check_room_to_rebuild()
            if not file.is_small:
                self.rebuild_is_due = time.monotonic() >= self._rebuild_from
                return
            self._rebuild_now()
        if self._saved and not self._is_written:
            file.write([*self._waiting, self._saved], self.last_sequence, durable=durable)
            self._waiting, self._is_written = [], True
        if self.trouble:
            self.trouble = None
            self.notices.append(StorageNotice(NoticeKind.RECOVERED))

    def _rebuild_now(self) -> None:
        result: Rebuilt | Exception
        try:
            result = self.begin_rebuild()(lambda _: None)
        except FAILURES as error:
            result = error
        self._take_up(result)

    def _take_up(self, result: Rebuilt | Exception) -> None:
        """Opens the file again after a rebuild, and raises the error if that failed."""
        file, self.is_rebuilding = self._file, False
        assert file
        if isinstance(result, Exception):
            with suppress(*FAILURES):
                file.open()
            raise result
        copied, kept = result
        self._is_damaged = False
        self._open(file)
        if copied.damaged:
            self.notices.append(StorageNotice(NoticeKind.SALVAGED, str(kept), copied.losses))

    def _fail(self, error: Exception) -> None:
        if isinstance(error, NewerFormat):
            self.leave_alone(StorageNotice(NoticeKind.NEWER))
        elif not self._is_loaded:
            # Its numbers are unknown, so whatever is played now could never be added to it.
            self.leave_alone(StorageNotice(NoticeKind.UNREADABLE, cause_of(error)))
        elif not self.trouble:
            self.trouble = StorageNotice(NoticeKind.FAILING, cause_of(error))
            self.notices.append(self.trouble)


def _now() -> int:
    return int(time.time())
