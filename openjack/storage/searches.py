"""Finding rounds of a kind through an index, so that a long history takes no longer."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple, TypeVar

from openjack.storage import codec, database
from openjack.storage.migrations import migrate
from openjack.storage.store import Store

Found = TypeVar("Found")


class Page(NamedTuple):
    """Up to `size` rounds from `start` on, itself included: back in time, or else forwards."""

    start: int
    backwards: bool
    size: int

    def of(self, file: sqlite3.Connection, condition: str) -> list[int]:
        sign, order = ("<=", "DESC") if self.backwards else (">=", "ASC")
        query = f"""SELECT sequence FROM rounds WHERE {condition} AND sequence {sign} ?
            ORDER BY sequence {order} LIMIT ?"""
        return [number for (number,) in file.execute(query, (self.start, self.size))]


def rounds_where(store: Store, condition: str, page: Page) -> list[int]:
    found = _search(store, lambda file: page.of(file, condition))
    return sorted(found, reverse=page.backwards)[: page.size]


def last_free_round(store: Store) -> int:
    """The number of the present free game's last round, or 0. Short games may have come since."""
    latest = Page(store.last_sequence, backwards=True, size=1)
    return max(rounds_where(store, f"game = {store.game_number}", latest), default=0)


def biggest_results(store: Store, count: int, *, wins: bool) -> list[int]:
    """The rounds that won or lost the most, the greatest first and then the newest."""
    condition, size = ("net > 0", "net") if wins else ("net < 0", "-net")
    query = f"""SELECT net, sequence FROM rounds WHERE {condition}
        ORDER BY {size} DESC, sequence DESC LIMIT ?"""

    def search(file: sqlite3.Connection) -> list[tuple[int, int]]:
        found = map(codec.values_of, file.execute(query, (count,)))
        return [(abs(net), number) for net, number in found]

    return [number for _, number in sorted(_search(store, search), reverse=True)[:count]]


def _search(store: Store, search: Callable[[sqlite3.Connection], list[Found]]) -> set[Found]:
    """Searches the file, and in the same way the rounds that are waiting to go into it."""
    found = set(store.read(lambda reader: search(reader.file)) or ())
    if waiting := store.waiting_rounds:
        with closing(sqlite3.connect(":memory:")) as file:
            migrate(file)
            database.write(file, waiting)
            found.update(search(file))
    return found
