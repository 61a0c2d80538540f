"""The stored rounds as a list, newest first, which reads them only as they come into view."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from openjack.model.record import Replay
from openjack.model.table_state import TableState
from openjack.storage.codec import UNREADABLE, RoundRow
from openjack.storage.store import Store
from openjack.text import spoken
from openjack.text.catalogue import tr

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PAGE = 20


class Listed(NamedTuple):
    """`ending` is None for a round that cannot be read."""

    row: RoundRow
    title: str
    ending: TableState | None


class RoundList(QAbstractListModel):
    def __init__(self, store: Store, mistakes_in: Callable[[int], int], parent: QObject) -> None:
        super().__init__(parent)
        self.listed: list[Listed] = []
        self._store, self._mistakes_in = store, mistakes_in
        self._next = store.last_sequence
        self.fetchMore()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.listed)

    def canFetchMore(self, parent: Index = _ROOT) -> bool:
        return self._next > 0 and not parent.isValid()

    def fetchMore(self, parent: Index = _ROOT) -> None:
        rows = self._store.rounds(self._next - _PAGE + 1, self._next)
        self._next = self._next - _PAGE if rows else 0
        if rows:
            self.beginInsertRows(_ROOT, len(self.listed), len(self.listed) + len(rows) - 1)
            self.listed += map(_listed, reversed(rows))
            self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        _, title, ending = self.listed[index.row()]
        heading = ". ".join(filter(None, [title, self.mark(index)]))
        return f"{heading}. {spoken.past_round(ending)}" if ending else title

    def mark(self, index: Index) -> str:
        mistakes = self._mistakes_in(self.listed[index.row()].row.sequence)
        return tr("{0} mistakes").format(mistakes) if mistakes > 1 else tr("Mistake") * mistakes


def _listed(row: RoundRow) -> Listed:
    try:
        when = datetime.fromtimestamp(row.time).strftime("%Y-%m-%d %H:%M")
        return Listed(
            row, tr("Round {0}, {1}").format(f"{row.sequence:,}", when), Replay(row.record).ending
        )
    except (*UNREADABLE, OSError, OverflowError):
        return Listed(row, tr("Round {0} is damaged").format(f"{row.sequence:,}"), None)
