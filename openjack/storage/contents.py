"""All that a store holds, as a value that another thread can read from."""

from pathlib import Path
from typing import NamedTuple

from openjack.storage.codec import RoundRow, Row, SavedRow


class Contents(NamedTuple):
    """A file, the rows that are not yet in it, and the game as it was last saved."""

    path: Path | None
    waiting: tuple[Row, ...] = ()
    saved: SavedRow | None = None

    @property
    def waiting_rounds(self) -> list[RoundRow]:
        return [row for row in self.waiting if isinstance(row, RoundRow)]
