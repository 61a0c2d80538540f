"""Queries that give what they can of a damaged file, and never raise for the damage."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from openjack.storage import database
from openjack.storage.reader import MOST_ROWS

Cells = Sequence[Any]


class TolerantFile:
    """A connection for reading, which notes whether it has found the file `damaged`."""

    def __init__(self, file: sqlite3.Connection, damaged: bool) -> None:
        self._file, self.damaged, self._is_lenient = file, damaged, False

    def ask(self, query: str, *values: object) -> list[Cells]:
        """The query's rows, or none if it meets damage."""
        with self.noting_damage():
            return self._file.execute(query, values).fetchall()
        return []

    def until_fault(self, query: str, most: int) -> Iterator[Cells]:
        """Up to so many of the query's rows, as far as the first damage."""
        count = 0
        with self.noting_damage():
            for cells in self._file.execute(f"{query} LIMIT {most}"):
                count += 1
                yield cells
            return
        # Python reads a row ahead, and so drops the last one before a fault.
        yield from self.ask(f"{query} LIMIT 1 OFFSET {count}")

    def scan(self, table: str) -> Iterator[Cells]:
        """The table's rows as they lie. After a fault it goes on from further and further ahead."""
        query, start, step = f"SELECT rowid, * FROM {table} WHERE rowid >= ?", -(2**63), 1
        while start < MOST_ROWS:
            previous = 0
            with self.noting_damage():
                for cells in self._file.execute(query, (start,)):
                    yield by_rowid(cells)
                    # Only from a key that its neighbour bears out.
                    if cells[0] == previous + 1 and cells[0] > start:
                        start, step = cells[0], 1
                    previous = cells[0]
                return
            start, step = max(start, 0) + step, step + 1 + step // 8

    @contextmanager
    def noting_damage(self) -> Iterator[None]:
        try:
            yield
        except database.FAILURES as error:
            if not database.is_damage(error):
                raise
            self.damaged = True
            if not self._is_lenient:
                self._is_lenient = True
                # Or one spoilt letter would end a scan.
                self._file.text_factory = lambda text: text.decode(errors="replace")
                database.overlook_damaged_definitions(self._file)


def by_rowid(cells: Cells) -> Cells:
    """A row with its key taken from `rowid`, which holds even if the column's name is damaged."""
    return cells[0], *cells[2:]
