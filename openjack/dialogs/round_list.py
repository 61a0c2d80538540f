"""The rounds in History's list, and how each is painted."""

from collections.abc import Callable
from datetime import datetime
from fractions import Fraction
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from openjack.model.cards import Card
from openjack.model.record import Replay
from openjack.model.table_state import TableState
from openjack.scene.art.drawing import fill, placed, rounded, stroke
from openjack.scene.art.suits import paint_pip
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, RIGHT, write
from openjack.session.history import Entry, Listing
from openjack.storage.codec import LostRow, RoundRow
from openjack.text import spoken
from openjack.text.catalogue import plural, tr
from openjack.text.phrases import chips, signed
from openjack.text.storage import lost_rounds
from openjack.text.table import Tone, tone_of, verdict

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
ROW_HEIGHT = 78
_CARD, _STEP, _GAP, _VERSUS = 28, 26, 12, 34
_MARK = 60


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
        when = datetime.fromtimestamp(row.time).strftime("%Y-%m-%d %H:%M")
    except (ValueError, OSError, OverflowError):
        when = "?"  # A clock that was far out, which Windows cannot put into local time.
    title = tr("Round {0}, {1}").format(f"{row.sequence:,}", when)
    return Listed(row, title, Replay(row.record).ending)


class RoundPainter(QStyledItemDelegate):
    """Paints a round's time, bet and result, over small pictures of its cards."""

    def __init__(self, rounds: RoundList, parent: QWidget) -> None:
        super().__init__(parent)
        self.zoom, self.palette = 1.0, Palette()
        self._rounds = rounds

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(ROW_HEIGHT * self.zoom))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        _, title, ending = self._rounds.listed[index.row()]
        width, palette = option.rect.width() / self.zoom, self.palette
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        with placed(painter, option.rect.x(), option.rect.y(), self.zoom):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate = rounded(1, 1, width - 2, ROW_HEIGHT - 6, 10)
            fill(painter, plate, palette.tile_selected if selected else palette.tile)
            if selected:
                stroke(painter, plate, palette.gold, 2)
            if not ending:
                write(painter, QRectF(12, 0, width - 24, ROW_HEIGHT - 4), title, 15, palette.muted)
                return
            mark = self._rounds.mark(index)
            room = QRectF(12, 6, width - 126 - (_MARK + 6) * bool(mark), 18)
            taken = write(painter, room, title, 13, palette.muted, align=LEFT)
            if mark:
                fill(painter, rounded(18 + taken, 7, _MARK, 16, 8), palette.warning)
                place = QRectF(22 + taken, 7, _MARK - 8, 16)
                write(painter, place, mark, 11, palette.ink, bold=True)
            _paint_result(painter, ending, width, palette)
            _paint_cards(painter, ending, QRectF(12, 28, width - 110, 38), palette)


def _paint_result(painter: QPainter, ending: TableState, width: float, palette: Palette) -> None:
    net = ending.net or Fraction(0)
    ink = {Tone.GOOD: palette.gold, Tone.BAD: palette.warning}.get(tone_of(net), palette.ivory)
    top = QRectF(width - max(108, 0.3 * width), 6, max(108, 0.3 * width) - 12, 18)
    write(painter, top, verdict(ending), 14, ink, bold=True, align=RIGHT)
    write(painter, QRectF(width - 94, 27, 82, 22), signed(net), 20, ink, bold=True, align=RIGHT)
    bet = tr("Bet {0}").format(chips(ending.bet))
    write(painter, QRectF(width - 94, 51, 82, 16), bet, 12, palette.muted, align=RIGHT)


def _paint_cards(painter: QPainter, ending: TableState, room: QRectF, palette: Palette) -> None:
    """Paints the player's hands and then the dealer's, all smaller if they are many."""
    hands = [hand.cards for hand in ending.hands]
    needed = sum(_STEP * (len(cards) - 1) + _CARD + _GAP for cards in (*hands, ending.dealer))
    scale = min(1, room.width() / (needed + _VERSUS - 2 * _GAP))
    with placed(painter, room.left(), room.center().y(), scale):
        for cards in hands:
            _paint_hand(painter, cards, palette)
        write(painter, QRectF(-_GAP, -10, _VERSUS, 20), tr("vs"), 13, palette.muted)
        painter.translate(_VERSUS - _GAP, 0)
        _paint_hand(painter, ending.dealer, palette)


def _paint_hand(painter: QPainter, cards: tuple[Card, ...], palette: Palette) -> None:
    """Paints each card as its index alone, and moves the origin on past the hand."""
    sheet = rounded(0, -19, _CARD, 38, 4)
    for card in cards:
        fill(painter, sheet, palette.ivory)
        stroke(painter, sheet, palette.small_card_edge, 0.8)
        rank, ink = card.rank.replace("T", "10"), palette.red if card.suit in "HD" else palette.ink
        write(painter, QRectF(2, -17, _STEP - 3, 17), rank, 17, ink, bold=True)
        paint_pip(painter, card.suit, _STEP / 2 + 0.5, 8.5, 14, ink)
        painter.translate(_STEP, 0)
    painter.translate(_CARD - _STEP + _GAP, 0)
