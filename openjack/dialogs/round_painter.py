"""How a round is painted in History's list."""

from fractions import Fraction

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from openjack.dialogs.round_list import Index, RoundList
from openjack.model.cards import Card
from openjack.model.hands import total
from openjack.model.table_state import TableState
from openjack.scene.art.drawing import fill, placed, rounded, stroke
from openjack.scene.art.suits import paint_pip
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, RIGHT, write
from openjack.storage.codec import RoundRow
from openjack.text.catalogue import tr
from openjack.text.phrases import chips, signed
from openjack.text.results import Tone, tone_of, verdict
from openjack.text.table import others_ranks, round_notes

ROW_HEIGHT = 78
_CARD, _STEP, _TOTAL, _GAP, _VERSUS = 28, 26, 30, 8, 26
_MARK, _WIDE = 60, 560
# The computer players' cards, as a share of the usual size, and the least room for words.
_THEIRS, _NOTES = 0.72, 130


class RoundPainter(QStyledItemDelegate):
    """Paints a round's time, stakes and result, over small pictures of its hands."""

    def __init__(self, rounds: RoundList, parent: QWidget) -> None:
        super().__init__(parent)
        self.zoom, self.palette = 1.0, Palette()
        self._rounds = rounds

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(ROW_HEIGHT * self.zoom))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, title, ending = self._rounds.listed[index.row()]
        width, palette = option.rect.width() / self.zoom, self.palette
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        with placed(painter, option.rect.x(), option.rect.y(), self.zoom):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate = rounded(1, 1, width - 2, ROW_HEIGHT - 6, 10)
            fill(painter, plate, palette.tile_selected if selected else palette.tile)
            if selected:
                stroke(painter, plate, palette.gold, 2)
            else:
                stroke(painter, plate, palette.tile_rim, 1)
            if not (ending and isinstance(row, RoundRow)):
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
            if ending.others and width < _WIDE:
                # Their ranks go under the player's cards, which make room.
                _paint_hands(painter, ending, QRectF(12, 26, width - 104, 29), palette)
                place = QRectF(12, 57, width - 104, 13)
                write(painter, place, others_ranks(ending), 12, palette.muted, align=LEFT)
                return
            room = _paint_hands(painter, ending, QRectF(12, 28, width - 104, 38), palette)
            if ending.others:
                _paint_company(painter, ending, room, palette)
            elif room.width() >= _NOTES:
                for line, note in enumerate(round_notes(ending, row.actions.split())):
                    place = QRectF(room.left(), room.top() + 19 * line, room.width(), 19)
                    write(
                        painter, place, note, 13, (palette.ivory, palette.muted)[line], align=LEFT
                    )


def _ink(net: Fraction, palette: Palette) -> str:
    return {Tone.GOOD: palette.gold, Tone.BAD: palette.warning}.get(tone_of(net), palette.ivory)


def _paint_result(painter: QPainter, ending: TableState, width: float, palette: Palette) -> None:
    net = ending.net or Fraction(0)
    ink, top = _ink(net, palette), QRectF(width - 108, 6, 96, 18)
    write(painter, top, verdict(ending), 14, ink, bold=True, align=RIGHT)
    write(painter, QRectF(width - 88, 27, 76, 22), signed(net), 20, ink, bold=True, align=RIGHT)
    bet = tr("Bet {0}").format(chips(ending.stakes.total))
    write(painter, QRectF(width - 88, 51, 76, 16), bet, 12, palette.muted, align=RIGHT)


def _paint_hands(painter: QPainter, ending: TableState, room: QRectF, palette: Palette) -> QRectF:
    """Paints the player's hands and the dealer's, smaller if need be. Returns the room left."""
    hands = [hand.cards for hand in ending.hands]
    needed = sum(_width(cards) + _TOTAL for cards in (*hands, ending.dealer)) + _VERSUS - _GAP
    share = 0.66 if ending.others and room.width() > _WIDE - 104 else 1
    scale = min(room.height() / 38, share * room.width() / (needed - _GAP))
    with placed(painter, room.left(), room.center().y(), scale):
        for hand in ending.hands:
            _paint_hand(painter, hand.cards, palette, _ink(hand.net, palette))
        write(painter, QRectF(-_GAP, -10, _VERSUS, 20), tr("vs"), 13, palette.muted)
        painter.translate(_VERSUS - _GAP, 0)
        _paint_hand(painter, ending.dealer, palette, palette.ivory)
    return room.adjusted(scale * needed + _GAP, 0, 0, 0)


def _paint_company(painter: QPainter, ending: TableState, room: QRectF, palette: Palette) -> None:
    """Paints their cards smaller, on one line or else on two."""
    hands = [hand.cards for hand in ending.others]
    half = (len(hands) + 1) // 2
    for lines, largest in (([hands], _THEIRS), ([hands[:half], hands[half:]], 0.5)):
        scale = min(largest, room.width() / max(sum(map(_width, line)) for line in lines))
        if scale >= 0.8 * largest or len(lines) > 1:
            for place, line in enumerate(lines):
                middle = room.top() + room.height() * (place + 0.5) / len(lines)
                with placed(painter, room.left(), middle, scale):
                    for cards in line:
                        _paint_hand(painter, cards, palette)
            return


def _width(cards: tuple[Card, ...]) -> int:
    return _STEP * (len(cards) - 1) + _CARD + _GAP


def _paint_hand(
    painter: QPainter, cards: tuple[Card, ...], palette: Palette, ink: str = ""
) -> None:
    """Paints each card as its index alone, then in `ink` the total, and moves the origin on."""
    sheet = rounded(0, -19, _CARD, 38, 4)
    for card in cards:
        fill(painter, sheet, palette.ivory)
        stroke(painter, sheet, palette.small_card_edge, 0.8)
        suit = palette.suit_inks["SHDC".index(card.suit)]
        write(
            painter,
            QRectF(2, -17, _STEP - 3, 17),
            card.rank.replace("T", "10"),
            17,
            suit,
            bold=True,
        )
        paint_pip(painter, card.suit, _STEP / 2 + 0.5, 8.5, 14, suit)
        painter.translate(_STEP, 0)
    painter.translate(_CARD - _STEP, 0)
    if ink:
        place = QRectF(5, -12, _TOTAL - 5, 24)
        write(painter, place, str(total(cards).points), 18, ink, bold=True, align=LEFT)
    painter.translate(_TOTAL * bool(ink) + _GAP, 0)
