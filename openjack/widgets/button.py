"""The one kind of button: how it takes presses and keys, how it looks, and its icons."""

import math
from enum import StrEnum

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from openjack.layout.frame import TOUCH_TARGET
from openjack.scene import typeface
from openjack.scene.art.drawing import blend, faded, fill, placed, rounded, stroke
from openjack.scene.fitted_lines import write_label
from openjack.scene.pictures import smooth_painter
from openjack.scene.typeface import LEFT, text_width, write
from openjack.widgets.appearance import appearance_of


def is_choosing(event: QKeyEvent) -> bool:
    keys = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
    return event.key() in keys and not event.modifiers() & Qt.KeyboardModifier.AltModifier


class Icon(StrEnum):
    """An icon's outline, in hundredths of its size around its centre."""

    MENU = "M-44 -32 L44 -32 M-44 0 L44 0 M-44 32 L44 32"
    MINUS = "M-38 0 L38 0"
    PLUS = "M-38 0 L38 0 M0 -38 L0 38"
    CAMERA = "M-56 -34 L20 -34 L20 34 L-56 34 Z M22 0 L58 -26 L58 26 Z"
    ERASE = "M-58 0 L-26 -36 L52 -36 L52 36 L-26 36 Z M-2 -13 L24 13 M24 -13 L-2 13"
    PLAY = "M-26 -38 L38 0 L-26 38 Z M-14 -18 L18 0 L-14 18 Z M-6 0 L4 0"
    PAUSE = "M-24 -38 L-24 38 M24 -38 L24 38"
    GLOBE = "O0 0 52 52 O0 0 22 52 M-52 0 L52 0"
    UNDO = "M-14 -46 L-44 -20 L-14 6 M-42 -20 L12 -20 C54 -20 54 42 12 42 L-20 42"
    CROSS = "M-34 -34 L34 34 M34 -34 L-34 34"
    QUERY = "M-26 -24 C-26 -58 28 -58 28 -24 C28 -2 0 -4 0 20 M0 46 L0 47"
    TICK = "M-42 4 L-14 32 L42 -34"
    LEFT = "M18 -38 L-20 0 L18 38"
    RIGHT = "M-18 -38 L20 0 L-18 38"


def paint_icon(painter: QPainter, icon: Icon, centre: QPointF, size: float, ink: QColor) -> None:
    with placed(painter, centre.x(), centre.y(), size / 100):
        stroke(painter, icon.value, ink, 14)


