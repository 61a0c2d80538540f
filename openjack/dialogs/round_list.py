"""The rounds in History's list."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QWidget

from openjack.model.record import Replay
from openjack.model.table_state import TableState
from openjack.session.history import Entry, Listing
from openjack.storage.codec import LostRow, RoundRow
from openjack.text import formats, spoken
from openjack.text.catalogue import plural, tr
from openjack.text.storage import lost_rounds
from openjack.text.table import mode_name
from openjack.training.short_games import GameMode

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Listed(NamedTuple):
    """An entry of the list. `ending` is None for one that cannot be shown."""

    row: Entry
    title: str
    ending: TableState | None


class RoundList(QAbstractListModel):
    """A stretch of a listing, which begins at either end of it and grows as it comes into view."""

    def __init__(self, mistakes_in: Callable[[int], int], parent: QWidget) -> None:
        super().__init__(parent)
        self.listed: list[Listed] = []
        self.has_more_above = self._has_more_below = False
        self._mistakes_in = mistakes_in

    def show_end(self, listing: Listing, *, top: bool) -> None:
        entries = listing.page(None, down=top)
        self.beginResetModel()
        self.listing, self.listed = (
            listing,
            [_listed(each) for each in entries[:: 1 if top else -1]],
        )
        self.has_more_above, self._has_more_below = bool(entries) and not top, bool(entries) and top
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.listed)

    def canFetchMore(self, parent: Index = _ROOT) -> bool:
        return self._has_more_below and not parent.isValid()

    def fetchMore(self, parent: Index = _ROOT) -> None:
        entries = self.listing.page(self.listed[-1].row, down=True)
        self._has_more_below = bool(entries)
        self._insert(len(self.listed), entries)

    def fetch_above(self) -> int:
        """Adds a page at the top, and returns how many entries that was."""
        entries = self.listing.page(self.listed[0].row, down=False)
        self.has_more_above = bool(entries)
        self._insert(0, entries[::-1])
        return len(entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        _, title, ending = self.listed[index.row()]
        heading = ". ".join(filter(None, [title, self.mark(index)]))
        return f"{heading}. {spoken.past_round(ending)}" if ending else title

    def mark(self, index: Index) -> str:
        row = self.listed[index.row()].row
        mistakes = self._mistakes_in(row.sequence) if isinstance(row, RoundRow) else 0
        return plural("Mistake", "{0} mistakes", mistakes).format(mistakes) if mistakes else ""

    def _insert(self, place: int, entries: list[Entry]) -> None:
        if entries:
            self.beginInsertRows(_ROOT, place, place + len(entries) - 1)
            self.listed[place:place] = map(_listed, entries)
            self.endInsertRows()


def _listed(row: Entry) -> Listed:
    if isinstance(row, LostRow):
        return Listed(row, lost_rounds(row), None)
    try:
        when = formats.moment(row.time)
    except (ValueError, OSError, OverflowError):
        when = "?"  # A clock that was far out, which Windows cannot put into local time.
    title = tr("Round {0}, {1}").format(formats.number(row.sequence), when)
    if row.mode is not GameMode.FREE:
        title = f"{mode_name(row.mode)}  ·  {title}"
    return Listed(row, title, Replay(row.record).ending)
