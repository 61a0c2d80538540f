"""Reaching the tables of a file whose first page is damaged.

That page has SQLite's header and its list of tables, without which it returns nothing. But our
tables begin on the same pages in every file, so a new file's first page serves in its place.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from openjack.storage.database import beside, has_log
from openjack.storage.migrations import FORMAT_VERSION, migrate

_PAGE = 4096
# The table of rounds begins on the third page, with one of SQLite's two marks for a table.
_ROUNDS_AT, _TABLE_MARKS = 2 * _PAGE, (b"\x05", b"\x0d")
# Where the header counts the file's pages. With a zero there, SQLite goes by the file's size.
_COUNT_AT = 28


def mended_copies(path: Path, folder: Path) -> Iterator[Path]:
    """A copy of the file in this folder, given the first page of each format in turn."""
    with path.open("rb") as file:
        file.seek(_ROUNDS_AT)
        if file.read(1) not in _TABLE_MARKS:
            return
    copy = shutil.copyfile(path, folder / path.name)
    if has_log(path):
        shutil.copyfile(beside(path, "-wal"), beside(copy, "-wal"))
    for version in range(FORMAT_VERSION, 0, -1):
        with closing(sqlite3.connect(new := folder / f"format {version}")) as empty:
            migrate(empty, version)
        with copy.open("r+b") as file:
            file.write(new.read_bytes()[:_PAGE])
            file.seek(_COUNT_AT)
            file.write(bytes(4))
        yield copy