class Button(QPushButton):
    """A push button. A `dimmed` one can still be pressed, so as to say why it does nothing."""

    def __init__(
        self,
        parent: QWidget | None,
        text: str,
        *,
        key: str = "",
        icon: Icon | None = None,
        gold: bool = False,
        repeats: bool = False,
    ) -> None:
        super().__init__(text, parent)
        self.key, self.sign, self.gold = key, icon, gold
        self.dimmed = self.inactive = self.lit = self.ticked = False
        self.note = self.description = ""
        self.spare_sign: Icon | None = None  # For when its text would be too small to read.
        self.repeats = repeats
        self._pressed_at: int | None = None
        self._abandoned = False
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def unit(self) -> float:
        return appearance_of(self).unit

    @property
    def selected(self) -> bool:
        """Like `hasFocus`, but also while another program's window is the active one."""
        return self.window().focusWidget() is self

    def describe(self, text: str) -> None:
        """Sets what a screen reader says after the name, whenever the focus next arrives."""
        self.description = text
        # A change under the focus would be said at once, on top of the announcement that tells it.
        if not self.hasFocus():
            self.setAccessibleDescription(text)

    def abandon_press(self) -> None:
        """Cancels the press under way, as when its finger turns out to be making a gesture."""
        self._abandoned = True
        self.setDown(False)

    def sizeHint(self) -> QSize:
        look = appearance_of(self)
        words = (
            look.text_pixels(20) if self.sign else text_width(self.text(), look.font(18, bold=True))
        )
        width = round(words) + look.scaled(34)
        return QSize(width, look.around_text(TOUCH_TARGET, 18))

    def hitButton(self, position: QPoint) -> bool:
        return not self._abandoned and self.rect().contains(position)

    def hideEvent(self, event: QHideEvent) -> None:
        # Qt would still send it the release, and so work a screen that is no longer showing.
        self.abandon_press()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A press made while cards move must not count when it is released after they land.
        self._abandoned, self._pressed_at = self.inactive, event.timestamp()
        super().mousePressEvent(event)
        event.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Counts only on a button that is made for repeated presses, and had the first click."""
        since = math.inf if self._pressed_at is None else event.timestamp() - self._pressed_at
        if self.repeats and since <= QApplication.doubleClickInterval():
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_choosing(event):
            event.ignore()
        elif self.repeats or not event.isAutoRepeat():
            self.click()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            face = QRectF(self.rect())
            if self.isDown() or self.lit:
                face.translate(0, self.unit)
            if self.inactive or self.dimmed:
                painter.setOpacity(0.2 if self.inactive and self.dimmed else 0.4)
            self.paint_body(painter, face)
            self.paint_label(painter, face.adjusted(0, 0, 0, -2 * self.unit))
            painter.setOpacity(1)
            self.paint_focus(painter, face)

    @property
    def shines(self) -> bool:
        is_marked = self.gold or self.lit or self.ticked or self.isChecked()
        return is_marked and not (self.dimmed or self.inactive)

    @property
    def ink(self) -> QColor:
        palette = appearance_of(self).palette
        return QColor(palette.gold_button_ink if self.shines else palette.ivory)

    def paint_body(self, painter: QPainter, face: QRectF) -> None:
        unit, radius, palette = self.unit, 11 * self.unit, appearance_of(self).palette
        colours = palette.gold_button if self.shines else palette.button
        hovered = self.underMouse() and not (self.dimmed or self.inactive)
        brightness = 88 if self.isDown() else (106 if self.shines else 122) if hovered else 100
        top, bottom, edge = (QColor(colour).lighter(brightness) for colour in colours)
        x, y, width, height = face.x() + 0.5, face.y() + 0.5, face.width() - 1, face.height() - 1
        fill(painter, rounded(x, y + unit, width, height - unit, radius), edge)
        body = rounded(x, y, width, height - 2.5 * unit, radius)
        fill(painter, body, blend(0, y, 0, y + height, top, bottom))
        stroke(painter, body, blend(0, y, 0, y + height, *palette.button_rim), 1)

    def paint_label(self, painter: QPainter, face: QRectF) -> None:
        look, unit = appearance_of(self), self.unit
        pixels = min(look.text_pixels(21), min(0.42 * look.text_scale, 0.54) * face.height())
        edge = min(7 * unit, 0.09 * face.width())
        room = face.adjusted(edge, 0, -edge, 0)
        # At the usual size, since a key's cap is worth more than the last of large text.
        needed = text_width(self.text(), typeface.font(min(pixels, 21 * unit), bold=True))
        is_tiny = needed * look.text_pixels(12) > room.width() * min(pixels, 21 * unit)
        if sign := self.sign or (self.spare_sign if is_tiny else None):
            size = min(look.text_pixels(20), max(20 * unit, min(face.width(), face.height()) / 2))
            paint_icon(painter, sign, face.center(), size, self.ink)
            return
        cap = self._keycap(face)
        has_room = face.width() > 140 * unit and needed + 24 * unit < cap.left()
        has_cap = self.key and look.shows_keys and has_room
        if has_cap and not self.note:
            self._paint_keycap(painter, cap)
            room.setRight(cap.left())
        if self.note or self.ticked:
            self.paint_advised(painter, room, min(pixels, 0.36 * face.height()))
        elif has_cap:
            room.setLeft(16 * unit)
            room.setRight(cap.left() - 6 * unit)
            write(painter, room, self.text(), pixels, self.ink, bold=True, align=LEFT)
        else:
            write_label(painter, room, self.text(), pixels, self.ink, bold=True)

    def paint_focus(self, painter: QPainter, face: QRectF) -> None:
        if self.selected:
            edge = 1.5 * self.unit
            width, height = face.width() - 2 * edge, face.height() - 2 * edge
            ring = rounded(edge, edge, width, height, 10 * self.unit)
            stroke(painter, ring, appearance_of(self).palette.focus, 2.5 * self.unit)

    def paint_advised(self, painter: QPainter, room: QRectF, pixels: float) -> None:
        """Paints the label with the coach's note, and a tick so that colour is not all."""
        lift = 0.5 * pixels if self.note else 0
        if self.note:
            ink = self.ink if self.shines else appearance_of(self).palette.gold_light
            write(painter, room.translated(0, 1.15 * lift), self.note, 0.8 * pixels, ink, bold=True)
        tick = self.ticked * pixels
        label = room.adjusted(tick, -lift, 0, -lift)
        width = write(painter, label, self.text(), pixels, self.ink, bold=True)
        if self.ticked:
            centre = label.center() - QPointF(width / 2 + 0.65 * tick, 0)
            paint_icon(painter, Icon.TICK, centre, 0.8 * tick, self.ink)

    def _keycap(self, face: QRectF) -> QRectF:
        look = appearance_of(self)
        side = min(look.text_pixels(24), 32 * look.unit)
        width = max(side, text_width(self.key, typeface.font(side / 2, bold=True)) + 13 * look.unit)
        corner = QPointF(face.right() - 12 * look.unit - width, face.center().y() - side / 2)
        return QRectF(corner, corner + QPointF(width, side))

    def _paint_keycap(self, painter: QPainter, cap: QRectF) -> None:
        outline = rounded(cap.x(), cap.y(), cap.width(), cap.height(), 6 * self.unit)
        stroke(painter, outline, faded(self.ink, 0.4), self.unit)
        write(painter, cap, self.key, cap.height() / 2, self.ink, bold=True)
