"""A patch of felt within a screen, with cards, a discard tray or a large figure on it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from openjack.layout.felt import TRAY_SHAPE
from openjack.layout.frame import CARD_HEIGHT
from openjack.scene.art.drawing import blend, fill, placed, rounded
from openjack.scene.art.tray import deck_thickness, paint_tray
from openjack.scene.fitted_lines import write_label
from openjack.scene.pictures import card_picture, smooth_painter
from openjack.scene.typeface import text_width, write
from openjack.text.exhibits import Exhibit, spoken_exhibits
from openjack.widgets.appearance import Appearance, appearance_of

# In card widths.
_GAP, _FIGURE, _FANNED, _SIDE_BY_SIDE = 0.3, 1.3, 0.46, 1.08
# In pixels at the smallest size of type.
_MARGIN, _CAPTION, _READABLE_CARD = 9, 21, 72
_TYPE = 0.74  # Of a caption's height.


class _Plan(NamedTuple):
    card: float
    rows: list[Sequence[Exhibit]]


class CardsPicture(QLabel):
    """Exhibits in one row or two, as large as they fit. Its `text` is for a screen reader."""

    painted = Signal()

    def __init__(
        self, exhibits: Sequence[Exhibit] = (), height: int = 140, *, is_practice: bool = True
    ) -> None:
        super().__init__()
        self.usual_height, self.share, self._is_practice = height, 1.0, is_practice
        self.show_exhibits(exhibits)

    def show_exhibits(self, exhibits: Sequence[Exhibit]) -> None:
        self.exhibits = exhibits
        self.setText(spoken_exhibits(exhibits))
        self.update()

    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(look.around_text(self.share * self.usual_height, _CAPTION))

    def paintEvent(self, event: QPaintEvent) -> None:
        look = appearance_of(self)
        caption = look.text_pixels(_CAPTION) * any(each.caption for each in self.exhibits)
        card, rows = self._plan(look.scaled(_MARGIN), caption)
        step = CARD_HEIGHT * card + caption + look.scaled(_MARGIN)
        top = (self.height() - len(rows) * step + look.scaled(_MARGIN)) / 2
        cloth = look.theme.practice_felt if self._is_practice else look.theme.felt
        felt = blend(0, 0, 0, self.height(), *cloth[1:3])
        with smooth_painter(self) as painter:
            fill(painter, rounded(0, 0, self.width(), self.height(), 12 * look.unit), felt)
            for number, row in enumerate(rows):
                slots = self._slots(row, card, look)
                left = (self.width() - sum(slots)) / 2
                for exhibit, slot in zip(row, slots, strict=True):
                    width = card * self._width([exhibit])
                    corner = left + (slot - width) / 2, top + number * step
                    place = QRectF(*corner, width, CARD_HEIGHT * card)
                    self._paint(painter, exhibit, place, look)
                    under = QRectF(left, place.bottom(), slot, 1.2 * caption)
                    under = under.intersected(self.rect()).adjusted(2, 0, -2, 0)
                    ink = look.palette.ivory
                    write_label(painter, under, exhibit.caption, _TYPE * caption, ink, bold=True)
                    left += slot
        self.painted.emit()

    def _slots(self, row: Sequence[Exhibit], card: float, look: Appearance) -> list[float]:
        """Each exhibit's width with its gap, and with what its caption wants of any to spare."""
        font = look.font(_TYPE * _CAPTION, bold=True)
        least = [card * (self._width([each]) + _GAP) for each in row]
        wanted = (text_width(each.caption, font) + look.text_pixels(_CAPTION) for each in row)
        more = [max(0, caption - slot) for caption, slot in zip(wanted, least, strict=True)]
        share = min(1, max(0, self.width() - sum(least)) / max(1, sum(more)))
        return [slot + share * extra for slot, extra in zip(least, more, strict=True)]

    def _plan(self, margin: float, caption: float) -> _Plan:
        every, plans = self.exhibits, []
        for split in range(len(every)):
            rows = [row for row in (every[:split], every[split:]) if row]
            across = (self.width() - 2 * margin) / max(map(self._width, rows))
            down = ((self.height() - margin) / len(rows) - margin - caption) / CARD_HEIGHT
            plans.append(_Plan(min(across, down), rows))
        return max(plans, key=lambda plan: plan.card, default=_Plan(0, []))

    @property
    def _step(self) -> float:
        return _FANNED if len(self.exhibits) > 1 else _SIDE_BY_SIDE

    def _width(self, row: Sequence[Exhibit]) -> float:
        def width(exhibit: Exhibit) -> float:
            if exhibit.cards:
                return 1 + self._step * (len(exhibit.cards) - 1)
            return _FIGURE * (1.3 if exhibit.tray else 1)

        return sum(map(width, row)) + _GAP * (len(row) - 1)

    def _paint(self, painter: QPainter, exhibit: Exhibit, place: QRectF, look: Appearance) -> None:
        card = place.height() / CARD_HEIGHT
        if exhibit.tray:
            # A low tray leaves the top of its picture empty, and so can be drawn larger.
            decks = exhibit.tray[0]
            height = place.height() / min(1, 0.33 + decks * deck_thickness(decks))
            with placed(
                painter, place.center().x() - TRAY_SHAPE * height / 2, place.bottom() - height
            ):
                paint_tray(painter, look.theme, height, *exhibit.tray)
        write(painter, place, exhibit.figure, 0.7 * card, look.palette.gold_light, bold=True)
        index = 1.9 if card < _READABLE_CARD * look.unit else 1
        for number, each in enumerate(exhibit.cards):
            picture = card_picture(each, card, index=index)
            with placed(
                painter, place.left() + card * (0.5 + number * self._step), place.center().y()
            ):
                picture.paint(painter, look.theme, *picture.arguments)
