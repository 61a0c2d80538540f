"""What every screen has: a panel over the dimmed table, a heading and a way back."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from openjack.layout.frame import TOUCH_TARGET, Frame
from openjack.scene import theme
from openjack.scene.art.drawing import blend, faded, fill, rounded, stroke
from openjack.scene.art.text import write
from openjack.scene.geometry import qrect
from openjack.scene.pictures import smooth_painter
from openjack.text.catalogue import tr
from openjack.widgets.button import Button


class Direction(Enum):
    UP = Qt.Key.Key_Up
    DOWN = Qt.Key.Key_Down
    LEFT = Qt.Key.Key_Left
    RIGHT = Qt.Key.Key_Right


_DIRECTIONS = {direction.value.value: direction for direction in Direction}


class _NoToolTip(QObject):
    """An event filter that keeps a widget's tool tip from showing."""

    def eventFilter(self, widget: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.ToolTip


class Screen(QDialog):
    """Subclasses say how large their body would like to be, and then fill what it gets."""

    takes_swipes = False
    wants = Signal(object)  # Another Screen, to be shown over this one.
    said = Signal(str)  # For the screen reader.

    def __init__(self, stage: QWidget, heading: str, *, back: bool = True) -> None:
        super().__init__(stage)
        # A window of its own would not be in a recording, nor stay over a full screen.
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setAccessibleName(heading)
        self.stage, self.heading = stage, heading
        self.unit = 1.0
        self.panel = self.header = QRect()
        self.back = Button(self, tr("Back")) if back else None
        if self.back:
            self.back.clicked.connect(self.reject)
        self._frame: Frame | None = None
        self._buddy: QWidget | None = None

    def describe(self, text: str) -> None:
        """Sets what a screen reader says after the heading, in place of the screen's labels."""
        # Qt falls back on the tool tip. A description would be said twice by Orca: on entering
        # the screen, and as a change.
        self.setToolTip(text)
        self.installEventFilter(_NoToolTip(self))
        # Not the screen itself: PySide hangs if a label's buddy is its ancestor.
        self._buddy = QWidget(self)
        self._buddy.hide()

    @property
    def is_working(self) -> bool:
        """Whether leaving it would cancel something."""
        return False

    def refresh(self) -> None:
        """Shows afresh whatever may have changed: the settings, the grades, a recording."""

    def body_size(self, room: QSize) -> QSize:
        return room

    def fill_body(self, body: QRect) -> None:
        raise NotImplementedError

    def header_height(self, room: QSize) -> int:
        return self.scaled(TOUCH_TARGET)

    def focus_first(self) -> None:
        if self.back:
            self.back.setFocus()

    def go(self, direction: Direction) -> None:
        """An arrow key, or a swipe on a screen that takes them."""
        self.focusNextPrevChild(direction in (Direction.DOWN, Direction.RIGHT))

    def scaled(self, pixels: float) -> int:
        return round(pixels * self.unit)

    def share_row(self, buttons: Sequence[QWidget], row: QRect) -> None:
        gap = self.scaled(10)
        across = (row.width() + gap) // len(buttons)
        for place, button in enumerate(buttons):
            button.setGeometry(row.left() + place * across, row.top(), across - gap, row.height())

    def lay_out(self, frame: Frame | None = None) -> None:
        """With no frame, again in the last one."""
        self._frame = frame = frame or self._frame
        if frame is None:
            return
        self.unit = frame.unit
        self.setGeometry(qrect(frame.whole))
        roomy = min(self.width(), self.height()) >= 560
        margin, padding, gap = map(self.scaled, (14, 20, 12) if roomy else (3, 7, 4))
        room = self.size() - QSize(2, 2) * (margin + padding)
        above = self.header_height(room) + gap
        body = self.body_size(room - QSize(0, above)).boundedTo(room - QSize(0, above))
        self.panel = QRect(0, 0, body.width() + 2 * padding, body.height() + above + 2 * padding)
        self.panel.moveCenter(self.rect().center())
        inside = self.panel.adjusted(padding, padding, -padding, -padding)
        self.header = QRect(inside.topLeft(), QSize(inside.width(), above - gap))
        if self.back:
            self.back.setGeometry(QRect(inside.topLeft(), QSize(self.scaled(76), above - gap)))
        self._attach_labels()
        self.fill_body(inside.adjusted(0, above, 0, 0))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := _DIRECTIONS.get(event.key()):
            self.go(direction)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        panel = QRectF(self.panel)
        plate = rounded(panel.x(), panel.y(), panel.width(), panel.height(), 18 * self.unit)
        with smooth_painter(self) as painter:
            painter.fillRect(event.rect(), faded(theme.NIGHT, 0.62))
            fill(painter, plate, blend(0, panel.top(), 0, panel.bottom(), "#163026", theme.NIGHT))
            rim = (faded(theme.GOLD, 0.85), faded(theme.GOLD_DARK, 0.35))
            stroke(painter, plate, blend(0, panel.top(), 0, panel.bottom(), *rim), 1.4 * self.unit)
            self.paint_header(painter, QRectF(self.header))

    def paint_header(self, painter: QPainter, header: QRectF) -> None:
        side = self.back.width() + self.scaled(8) if self.back else 0
        room = header.adjusted(side, 0, -side, 0)
        write(painter, room, self.heading, 26 * self.unit, theme.GOLD, bold=True)

    def _attach_labels(self) -> None:
        """Older Orcas read out every label that belongs to nothing, instead of the description."""
        if self._buddy:
            for label in self.findChildren(QLabel):
                # With a buddy, an ampersand in a path would turn into a shortcut.
                if "&" not in label.text():
                    label.setBuddy(self._buddy)
