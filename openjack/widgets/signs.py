"""The signs that lie over the table: a kiosk's two, and the marks that stay on it."""

import math

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from openjack.layout.frame import Bar, Frame, frame_for
from openjack.scene import typeface
from openjack.scene.art.drawing import blend, faded, fill, placed, rounded, stroke
from openjack.scene.pictures import qrect, smooth_painter
from openjack.scene.theme import Palette
from openjack.scene.typeface import text_width, write
from openjack.text.catalogue import tr
from openjack.text.table import Mark
from openjack.widgets.appearance import appearance_of
from openjack.widgets.labels import Drawing


class Invitation(QLabel):
    """The sign that invites a passer-by to play, in place of the buttons."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.retranslate()
        self.hide()

    def retranslate(self) -> None:
        self.setText(tr("Touch the screen or press any key to play"))

    def lay_out(self, frame: Frame, drift: float) -> None:
        """Places the sign. `drift`, from 0 to 1, is how far along its room it lies."""
        unit = frame.unit
        margin = round(8 * unit)
        room = qrect(frame.buttons).adjusted(margin, 0, -margin, -margin)
        width, height = (200, 170) if frame.bar is Bar.COLUMN else (560, 76)
        zoom = appearance_of(self).zoom(room.width() / width)
        place = QRect(0, 0, round(width * zoom), round(height * zoom))
        place.setSize(place.size().boundedTo(room.size()))
        spare = room.bottomRight() - place.bottomRight() - room.topLeft()
        place.translate(room.topLeft() + spare * drift)
        self.setGeometry(place)
        self.setFont(typeface.font(zoom * (24 if place.width() > 520 * zoom else 18), bold=True))

    def paintEvent(self, event: QPaintEvent) -> None:
        look = appearance_of(self)
        plate = rounded(1, 1, self.width() - 2, self.height() - 2, 14 * look.unit)
        with smooth_painter(self) as painter:
            fill(painter, plate, blend(0, 0, 0, self.height(), *look.palette.gold_button[:2]))
            painter.setPen(QColor(look.palette.ink))
            wrapped = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(8, 0, -8, 0), wrapped, self.text())


class StillThere(QLabel):
    """The countdown to the end of an idle visitor's game, over table and screens alike."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seconds = 0
        self.retranslate()
        self.hide()

    def retranslate(self) -> None:
        self.setText(tr("Still there? Touch the screen or press a key to keep playing"))

    def count(self, seconds: int) -> None:
        if seconds != self.seconds:
            self.seconds = seconds
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = appearance_of(self)
        palette, zoom = look.palette, look.zoom(min(self.width() / 360, self.height() / 240))
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), faded(palette.night, 0.7))
            with placed(painter, self.width() / 2, self.height() / 2, zoom):
                plate = rounded(-172, -116, 344, 232, 18)
                fill(painter, plate, blend(0, -116, 0, 116, palette.panel_top, palette.night))
                stroke(painter, plate, palette.gold, 1.4)
                top, middle = QRectF(-160, -96, 320, 40), QRectF(-160, -44, 320, 90)
                write(painter, top, tr("Still there?"), 32, palette.gold, bold=True)
                write(painter, middle, str(self.seconds), 80, palette.ivory, bold=True)
                plea = tr("Touch or press a key to keep playing")
                write(painter, QRectF(-160, 62, 320, 28), plea, 17, palette.muted)


class Marks(QLabel):
    """Small signs under the bankroll that stay for as long as they are true, such as Not saved."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._frame, self._marks = frame_for(0, 0), tuple[Mark, ...]()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_words(self, marks: tuple[Mark, ...]) -> None:
        if marks != self._marks:
            self._marks = marks
            self.setText(". ".join(mark.text for mark in marks))
            self.lay_out(self._frame)
            self.setVisible(bool(marks))

    def lay_out(self, frame: Frame) -> None:
        self._frame, look = frame, appearance_of(self)
        self.resize(math.ceil(sum(self._widths())), round(look.text_pixels(16)))
        # Close under the figures, since in a small window the dealer's cards are just below.
        top = round(frame.title.height / 2) + look.scaled(14)
        self.move(qrect(frame.felt).right() - self.width() - look.scaled(10), top)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, left, height = appearance_of(self), 0.0, self.height()
        palette, gap = look.palette, look.text_pixels(4)
        with smooth_painter(self) as painter:
            for mark, width in zip(self._marks, self._widths(), strict=True):
                plate = rounded(left + gap, 0, width - gap, height, height / 2)
                fill(painter, plate, palette.red if mark.is_warning else palette.gold)
                ink = palette.ivory if mark.is_warning else palette.ink
                room = QRectF(left + gap, 0, width - gap, height)
                write(painter, room, mark.text, look.text_pixels(12), ink, bold=True)
                left += width

    def _widths(self) -> list[float]:
        look = appearance_of(self)
        widths = (text_width(mark.text, look.font(12, bold=True)) for mark in self._marks)
        return [width + look.text_pixels(22) for width in widths]


class RecordingMark(Drawing):
    """The red REC sign. It is no child of the stage, and so stays out of the video."""

    drawn_height = 18

    def __init__(self, window: QWidget) -> None:
        super().__init__("", window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.retranslate()
        self.hide()

    def retranslate(self) -> None:
        self.setText(tr("Recording"))

    def lay_out(self, frame: Frame) -> None:
        look = appearance_of(self)
        self.resize(round(look.text_pixels(54)), round(look.text_pixels(18)))
        self.move(round(6 * frame.unit), qrect(frame.title).bottom() - self.height() // 3)

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        fill(painter, rounded(0, 0, 54, 18, 9), palette.red)
        fill(painter, "O11 9 4 4", palette.ivory)
        write(painter, QRectF(18, 0, 31, 18), tr("REC"), 12, palette.ivory, bold=True)
