"""The tour: its tables in order, and how far a player has got."""

from typing import NamedTuple

from openjack.session.tables import BUILT_IN, Table, TableName
from openjack.training.progress import Progress, Result

_ORDER = (
    *(TableName.STANDARD, TableName.ATLANTIC_CITY, TableName.STRIP, TableName.DOWNTOWN),
    *(TableName.CLASSIC, TableName.RENO, TableName.LONDON, TableName.MONTE_CARLO),
    *(TableName.MACAU, TableName.PARTY_PIT),
)
# As they are built in, whatever the player's options have made of them.
TOUR = tuple(table for id in _ORDER for table in BUILT_IN if table.id == id)
# The accuracy that earns each star, in percent. The second is a pass, and opens the next table.
STAR_PERCENTS = (75, 90, 100)


class Stop(NamedTuple):
    """A table of the tour, with the best visit to it."""

    table: Table
    best: Result | None
    is_open: bool

    @property
    def stars(self) -> int:
        return stars_for(self.best) if self.best else 0


def stars_for(result: Result) -> int:
    return sum(100 * result.right >= percent * result.asked for percent in STAR_PERCENTS)


def best_name(table_id: str) -> str:
    """The name of a table's best visit, among the player's best results."""
    return f"tour {table_id}"


def stops(progress: Progress) -> list[Stop]:
    passed = [True, *(progress.has_passed(best_name(table.id)) for table in TOUR)]
    return [
        Stop(table, progress.bests.get(best_name(table.id)), is_open)
        for table, is_open in zip(TOUR, passed, strict=False)
    ]
