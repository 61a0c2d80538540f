"""Reading a sound file of any format. Whatever is read is checked, and any fault is `Damaged`."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from openjack.model.recorded_game import RecordedGame
from openjack.storage import codec
from openjack.storage.codec import LostRow, RoundRow, SavedRow
from openjack.storage.database import Damaged
from openjack.storage.migrations import (
    APPLICATION_ID,
    FORMAT_VERSION,
    columns_in,
    columns_of,
    version_of,
)

_BATCH = 500
# More than two pages of them, so that the end of the table is seen to follow from the rest.
LAST_KEYS_CHECKED = 40
# No table has a key near this. One that did would leave no room for the next.
MOST_ROWS = 2**40


class Reader:
    """A file as it was when this was made. `version` is 0 where nothing has been stored yet.

    The history is the rounds from 1 to `last`, less those that are known to be `lost`.
    """

    def __init__(self, file: sqlite3.Connection) -> None:
        self.file = file
        self.last = self.last_reset = 0
        self.lost: list[LostRow] = []
        self.saved: SavedRow | None = None
        self.game: RecordedGame | None = None
        # In one transaction, since the game may be writing.
        with _as_damage(), file:
            file.execute("BEGIN")
            self.version = _checked_version(file)
            if self.version:
                self._read_outline()

    def rounds(self, first: int, last: int) -> Iterator[RoundRow]:
        """The rounds, oldest first. Read in batches, so that a slow reader never blocks a save."""
        query = "SELECT * FROM rounds WHERE sequence >= ? ORDER BY sequence LIMIT ?"
        for run in runs_between(first, min(last, self.last), self.lost):
            for start in run[::_BATCH]:
                wanted = range(start, min(start + _BATCH, run.stop))
                batch = self.file.execute(query, (start, len(wanted))).fetchall()
                if [cells[0] for cells in batch] != list(wanted):
                    raise Damaged("a round is missing")
                with _as_damage():
                    rows = [codec.decode_round(cells, self.version) for cells in batch]
                yield from rows

    def check_all(self) -> None:
        """Checks every page, index and round."""
        (finding,) = self.file.execute("PRAGMA integrity_check(1)").fetchone()
        if finding != "ok":
            raise Damaged(finding)
        for _ in self.rounds(1, self.last):
            pass

    def _read_outline(self) -> None:
        file, version = self.file, self.version
        first, self.last, self.last_reset, last_game = file.execute(
            "SELECT coalesce((SELECT min(sequence) FROM rounds), 1),"
            " coalesce((SELECT max(sequence) FROM rounds), 0),"
            " coalesce((SELECT max(number) FROM resets), 0), (SELECT max(number) FROM games)"
        ).fetchone()
        if version > 1:
            self.lost = list(map(codec.decode_lost, file.execute("SELECT * FROM lost")))
        elif first > 1:
            # Format 1 went on counting in a new file, after it had moved a damaged one aside.
            self.lost = [LostRow(1, first - 1)]
            if file.execute("SELECT 1 FROM rounds WHERE sequence + 0 < ?", (first,)).fetchall():
                raise Damaged("its rounds are out of order")
        if last_game is None and not self.last:
            return
        (cells,) = file.execute("SELECT * FROM saved")
        self.saved = codec.decode_saved(cells, version, self.last)
        self.game = self.saved.restored()
        if self.last > self.saved.last_round or self.saved.game != last_game:
            raise Damaged("the saved game does not follow from the history")
        self.last = self.saved.last_round
        if not all(0 <= number < MOST_ROWS for number in (self.last, self.last_reset, last_game)):
            raise Damaged("a number is impossible")
        self._check_ends(first)

    def _check_ends(self, first: int) -> None:
        """Checks that the table starts and ends where the history does."""
        runs = list(runs_between(1, self.last, self.lost))
        ends = [number for run in runs for number in run[-LAST_KEYS_CHECKED:]]
        query = "SELECT sequence FROM rounds ORDER BY sequence DESC LIMIT ?"
        keys = [key for (key,) in self.file.execute(query, (LAST_KEYS_CHECKED,))]
        if keys[::-1] != ends[-LAST_KEYS_CHECKED:] or (runs and runs[0].start != first):
            raise Damaged("a round is missing")


def runs_between(first: int, last: int, lost: Iterable[LostRow]) -> Iterator[range]:
    """The numbers from `first` to `last` that are not lost, as runs in order."""
    first = max(first, 1)
    for gap in (*lost, LostRow(last + 1, last + 1)):
        if run := range(first, min(gap.first, last + 1)):
            yield run
        first = max(first, gap.last + 1)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except codec.UNREADABLE as error:
        raise Damaged(str(error)) from error


def _checked_version(file: sqlite3.Connection) -> int:
    version = version_of(file)
    (ours,) = file.execute("PRAGMA application_id").fetchone()
    if not (version or ours or file.execute("SELECT 1 FROM sqlite_master").fetchall()):
        return 0
    if ours != APPLICATION_ID or not 1 <= version <= FORMAT_VERSION:
        raise Damaged("it is not a file of openjack's")
    if columns_of(file) != columns_in(version):
        raise Damaged("its tables are not openjack's")
    return version
