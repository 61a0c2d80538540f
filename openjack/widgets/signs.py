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
from openjack.scene.typeface import text_width, wrapped_size, write, write_wrapped
from openjack.text.catalogue import tr
from openjack.text.table import Mark
from openjack.widgets.appearance import appearance_of
from openjack.widgets.labels import Drawing


class Invitation(QLabel):
    """The sign that invites a passer-by to play, in place of the buttons."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pixels = 18.0
        self.retranslate()
        self.hide()

    def retranslate(self) -> None:
        self.setText(tr("Touch the screen or press any key to play"))
        self._fit()

    def lay_out(self, frame: Frame, drift: float) -> None:
        """Places the sign. `drift`, from 0 to 1, is how far along its room it lies."""
        unit = frame.unit
        margin = round(8 * unit)
        room = qrect(frame.buttons).adjusted(margin, 0, -margin, -margin)
        width, height = (200, 170) if frame.bar is Bar.COLUMN else (560, 76)
        zoom = appearance_of(self).text_pixels(1)
        place = QRect(0, 0, round(width * zoom), round(height * zoom))
        place.setSize(place.size().boundedTo(room.size()))
        spare = room.bottomRight() - place.bottomRight() - room.topLeft()
        place.translate(room.topLeft() + spare * drift)
        self.setGeometry(place)
        self._pixels = zoom * (24 if place.width() > 520 * unit else 18)
        self._fit()

    def _fit(self) -> None:
        room = QRectF(self.rect()).adjusted(8, 0, -8, -0.5 * self._pixels)
        size = wrapped_size(room, self.text(), self._pixels, bold=True)
        self.setFont(typeface.font(size, bold=True))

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
                room, pixels = QRectF(-160, 46, 320, 60), look.text_pixels(17) / zoom
                if text_width(plea, typeface.font(pixels)) <= room.width():
                    write(painter, room, plea, pixels, palette.muted)
                else:
                    write_wrapped(painter, room, plea, pixels, palette.muted)


class Marks(QLabel):
    """Small signs under the bankroll that stay for as long as they are true, such as Not saved."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._frame, self._marks = frame_for(0, 0), tuple[Mark, ...]()
        self._scale, self._left = 1.0, 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_words(self, marks: tuple[Mark, ...]) -> None:
        if marks != self._marks:
            self._marks = marks
            self.setText(". ".join(mark.text for mark in marks))
            self.lay_out(self._frame)
            self.setVisible(bool(marks))

    def leave_room_for(self, count: QWidget) -> None:
        """Grows no further than a count that may be showing in the title bar."""
        is_beside = not count.isHidden() and count.y() < self._frame.title.bottom
        if (left := count.geometry().right() * is_beside) != self._left:
            self._left = left
            self.lay_out(self._frame)

    def lay_out(self, frame: Frame) -> None:
        self._frame, look = frame, appearance_of(self)
        unit, margin, usual = look.unit, look.scaled(10), frame.usual.title.height
        # Close under the figures, since in a small window the dealer's cards are just below.
        top: float = round(usual / 2) + look.scaled(14)
        bottom = top + round(16 * unit) + frame.title.height - usual
        if frame.text_scale > 1:
            top += (frame.title.height - usual) / 2
            bottom = max(bottom, frame.title.bottom + 0.12 * frame.card)
        right, self._scale = qrect(frame.felt).right() - margin, unit
        needed = max(1, sum(self._widths())) / unit
        grown = min(look.text_pixels(1), (bottom - top) / 16, (right - self._left) / needed)
        self._scale = min(max(unit, grown), (frame.whole.width - margin) / needed)
        self.resize(math.ceil(sum(self._widths())), round(16 * self._scale))
        self.move(max(0, right - self.width()), round(bottom) - self.height())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, left, height = appearance_of(self), 0.0, self.height()
        palette, gap = look.palette, 4 * self._scale
        with smooth_painter(self) as painter:
            for mark, width in zip(self._marks, self._widths(), strict=True):
                plate = rounded(left + gap, 0, width - gap, height, height / 2)
                fill(painter, plate, palette.red if mark.is_warning else palette.gold)
                ink = palette.ivory if mark.is_warning else palette.ink
                room = QRectF(left + gap, 0, width - gap, height)
                write(painter, room, mark.text, 12 * self._scale, ink, bold=True)
                left += width

    def _widths(self) -> list[float]:
        font = typeface.font(12 * self._scale, bold=True)
        return [text_width(mark.text, font) + 22 * self._scale for mark in self._marks]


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
