"""A row of a menu or of Options: a button with a label, and perhaps a value."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from openjack.scene.art.drawing import faded
from openjack.scene.typeface import CENTRE, LEFT, fitted, text_width, write
from openjack.text.catalogue import tr
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.button import Button, Icon, paint_icon

_VALUE_WIDTH = 134


class Row(Button):
    """A button that is gold while selected. One with `arrows` has values to step through."""

    stepped = Signal(int)
    usual_height = 50

    def __init__(self, label: str, *, arrows: bool = False) -> None:
        super().__init__(None, "", repeats=arrows)
        self.set_words(label)
        self.arrows = arrows
        self.pressed_left_arrow = False
        self._two_lines = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.describe("")

    def describe(self, text: str) -> None:
        keys = tr("Left and Right change it.") if self.arrows else ""
        super().describe(f"{text} {keys}".strip())

    def set_words(self, label: str, value: str = "") -> None:
        self.label, self.value = label, value
        self._words = tr("{0}: {1}").format(label, value) if value else label
        # A name may have an ampersand, which alone would make a shortcut.
        self.setText(self._words.replace("&", "&&"))

    def least_width(self, look: Appearance) -> float:
        """The width below which its label, on one line, would have to shrink noticeably."""
        words = text_width(self.label, look.font(18, bold=True))
        return 0.85 * (words + self.arrows * look.text_pixels(_VALUE_WIDTH)) + look.scaled(28)

    def fit(self, look: Appearance, width: int) -> None:
        self._two_lines = self.arrows and width < self.least_width(look)
        second_line = self._two_lines * round(look.text_pixels(22))
        self.setFixedHeight(look.around_text(self.usual_height, 18) + second_line)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    @property
    def shines(self) -> bool:
        return self.selected and not self.dimmed

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self.setFocus()
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        left = self._between_arrows(QRectF(self.rect())).left()
        by_mouse = event.source() == Qt.MouseEventSource.MouseEventNotSynthesized
        self.pressed_left_arrow = by_mouse and abs(event.position().x() - left) < 16 * self.unit
        super().mouseReleaseEvent(event)
        self.pressed_left_arrow = False

    def paint_focus(self, painter: QPainter, face: QRectF) -> None:
        if self.dimmed:
            super().paint_focus(painter, face)

    def paint_label(self, painter: QPainter, face: QRectF) -> None:
        look, ink = appearance_of(self), self.ink
        unit, pixels = look.unit, look.text_pixels(17 if self.arrows else 18)
        room = face.adjusted(14 * unit, 0, -14 * unit, 0)
        accent = ink if self.shines else look.palette.gold
        if not self.value:
            write(painter, room, self.label, pixels, ink, bold=True)
        elif self.arrows:
            place = self._between_arrows(face)
            for icon, x in ((Icon.LEFT, place.left()), (Icon.RIGHT, place.right())):
                centre = QPointF(x, place.center().y())
                paint_icon(painter, icon, centre, look.text_pixels(13), faded(accent, 0.7))
            if self._two_lines:
                room.setHeight(place.height())
            else:
                room.setRight(place.left() - 12 * unit)
            align = CENTRE if self._two_lines else LEFT
            write(painter, room, self.label, pixels, ink, bold=True, align=align)
            place.adjust(9 * unit, 0, -9 * unit, 0)
            write(painter, place, self.value, pixels, accent, bold=True)
        else:
            label = self._words.removesuffix(self.value)
            font = fitted(self._words, pixels, room.width() - 2, bold=True)
            room.setLeft(room.center().x() - text_width(self._words, font) / 2)
            taken = write(painter, room, label, font.pixelSize(), ink, bold=True, align=LEFT)
            room.setLeft(room.left() + taken)
            write(painter, room, self.value, font.pixelSize(), accent, bold=True, align=LEFT)

    def _between_arrows(self, face: QRectF) -> QRectF:
        look = appearance_of(self)
        place = face.adjusted(17 * look.unit, 0, -17 * look.unit, 0)
        if self._two_lines:
            place.setTop(0.4 * face.height())
        else:
            place.setLeft(place.right() - min(look.text_pixels(_VALUE_WIDTH), 0.4 * face.width()))
        return place
