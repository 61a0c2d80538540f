"""The coach's words, large, on a free part of the felt."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from openjack.layout.rect import Rect
from openjack.scene.art.drawing import faded, fill, rounded, stroke
from openjack.scene.pictures import qrect, smooth_painter
from openjack.scene.typeface import WRAPPED, font, wrapped_height
from openjack.text.messages import CoachWords
from openjack.widgets.appearance import appearance_of

# In pixels at the smallest size of type: the reason's type, and the plate.
_LARGEST, _EASY, _SMALLEST = 18, 14, 10
_SIDE, _TOP, _LEAST_HEIGHT, _ROOMY = 12, 4, 30, 30
_HEADLINE = 1.25  # Times the reason's type.


class CoachPanel(QWidget):
    """A plate for the eye alone: the status line has the same words for a screen reader."""

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self.words, self._pixels = CoachWords(), 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_words(self, words: CoachWords, places: Iterable[Rect]) -> bool:
        """Shows them where they are first easy to read, or else largest. Returns whether it can."""
        unit = appearance_of(self).unit
        pixels, place = self._best(words, places)
        place = place if pixels >= _SMALLEST * unit else None
        if place:
            needed = sum(_heights(words, place.width - 2 * _SIDE * unit, pixels)) + _ROOMY * unit
            spare = round(max(0, place.height - needed) / 2)
            self.setGeometry(qrect(place).adjusted(0, spare, 0, -spare))
        if (words, pixels) != (self.words, self._pixels):
            self.words, self._pixels = words, pixels
            self.update()
        self.setVisible(bool(place))
        return bool(place)

    def ease(self, words: CoachWords, places: Iterable[Rect]) -> float:
        """The size that the words would have, up to one that is easy to read."""
        return min(self._best(words, places)[0], self._easy)

    @property
    def _easy(self) -> float:
        """It grows less than the text, so that the circles are not covered for a small gain."""
        look = appearance_of(self)
        return _EASY * look.unit * (1 + 0.6 * (look.text_scale - 1))

    def _best(self, words: CoachWords, places: Iterable[Rect]) -> tuple[int, Rect | None]:
        look = appearance_of(self)
        unit, largest = look.unit, round(look.text_pixels(_LARGEST))
        across, down = 2 * _SIDE * unit, 2 * _TOP * unit
        sized = [
            (_type_size(words, place.width - across, place.height - down, largest), place)
            for place in places
            if words.headline and min(place.width / 3.5, place.height) >= _LEAST_HEIGHT * unit
        ]
        return max(sized, key=lambda each: min(each[0], self._easy), default=(0, None))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, words = appearance_of(self), self.words
        unit, palette = look.unit, look.palette
        plate = rounded(
            3 * unit, unit, self.width() - 6 * unit, self.height() - 2 * unit, 12 * unit
        )
        width = self.width() - 2 * _SIDE * unit + 1
        upper, lower = _heights(words, width, self._pixels)
        room = QRectF(_SIDE * unit, (self.height() - upper - lower) / 2, width, upper)
        with smooth_painter(self) as painter:
            fill(painter, plate, palette.panel)
            stroke(painter, plate, faded(palette.good, 0.8), 1.5 * unit)
            painter.setFont(font(_HEADLINE * self._pixels, bold=True))
            painter.setPen(QColor(palette.gold_light))
            painter.drawText(room, WRAPPED, words.headline)
            painter.setFont(font(self._pixels))
            painter.setPen(QColor(palette.ivory))
            painter.drawText(
                QRectF(room.left(), room.bottom(), width, lower), WRAPPED, words.reason
            )


@lru_cache(16)
def _type_size(words: CoachWords, width: float, height: float, largest: int) -> int:
    sizes = range(1, largest + 1)
    return bisect_left(sizes, True, key=lambda size: sum(_heights(words, width, size)) > height)


def _heights(words: CoachWords, width: float, pixels: int) -> tuple[float, float]:
    headline = wrapped_height(words.headline, font(_HEADLINE * pixels, bold=True), width)
    return headline, wrapped_height(words.reason, font(pixels), width)
