"""The base of every screen: a panel over the dimmed table, with a heading and a way back."""

import math
from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QDialog,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from openjack.scene.art.drawing import faded
from openjack.scene.pictures import qrect
from openjack.text.catalogue import tr
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.button import Button
from openjack.widgets.containers import height_at
from openjack.widgets.labels import Label
from openjack.widgets.panel import Header, Panel
from openjack.widgets.stage import Stage


class Direction(Enum):
    """The way that an arrow key or a swipe points."""

    UP = Qt.Key.Key_Up
    DOWN = Qt.Key.Key_Down
    LEFT = Qt.Key.Key_Left
    RIGHT = Qt.Key.Key_Right


_LOW = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
# The least height of a part that scrolls, at the usual size of text: a row of two lines, and more.
_LEAST_SCROLLED = 62
_DIRECTIONS = {direction.value.value: direction for direction in Direction}


class _NoToolTip(QObject):
    """An event filter that keeps a widget's tool tip from showing."""

    def eventFilter(self, widget: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.ToolTip


class Screen(QDialog):
    """A dialog inside the window. A subclass adds its parts to `body`, in reading order.

    The panel is as tall as they need, and `body_width` wide if the window has room.
    """

    body_width = 420
    header_type = Header
    panel_place = Qt.AlignmentFlag.AlignCenter
    takes_swipes = False
    screen_requested = Signal(object)  # Another Screen, to be shown over this one.

    def __init__(self, stage: Stage, heading: str, *, back: bool = True) -> None:
        super().__init__(stage)
        # A window of its own would not be in a recording, nor stay over a full screen.
        self.setWindowFlags(Qt.WindowType.Widget)
        self.move(0, 0)
        self.setAccessibleName(heading)
        self.stage, self.heading = stage, heading
        self.is_open, self.text_scale = False, math.inf
        self.header = self.header_type(heading)
        self.body = Panel(self.header)
        self._box = QVBoxLayout(self)
        self._box.addWidget(self.body, 0, self.panel_place)
        self.back = Button(self, tr("Back")) if back else None
        if self.back:
            # PySide keeps a string for good each time that one of Qt's own slots is connected.
            self.back.clicked.connect(lambda: self.reject())
            self.header.add(self.back, left=True)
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

    def say(self, text: str) -> None:
        """Tells the screen reader, unless the screen has been closed."""
        if self.is_open and text:
            self.stage.said.emit(text)

    def show_refusal(self, note: Label, reason: str, focus: Callable[[], None]) -> None:
        """Shows and says why what was typed is refused. `focus` goes back to the field at fault."""
        note.set_ink("warning")
        note.setText(reason)
        self.lay_out()
        focus()
        self.say(reason)

    @property
    def is_working(self) -> bool:
        """Whether leaving it would cancel something."""
        return False

    def refresh(self) -> None:
        """Shows afresh whatever may have changed: the settings, the grades, a recording."""

    def focus_first(self) -> None:
        if self.back:
            self.back.setFocus()

    def focus_again(self, earlier: QWidget | None) -> None:
        """Hears that it is uncovered, and what had the focus when it was covered."""
        if earlier and earlier.isVisibleTo(self):
            earlier.setFocus()
        else:
            self.focus_first()

    def go(self, direction: Direction) -> None:
        """Handles an arrow key, or a swipe on a screen that takes them."""
        self.focusNextPrevChild(direction in (Direction.DOWN, Direction.RIGHT))

    def lay_out(self) -> None:
        """Fits the screen to the stage. Call it after changing its parts or their size.

        Large text is made smaller only if what cannot scroll would leave no room for the rest.
        """
        self.text_scale = appearance_of(self.stage).text_scale
        while not self._fit(appearance_of(self)) and self.text_scale > 1:
            self.text_scale = max(1, self.text_scale - 0.125)
        # Now, so that a click that is already on its way finds the parts in their new places.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._attach_labels()

    def arrange(self, look: Appearance, room: QSize) -> None:
        """Chooses the body's shape. A screen with several tries each with `fit_body`."""
        self.fit_body(look, room, look.text_pixels(self.body_width))

    def fit_body(self, look: Appearance, room: QSize, width: float) -> bool:
        """Fits the parts to this width, or the room's. Returns whether they need no scrolling."""
        width, padding = min(round(width), room.width()), 2 * self.body.contentsMargins().left()
        self.body.fit(look, width)
        self.body.setFixedWidth(width + padding)
        self.body.updateGeometry()
        return height_at(self.body, width + padding) <= room.height() + padding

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
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), faded(appearance_of(self).palette.night, 0.62))

    def _fit(self, look: Appearance) -> bool:
        """Returns whether it has room for what cannot scroll, and for a fair part of what can."""
        size = qrect(self.stage.frame.whole).size()
        roomy = min(size.width(), size.height()) >= 560
        margin, padding = map(look.scaled, (13, 21) if roomy else (2, 8))
        self.body.gap = 10 if roomy else 4
        self._box.setAlignment(self.body, _LOW if look.keeps_low else self.panel_place)
        self._box.setContentsMargins(margin, margin, margin, margin)
        self.body.setContentsMargins(padding, padding, padding, padding)
        self.arrange(look, size - QSize(2, 2) * (margin + padding))
        self.resize(size)
        if look.text_scale == 1:
            return True
        hidden = height_at(self.body, self.body.width()) - (size.height() - 2 * margin)
        areas = (each for each in self.findChildren(QAbstractScrollArea) if each.isVisibleTo(self))
        tallest = max((area.sizeHint().height() for area in areas), default=0)
        return hidden <= max(0, tallest - look.text_pixels(_LEAST_SCROLLED))

    def _attach_labels(self) -> None:
        """Gives each label a buddy: older Orcas read out those without, not the description."""
        if self._buddy:
            for label in self.findChildren(QLabel):
                # With a buddy, an ampersand in a path would turn into a shortcut.
                if "&" not in label.text():
                    label.setBuddy(self._buddy)
