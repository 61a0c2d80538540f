"""Hands sentences to the system's screen reader."""

import sys
from collections import deque

from PySide6 import QtGui  # QAccessible is slow to build, so it is looked up at its first use.
from PySide6.QtCore import QDeadlineTimer, QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from openjack.text.spoken import sentence
from openjack.widgets.button import Button
from openjack.widgets.timers import one_shot_timer

# Orca ignores announcements before 45.2, but old and new say the focused widget's new description.
ANNOUNCES = sys.platform in ("win32", "darwin")
# What comes while a reader takes in a new focus, or its new name, may be dropped or said twice.
SETTLING_MS = 1000
_MOST_WAITING = 4


class Speech(QObject):
    """Gathers sentences and passes them on together, once the window has a settled focus."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._focus: QWidget | None = None
        self._name = ""
        self._settling = QDeadlineTimer(0)
        self._timer = one_shot_timer(self, self._speak)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._settle)

    def say(self, text: str) -> None:
        self._waiting.append(text)
        self._timer.start(0)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        """Drops what is waiting at a key press, just as that cuts short what is being said."""
        if event.type() == QEvent.Type.KeyPress:
            self._waiting.clear()
            window.removeEventFilter(self)
        return False

    def _settle(self) -> None:
        self._settling.setRemainingTime(SETTLING_MS)
        # Not at once: the reader has yet to be told that the focus has moved.
        self._timer.start(0)

    def _speak(self) -> None:
        focus = self._window.focusWidget() if self._window.isActiveWindow() else None
        name = focus.text() if isinstance(focus, Button) else ""
        if focus is not self._focus:
            self._restore_description()
        elif name != self._name:
            self._settle()
        self._focus, self._name = focus, name
        if not (focus and self._waiting):
            return
        if QtGui.QAccessible.isActive() and not self._settling.hasExpired():
            self._window.windowHandle().installEventFilter(self)
            self._timer.start(self._settling.remainingTime())
            return
        self._window.windowHandle().removeEventFilter(self)
        text = " ".join(map(sentence, self._waiting))
        self._waiting.clear()
        if ANNOUNCES:
            QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(focus, text))
        else:
            # Only a change is said, so a repeat differs by a space.
            focus.setAccessibleDescription(text + " " * (text == focus.accessibleDescription()))

    def _restore_description(self) -> None:
        left = self._focus
        if left and isValid(left):
            left.setAccessibleDescription(left.description if isinstance(left, Button) else "")
