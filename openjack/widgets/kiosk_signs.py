"""What an unattended table says to whoever may be there."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from openjack.layout.frame import Bar, Frame
from openjack.scene import theme, typeface
from openjack.scene.art.drawing import blend, faded, fill, placed, rounded, stroke
from openjack.scene.art.text import write
from openjack.scene.geometry import qrect
from openjack.scene.pictures import smooth_painter
from openjack.text.catalogue import tr


class Invitation(QLabel):
    """Takes the place of the buttons."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Touch the screen or press any key to play"), parent)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._unit = 1.0
        self.hide()

    def lay_out(self, frame: Frame, drift: float) -> None:
        """`drift`, from 0 to 1, is how far along its room it lies."""
        self._unit = unit = frame.unit
        margin = round(8 * unit)
        room = qrect(frame.buttons).adjusted(margin, 0, -margin, -margin)
        width, height = (
            round(side * unit) for side in ((200, 170) if frame.bar is Bar.COLUMN else (560, 76))
        )
        place = QRect(0, 0, min(width, room.width()), min(height, room.height()))
        place.translate(
            room.topLeft() + (room.bottomRight() - place.bottomRight() - room.topLeft()) * drift
        )
        self.setGeometry(place)
        self.setFont(typeface.font(unit * (24 if place.width() > 520 * unit else 18), bold=True))

    def paintEvent(self, event: QPaintEvent) -> None:
        plate = rounded(1, 1, self.width() - 2, self.height() - 2, 14 * self._unit)
        with smooth_painter(self) as painter:
            fill(painter, plate, blend(0, 0, 0, self.height(), "#fae3a0", "#dfae48"))
            painter.setPen(theme.INK)
            wrapped = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(8, 0, -8, 0), wrapped, self.text())


class StillThere(QLabel):
    """Lies over everything, screens included."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Still there? Touch the screen or press a key to keep playing"), parent)
        self.seconds = 0
        self._unit = 1.0
        self.hide()

    def lay_out(self, frame: Frame) -> None:
        self._unit = frame.unit
        self.setGeometry(qrect(frame.whole))

    def count(self, seconds: int) -> None:
        if seconds != self.seconds:
            self.seconds = seconds
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), faded(theme.NIGHT, 0.7))
            with placed(painter, self.width() / 2, self.height() / 2, self._unit):
                plate = rounded(-172, -116, 344, 232, 18)
                fill(painter, plate, blend(0, -116, 0, 116, "#163026", theme.NIGHT))
                stroke(painter, plate, theme.GOLD, 1.4)
                write(
                    painter,
                    QRectF(-160, -96, 320, 40),
                    tr("Still there?"),
                    32,
                    theme.GOLD,
                    bold=True,
                )
                write(
                    painter,
                    QRectF(-160, -44, 320, 90),
                    str(self.seconds),
                    80,
                    theme.IVORY,
                    bold=True,
                )
                plea = tr("Touch or press a key to keep playing")
                write(painter, QRectF(-160, 62, 320, 28), plea, 17, theme.MUTED)
