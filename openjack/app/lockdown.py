"""Keeps a kiosk's window open, over the whole screen, and with no idle pointer on it."""

import sys

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QScreen

from openjack.app.macos import is_logging_out
from openjack.app.window import Window
from openjack.widgets.keyboard import Shortcut, shortcut_of
from openjack.widgets.timers import one_shot_timer

_POINTER_MS = 3000
_RESTORE_MS = 100
# Some systems close windows only a while after they have said that the session is ending.
_SHUTDOWN_MS = 30_000


class Lockdown(QObject):
    """An event filter on a kiosk's window, which refuses every way out but one."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._may_close = QDeadlineTimer(0)
        self._pointer_hidden = False
        self._pointer = one_shot_timer(self, self._hide_pointer, _POINTER_MS)
        self._restore = one_shot_timer(self, self.fill_screen, _RESTORE_MS)
        window.installEventFilter(self)
        qt = QGuiApplication.instance()
        assert isinstance(qt, QGuiApplication)
        qt.commitDataRequest.connect(self._allow_closing_if_session_ends)
        qt.screenAdded.connect(self._watch)
        qt.screenRemoved.connect(self._restore_soon)
        for screen in qt.screens():
            screen.geometryChanged.connect(self._restore_soon)
        self._hide_pointer()

    def fill_screen(self) -> None:
        # The state alone does nothing where there is no window manager.
        self._window.setGeometry(self._window.screen().geometry())
        self._window.setWindowState(Qt.WindowState.WindowFullScreen)

    def show_pointer(self) -> None:
        self._pointer.start()
        if self._pointer_hidden:
            self._pointer_hidden = False
            QGuiApplication.restoreOverrideCursor()

    def end(self) -> None:
        self._allow_closing()
        self._window.close()

    def lift(self) -> None:
        self.show_pointer()
        self._pointer.stop()
        self._restore.stop()
        self._window.removeEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self._may_close.hasExpired():
            event.ignore()
            return True
        if event.type() == QEvent.Type.WindowStateChange:
            if self._window.windowState() != Qt.WindowState.WindowFullScreen:
                self._restore_soon()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._take(shortcut_of(event))
        return False

    def _take(self, shortcut: Shortcut | None) -> bool:
        """Swallows any shortcut. Only the one that ends the kiosk does anything."""
        if shortcut is Shortcut.END_KIOSK:
            self.end()
        return shortcut is not None

    def _allow_closing_if_session_ends(self) -> None:
        # On macOS, Qt says that it is ending at every quit, Command-Q's included.
        if sys.platform != "darwin" or is_logging_out():
            self._allow_closing()

    def _allow_closing(self) -> None:
        self._may_close.setRemainingTime(_SHUTDOWN_MS)

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._restore_soon)
        self._restore_soon()

    def _restore_soon(self) -> None:
        self._restore.start()

    def _hide_pointer(self) -> None:
        if not self._pointer_hidden:
            self._pointer_hidden = True
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BlankCursor)
