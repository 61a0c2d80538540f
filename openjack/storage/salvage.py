"""Reading all that SQLite can still return whole, from a file that may be damaged."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain, islice, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from openjack.storage import codec, database, files
from openjack.storage.codec import UNREADABLE, GameRow, LostRow, ResetRow, RoundRow, SavedRow
from openjack.storage.contents import Contents
from openjack.storage.first_page import mended_copies
from openjack.storage.reader import LAST_KEYS_CHECKED, MOST_ROWS, Reader, runs_between
from openjack.storage.tolerant_file import Cells, TolerantFile, by_rowid

# A round's rules alone take nearly this much, so a file's size bounds how many it can hold.
_LEAST_BYTES_A_ROUND = 200
_BATCH = 500
# How far from a missing round to start walking. A page holds about a dozen.
_MARGINS = (0, 16, 32, 64, 128)
Decoded = TypeVar("Decoded")


class Salvage:
    """What is left of a file of `size` bytes. A sound one is read as quickly as by a `Reader`.

    Reading `rounds` fills in `skipped`, and may find that the file is `damaged`. If `last` is not
    certain, there may have been later rounds, of which no trace can be read.
    """

    def __init__(self, file: sqlite3.Connection, size: int, *, damaged: bool = False) -> None:
        self._file, self._most = TolerantFile(file, damaged), size // _LEAST_BYTES_A_ROUND
        self._reader: Reader | None = None
        self._known_last: int | None = None
        self.skipped: list[LostRow] = []
        self.last_is_certain = self.has_rounds = True
        with self._file.noting_damage():
            self._reader = reader = Reader(file)
            self.version, self.last, self.lost = reader.version, reader.last, reader.lost
            self.saved = reader.saved
        if not self._reader:
            self._read_damaged_outline()
        if self.saved and (self._reader or self.version > 1):
            self.expect(self.saved.last_round)

    @property
    def damaged(self) -> bool:
        return self._file.damaged

    @property
    def count(self) -> int:
        """How many rounds there should be."""
        return self.last - codec.count_of(self.lost)

    def expect(self, last: int) -> None:
        """Takes the number of the last round from a store, which knows it better than the file."""
        self._file.damaged |= last > self.last
        self.last, self.last_is_certain, self._known_last = last, True, last

    def rounds(self, first: int = 1) -> Iterator[RoundRow]:
        """The whole rounds from this one on, oldest first."""
        self.skipped = []
        for row in self._whole_rounds(first):
            self._skip(first, row.sequence - 1)
            first, self.last = row.sequence + 1, max(self.last, row.sequence)
            yield row
        self._skip(first, self.last)

    def has_whole_round(self) -> bool:
        """Whether any of the first rounds is whole, which shows that the format is right."""
        return any(map(self._round, islice(self._file.scan("rounds"), _BATCH)))

    def games(self) -> list[GameRow]:
        return list(self._decoded("games", lambda cells: GameRow._make(_numbers(cells))))

    def resets(self) -> list[ResetRow]:
        return list(self._decoded("resets", lambda cells: ResetRow._make(_numbers(cells))))

    def _skip(self, first: int, last: int) -> None:
        if first <= last:
            self.skipped += (LostRow(r[0], r[-1]) for r in runs_between(first, last, self.lost))

    def _whole_rounds(self, first: int) -> Iterator[RoundRow]:
        if self._reader:
            with self._file.noting_damage():
                for row in self._reader.rounds(first, self.last):
                    first = row.sequence + 1
                    yield row
                return
        if self.has_rounds:
            yield from self._sought(first)

    def _sought(self, first: int) -> Iterator[RoundRow]:
        """A scan passes over damaged keys, and a look-up over damaged pages: it takes both."""
        scanned = filter(
            None, map(self._round, (c for c in self._file.scan("rounds") if c[0] >= first))
        )
        for row, following in pairwise(chain(scanned, [None])):
            assert row
            # In format 1 nothing vouches for a round's number but its place among the others.
            in_place = following is None or not first <= following.sequence <= row.sequence
            if first <= row.sequence <= self._bound and (row.sequence == first or in_place):
                yield from self._looked_up(first, row.sequence - 1)
                first = row.sequence + 1
                yield row
        yield from self._looked_up(first, self._bound)

    @property
    def _bound(self) -> int:
        """The greatest number that a round can have."""
        if self._known_last is not None:
            return self._known_last
        return self._most + codec.count_of(self.lost)

    def _looked_up(self, first: int, last: int) -> Iterator[RoundRow]:
        for run in runs_between(first, last, self.lost):
            for start in run[::_BATCH]:
                wanted, found = range(start, min(start + _BATCH, run.stop)), dict[int, RoundRow]()
                for cells in self._around(wanted):
                    is_new = cells[0] in wanted and cells[0] not in found
                    if is_new and (row := self._round(by_rowid(cells))):
                        found[row.sequence] = row
                    if len(found) == len(wanted):
                        break
                yield from sorted(found.values())

    def _around(self, wanted: range) -> Iterator[Cells]:
        """Whatever is found by asking for each of these rounds, or walking in from either side."""
        select = "SELECT rowid, * FROM rounds WHERE rowid"
        for number in wanted:
            yield from self._file.ask(f"{select} = ?", number)
        for margin in _MARGINS:
            most = len(wanted) + margin + _MARGINS[1]
            yield from self._file.until_fault(f"{select} >= {wanted[0] - margin}", most)
            yield from self._file.until_fault(
                f"{select} <= {wanted[-1] + margin} ORDER BY 1 DESC", most
            )
        if wanted[0] <= self.last:
            # The sum keeps SQLite from seeking, so it walks all the way back from the end.
            within = f"{select} + 0 BETWEEN {wanted[0]} AND {wanted[-1]}"
            yield from self._file.until_fault(f"{within} ORDER BY 1 DESC", len(wanted))

    def _round(self, cells: Cells) -> RoundRow | None:
        with suppress(*UNREADABLE):
            return codec.decode_round(cells, self.version)
        return None

    def _decoded(self, table: str, decode: Callable[[Cells], Decoded]) -> Iterator[Decoded]:
        for cells in self._file.scan(table) if self.version else ():
            try:
                yield decode(cells)
            except UNREADABLE:
                self._file.damaged = True

    def _read_damaged_outline(self) -> None:
        # The header may be what is damaged, so the format is told by the width of the table.
        width = len(self._file.ask("PRAGMA table_info(rounds)"))
        self.version, self.has_rounds = 1 if width == codec.COLUMNS_IN_FORMAT_1 else 2, bool(width)
        self.lost = sorted(self._decoded("lost", codec.decode_lost)) if self.version > 1 else []
        firsts = [
            key for (key,) in self._file.ask("SELECT rowid FROM rounds ORDER BY rowid LIMIT 2")
        ]
        # As in a Reader, if the second bears out the first and no earlier one lies elsewhere.
        starts_late = self.version == 1 and len(firsts) == 2 and 1 < firsts[0] == firsts[1] - 1
        if starts_late and not any(0 < cells[0] < firsts[0] for cells in self._file.scan("rounds")):
            self.lost = [LostRow(1, firsts[0] - 1)]
        self.saved = next(self._decoded("saved", self._saved), None)
        self._find_end()

    def _find_end(self) -> None:
        """Finds the last round from the table alone, and whether that can be trusted."""
        query = "SELECT rowid FROM rounds ORDER BY rowid DESC"
        keys = [key for (key,) in self._file.until_fault(query, LAST_KEYS_CHECKED)]
        is_empty = self._file.ask("SELECT count(*) FROM (SELECT 1 FROM rounds LIMIT 1)") == [(0,)]
        in_order = all(later > earlier for later, earlier in pairwise([self._bound + 1, *keys, 0]))
        self.last_is_certain = in_order and (bool(keys) or is_empty)
        self.last = keys[0] if keys and in_order else 0
        # Format 2 never loses a round untold, so with no saved game to count them it must be sure.
        if self.version > 1 and not self.saved:
            self.last_is_certain &= self._file.ask("PRAGMA quick_check(rounds)") == [("ok",)]

    def _saved(self, cells: Cells) -> SavedRow:
        saved = codec.decode_saved(cells, self.version, 0)
        saved.restored()
        return saved


@contextmanager
def salvaging(contents: Contents, *, with_log: bool = True) -> Iterator[Salvage]:
    """Opens the file of these contents without changing it. One that is absent is empty."""
    path, saved = contents.path, contents.saved
    with ExitStack() as stack:
        if path and path.exists():
            salvage = _opened(path, stack, with_log)
            if not salvage.has_rounds:
                salvage = _with_new_first_page(path, stack, with_log) or salvage
        else:
            salvage = Salvage(stack.enter_context(closing(sqlite3.connect(":memory:"))), 0)
        if saved:
            salvage.expect(saved.last_round - len(contents.waiting_rounds))
        yield salvage


def _opened(path: Path, stack: ExitStack, with_log: bool, *, damaged: bool = False) -> Salvage:
    file = stack.enter_context(closing(database.open_for_reading(path, with_log=with_log)))
    return Salvage(file, files.size_of(path), damaged=damaged)


def _with_new_first_page(path: Path, stack: ExitStack, with_log: bool) -> Salvage | None:
    folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
    for copy in mended_copies(path, folder):
        with ExitStack() as attempt:
            salvage = _opened(copy, attempt, with_log, damaged=True)
            if salvage.has_whole_round():
                stack.push(attempt.pop_all())
                return salvage
    return None


def _numbers(cells: Cells) -> list[int]:
    values = codec.values_of(cells)
    if set(map(type, values)) != {int} or not 0 < values[0] < MOST_ROWS:
        raise ValueError("it is not a row of whole numbers")
    return values
