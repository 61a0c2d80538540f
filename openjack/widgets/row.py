"""A row of a menu or of Options: a button with a label, and perhaps a value."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from openjack.layout.frame import TOUCH_TARGET
from openjack.scene.art.drawing import faded, fill, rounded, stroke
from openjack.scene.fitted_lines import write_label
from openjack.scene.typeface import CENTRE, LEFT, RIGHT, fitted, text_width, write
from openjack.text.catalogue import tr
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.button import Button, Icon, paint_icon

_VALUE_WIDTH = 134


class Row(Button):
    """A button that is gold while selected. One with `arrows` has values to step through.

    One that `is_quiet` lies flat, so that the screen's first choices stand out.
    """

    stepped = Signal(int)
    usual_height = 50
    arrows_take_taps = False  # Otherwise a tap anywhere is a plain press, which cycles the value.

    def __init__(self, label: str, *, arrows: bool = False) -> None:
        super().__init__(None, "", repeats=arrows)
        self.arrows = arrows
        self.pressed_left_arrow = self.pressed_right_arrow = False
        self.is_quiet = self._two_lines = False
        # Whether it keeps room, as text grows, for a small line under its label.
        self.has_small_line = False
        self.detail = ""
        self.heading = ""  # The heading over it, for a screen reader.
        self._effect, self._is_good = "", False
        self.set_words(label)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.describe("")

    def describe(self, text: str) -> None:
        keys = tr("Left and Right change it.") if self.arrows and not self.dimmed else ""
        heading = self.heading and tr("Heading: {0}.").format(self.heading)
        super().describe(" ".join(filter(None, [heading, text, keys])))

    def show_effect(self, effect: str, *, is_good: bool) -> None:
        """Shows, by the label of a row with arrows, what its value does to the house edge."""
        if effect != self._effect:
            self._effect, self._is_good = effect, is_good
            self.set_words(self.label, self.value)
            self.update()

    def set_words(self, label: str, value: str = "") -> None:
        self.label, self.value = label, value
        self._words = tr("{0}: {1}").format(label, value) if value else label
        # A name may have an ampersand, which alone would make a shortcut.
        self.setText(", ".join(filter(None, [self._words, self._effect])).replace("&", "&&"))

    def least_width(self, look: Appearance) -> float:
        """The width below which its label, on one line, would have to shrink noticeably."""
        words = text_width(self.label, look.font(18, bold=True))
        return 0.85 * (words + self.arrows * look.text_pixels(_VALUE_WIDTH)) + look.scaled(28)

    def fit(self, look: Appearance, width: int) -> None:
        self._two_lines = self.arrows and width < self.least_width(look)
        second_line = self._two_lines * round(look.text_pixels(22))
        text = 30 if self.has_small_line else 18
        self.setFixedHeight(look.around_text(self.usual_height, text) + second_line)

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
        value, x = self._between_arrows(QRectF(self.rect())), event.position().x()
        by_mouse = event.source() == Qt.MouseEventSource.MouseEventNotSynthesized
        reach = self.unit * (16 if by_mouse else TOUCH_TARGET / 2 * self.arrows_take_taps)
        self.pressed_left_arrow = abs(x - value.left()) < reach
        self.pressed_right_arrow = abs(x - value.right()) < reach
        super().mouseReleaseEvent(event)
        self.pressed_left_arrow = self.pressed_right_arrow = False

    def paint_focus(self, painter: QPainter, face: QRectF) -> None:
        if self.dimmed:
            super().paint_focus(painter, face)

    def paint_body(self, painter: QPainter, face: QRectF) -> None:
        if self.shines or not self.is_quiet:
            super().paint_body(painter, face)
            return
        plate = rounded(face.x(), face.y(), face.width(), face.height() - self.unit, 10 * self.unit)
        fill(painter, plate, appearance_of(self).palette.tile)
        stroke(painter, plate, appearance_of(self).palette.tile_rim, 1)

    def paint_label(self, painter: QPainter, face: QRectF) -> None:
        look, ink = appearance_of(self), self.ink
        is_small = self.is_quiet or self.arrows or (self.detail and self.usual_height < 48)
        size = 16.5 if is_small else 21 if self.usual_height > 60 else 18
        unit, pixels = look.unit, look.text_pixels(size)
        room = face.adjusted(10 * unit, 0, -10 * unit, 0)
        accent = ink if self.shines else look.palette.gold
        if self.ticked:
            centre = QPointF(room.right() - 8 * unit, room.center().y())
            paint_icon(
                painter,
                Icon.TICK,
                centre,
                16 * unit,
                ink if self.shines else QColor(look.palette.good),
            )
            room.adjust(16 * unit, 0, -18 * unit, 0)
        if self.detail:
            under = room.translated(0, 0.72 * pixels)
            write(painter, under, self.detail, 0.7 * pixels, ink)
            room.translate(0, -0.42 * pixels)
        if not self.value:
            (write if self.detail else write_label)(
                painter, room, self.label, pixels, ink, bold=True
            )
        elif self.arrows:
            place = self._between_arrows(face)
            for icon, x in ((Icon.LEFT, place.left()), (Icon.RIGHT, place.right())):
                centre = QPointF(x, place.center().y())
                paint_icon(painter, icon, centre, look.text_pixels(13), faded(accent, 0.7))
            if self._two_lines:
                room.setHeight(place.height())
            else:
                room.adjust(4 * unit, 0, place.left() - 12 * unit - room.right(), 0)
            self._paint_name(painter, room, pixels)
            place.adjust(9 * unit, 0, -9 * unit, 0)
            write_label(painter, place, self.value, pixels, accent, bold=True)
        else:
            label = self._words.removesuffix(self.value)
            face_type = fitted(self._words, pixels, room.width() - 2, bold=True)
            room.setLeft(room.center().x() - text_width(self._words, face_type) / 2)
            taken = write(painter, room, label, face_type.pixelSize(), ink, bold=True, align=LEFT)
            room.setLeft(room.left() + taken)
            write(painter, room, self.value, face_type.pixelSize(), accent, bold=True, align=LEFT)

    def _paint_name(self, painter: QPainter, room: QRectF, pixels: float) -> None:
        """Paints the label of a row with arrows, and any effect on the edge."""
        palette, small = appearance_of(self).palette, 0.78 * pixels
        ink = self.ink if self.shines else palette.good if self._is_good else palette.warning
        if self._effect and self._two_lines:
            taken = write(painter, room, self._effect, small, ink, bold=True, align=RIGHT)
            room = room.adjusted(taken, 0, -taken - 4 * self.unit, 0)
        elif self._effect:
            under = room.translated(0, 0.6 * pixels)
            write(painter, under, self._effect, small, ink, bold=True, align=LEFT)
            room = room.translated(0, -0.42 * pixels)
        align = CENTRE if self._two_lines else LEFT
        write(painter, room, self.label, pixels, self.ink, bold=True, align=align)

    def _between_arrows(self, face: QRectF) -> QRectF:
        look = appearance_of(self)
        place = face.adjusted(17 * look.unit, 0, -17 * look.unit, 0)
        if self._two_lines:
            place.setTop(0.4 * face.height())
        else:
            place.setLeft(place.right() - min(look.text_pixels(_VALUE_WIDTH), 0.4 * face.width()))
        return place
