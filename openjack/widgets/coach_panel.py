"""The coach's words, large, on a free part of the felt."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from openjack.layout.rect import Rect
from openjack.scene.art.drawing import faded, fill, rounded, stroke
from openjack.scene.pictures import qrect, smooth_painter
from openjack.scene.typeface import write_wrapped
from openjack.widgets.appearance import appearance_of

# In pixels at the smallest size of type.
_LEAST_HEIGHT, _LEAST_AREA, _TALLEST = 30, 8000, 128


class CoachPanel(QWidget):
    """A plate for the eye alone: the status line has the same words for a screen reader."""

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self.words = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_words(self, words: str, free: Iterable[Rect]) -> bool:
        """Shows them in the first free place that is large enough. Returns whether there is one."""
        unit = appearance_of(self).unit
        fitting = (
            each
            for each in free
            if min(each.width / 3.5, each.height) >= _LEAST_HEIGHT * unit
            and each.width * each.height >= _LEAST_AREA * unit**2
        )
        place = next(fitting, None) if words else None
        if place:
            spare = round(max(0, place.height - _TALLEST * unit) / 2)
            self.setGeometry(
                qrect(place).adjusted(round(4 * unit), spare, -round(4 * unit), -spare)
            )
        if words != self.words:
            self.words = words
            self.update()
        self.setVisible(bool(place))
        return bool(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = appearance_of(self)
        unit, palette = look.unit, look.palette
        plate = rounded(unit, unit, self.width() - 2 * unit, self.height() - 2 * unit, 12 * unit)
        room = QRectF(self.rect()).adjusted(9 * unit, 5 * unit, -9 * unit, -5 * unit)
        with smooth_painter(self) as painter:
            fill(painter, plate, palette.panel)
            stroke(painter, plate, faded(palette.good, 0.8), 1.5 * unit)
            write_wrapped(
                painter,
                room,
                self.words,
                max(look.text_pixels(25), min(0.3 * self.height(), 0.07 * self.width())),
                palette.ivory,
                bold=True,
            )
