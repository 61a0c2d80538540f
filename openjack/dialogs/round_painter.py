"""One round of the History list: its time, bet and result, over small pictures of its cards."""

from fractions import Fraction

from PySide6.QtCore import QObject, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from openjack.dialogs.round_list import Index, RoundList
from openjack.model.cards import Card
from openjack.model.table_state import TableState
from openjack.scene import theme
from openjack.scene.art.drawing import fill, placed, rounded, stroke
from openjack.scene.art.suits import paint_pip, suit_colour
from openjack.scene.art.text import LEFT, RIGHT, write
from openjack.text.catalogue import tr
from openjack.text.phrases import chips, signed
from openjack.text.table import Tone, tone_of, verdict

ROW_HEIGHT = 78
_CARD, _STEP, _GAP, _VERSUS = 28, 26, 12, 34
_MARK = 60
_INKS = {Tone.GOOD: theme.GOLD, Tone.EVEN: theme.IVORY, Tone.BAD: theme.WARNING}


class RoundPainter(QStyledItemDelegate):
    def __init__(self, rounds: RoundList, parent: QObject) -> None:
        super().__init__(parent)
        self.unit = 1.0
        self._rounds = rounds

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(ROW_HEIGHT * self.unit))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        _, title, ending = self._rounds.listed[index.row()]
        width = option.rect.width() / self.unit
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        with placed(painter, option.rect.x(), option.rect.y(), self.unit):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate = rounded(1, 1, width - 2, ROW_HEIGHT - 6, 10)
            fill(painter, plate, "#2c4c40" if selected else "#1a3229")
            if selected:
                stroke(painter, plate, theme.GOLD, 2)
            mark = self._rounds.mark(index)
            room = QRectF(12, 6, width - 126 - (_MARK + 6) * bool(mark), 18)
            taken = write(painter, room, title, 13, theme.MUTED, align=LEFT)
            if mark:
                fill(painter, rounded(18 + taken, 7, _MARK, 16, 8), theme.WARNING)
                write(painter, QRectF(22 + taken, 7, _MARK - 8, 16), mark, 11, theme.INK, bold=True)
            if ending:
                _paint_result(painter, ending, width)
                _paint_cards(painter, ending, QRectF(12, 28, width - 110, 38))


def _paint_result(painter: QPainter, ending: TableState, width: float) -> None:
    net = ending.net or Fraction(0)
    ink = _INKS[tone_of(net)]
    top = QRectF(width - max(108, 0.3 * width), 6, max(108, 0.3 * width) - 12, 18)
    write(painter, top, verdict(ending), 14, ink, bold=True, align=RIGHT)
    write(painter, QRectF(width - 94, 27, 82, 22), signed(net), 20, ink, bold=True, align=RIGHT)
    bet = tr("Bet {0}").format(chips(ending.bet))
    write(painter, QRectF(width - 94, 51, 82, 16), bet, 12, theme.MUTED, align=RIGHT)


def _paint_cards(painter: QPainter, ending: TableState, room: QRectF) -> None:
    """The player's hands and then the dealer's, all smaller if they are many."""
    hands = [hand.cards for hand in ending.hands]
    needed = sum(_STEP * (len(cards) - 1) + _CARD + _GAP for cards in (*hands, ending.dealer))
    scale = min(1, room.width() / (needed + _VERSUS - 2 * _GAP))
    with placed(painter, room.left(), room.center().y(), scale):
        for cards in hands:
            _paint_hand(painter, cards)
        write(painter, QRectF(-_GAP, -10, _VERSUS, 20), tr("vs"), 13, theme.MUTED)
        painter.translate(_VERSUS - _GAP, 0)
        _paint_hand(painter, ending.dealer)


def _paint_hand(painter: QPainter, cards: tuple[Card, ...]) -> None:
    """Moves the origin on past it. At this size a card is its index and no more."""
    sheet = rounded(0, -19, _CARD, 38, 4)
    for card in cards:
        fill(painter, sheet, theme.IVORY)
        stroke(painter, sheet, "#8d887a", 0.8)
        rank = card.rank.replace("T", "10")
        write(painter, QRectF(2, -17, _STEP - 3, 17), rank, 17, suit_colour(card.suit), bold=True)
        paint_pip(painter, card.suit, _STEP / 2 + 0.5, 8.5, 14)
        painter.translate(_STEP, 0)
    painter.translate(_CARD - _STEP + _GAP, 0)
