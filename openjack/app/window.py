"""The one window: its size, full screen, and the input that no widget in it has taken."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from openjack.app.gestures import Gestures
from openjack.app.keys import UnmarkedRepeats, command_of
from openjack.dialogs.screen import Direction
from openjack.dialogs.stack import ScreenStack
from openjack.layout.frame import SMALLEST_SIZES, is_large_enough
from openjack.model.table_state import TableState
from openjack.scene.art.emblem import window_icon
from openjack.session.commands import StepBet
from openjack.widgets.appearance import Appearance
from openjack.widgets.button import Button
from openjack.widgets.keyboard import Key, Shortcut, key_of, shortcut_of
from openjack.widgets.signs import RecordingMark
from openjack.widgets.stage import Stage

_FIRST_SIZE = QSize(1280, 720)
_WHEEL_NOTCH = 120


class Window(QWidget):
    """The top-level widget, which holds the stage and turns keys and gestures into signals."""

    commanded = Signal(object)  # Command
    menu_wanted = Signal()
    spoken_table_wanted = Signal()
    record_toggled = Signal()
    about_wanted = Signal()
    options_wanted = Signal()

    def __init__(self, state: TableState) -> None:
        super().__init__()
        self.setWindowTitle("openjack")
        self.setMinimumSize(*map(min, *SMALLEST_SIZES))
        # By this a Linux desktop matches the window with its menu entry.
        QGuiApplication.setDesktopFileName("openjack")
        # Unless its user has asked for more, macOS gives Tab to text boxes and lists alone.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.stage = Stage(state, self)
        self.stage.table.painted.connect(self._want_icon, Qt.ConnectionType.SingleShotConnection)
        self.screens = ScreenStack(self.stage)
        self.mark = RecordingMark(self)
        self._gestures = Gestures(self)
        self._repeats = UnmarkedRepeats(self)
        self.wake_filter: QObject | None = None
        self.may_close: Callable[[], bool] = lambda: True
        self.place_stage: Callable[[], object] = lambda: self.stage.resize(self.size())
        self._wheel = 0
        self._selected_before_touch: QWidget | None = None
        self.stage.laid_out.connect(self._follow_stage)
        self.stage.menu_wanted.connect(self.menu_wanted)
        self.stage.commanded.connect(self.commanded)
        self._gestures.began.connect(self._note_selection)
        self._gestures.swiped.connect(self._swipe)
        self._gestures.two_fingers_down.connect(self._abandon_presses)
        self._gestures.two_fingers_tapped.connect(self._ask_for_menu)

    @property
    def appearance(self) -> Appearance:
        """The stage's appearance, for every widget in the window."""
        return self.stage.appearance

    def place(self, geometry: QByteArray) -> None:
        """Puts it where it was last, or else centred at a size that fits the screen."""
        if not self.restoreGeometry(geometry):
            room = self.screen().availableGeometry()
            # Leaves space for the system's frame around it.
            self.resize(_FIRST_SIZE.boundedTo(room.size() - QSize(16, 48)))
            self.move(room.center() - self.rect().center())

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def perform(self, shortcut: Shortcut) -> None:
        match shortcut:
            case Shortcut.ABOUT:
                self.about_wanted.emit()
            case Shortcut.OPTIONS:
                self.options_wanted.emit()
            case Shortcut.RECORD:
                self.record_toggled.emit()
            case Shortcut.FULL_SCREEN:
                self.toggle_full_screen()
            case Shortcut.MINIMISE:
                self.showMinimized()
            case Shortcut.CLOSE | Shortcut.QUIT | Shortcut.END_KIOSK:
                self.close()

    def showEvent(self, event: QShowEvent) -> None:
        # The last to be installed is the first to see an event.
        for each in filter(None, (self._gestures, self.wake_filter, self._repeats)):
            self.windowHandle().installEventFilter(each)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A tiling window manager gives what size it likes. If Qt were asked for more, it would
        # lay the window out as though it had got it.
        if is_large_enough(self.width(), self.height()):
            # Either smallest size will do, so the least height depends on the width.
            (narrow, tall), (wide, low) = SMALLEST_SIZES
            least_width = narrow if self.height() >= tall else wide
            self.setMinimumSize(least_width, low if self.width() >= wide else tall)
        self.place_stage()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and self._take_key(event):
            return
        if not self.screens.top and (command := command_of(event)):
            self.commanded.emit(command)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad sends a notch in many small parts.
        self._wheel += event.angleDelta().y()
        if steps := int(self._wheel / _WHEEL_NOTCH):
            self._wheel -= steps * _WHEEL_NOTCH
            self.commanded.emit(StepBet(steps))

    def _take_key(self, event: QKeyEvent) -> bool:
        key = key_of(event)
        if shortcut := shortcut_of(event):
            self.perform(shortcut)
        elif key == Key.Key_Escape and self.screens.top:
            self.screens.top.reject()
        elif key == Key.Key_Escape:
            self.menu_wanted.emit()
        elif key == Key.Key_T and not self.screens.top:
            self.spoken_table_wanted.emit()
        else:
            return False
        return True

    def _follow_stage(self) -> None:
        self.mark.lay_out(self.stage.frame)
        self._gestures.unit = self.stage.frame.unit

    def _want_icon(self) -> None:
        """Has the icon drawn after the first frame, which should not wait for it."""
        QTimer.singleShot(0, self, lambda: self.setWindowIcon(window_icon()))

    def _ask_for_menu(self) -> None:
        if not self.screens.top:
            self.menu_wanted.emit()

    def _note_selection(self) -> None:
        self._selected_before_touch = self.focusWidget()

    def _swipe(self, direction: Direction) -> None:
        screen = self.screens.top
        if screen and screen.takes_swipes:
            self._abandon_presses()
            # Landing on a row selected it, but a swipe moves on from the earlier selection.
            earlier = self._selected_before_touch
            vertical = direction in (Direction.UP, Direction.DOWN)
            if vertical and earlier and earlier in screen.findChildren(Button):
                earlier.setFocus()
            screen.go(direction)

    def _abandon_presses(self) -> None:
        for button in self.findChildren(Button):
            if button.isDown():
                button.abandon_press()
