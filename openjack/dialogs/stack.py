"""Opens and closes screens."""

from PySide6 import QtGui  # QAccessible is slow to build, so it is looked up at its first use.
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from openjack.dialogs.screen import Screen
from openjack.widgets.stage import Stage

_LINGER_MS = 3000


class ScreenStack(QObject):
    """The screens that are open, of which only the last shows."""

    emptied = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        # Each with the widget that had the focus when it was opened.
        self._open: list[tuple[Screen, QWidget | None]] = []
        self._aside = False
        self._focused: QWidget | None = None
        # At launch the menu opens before the stage has a size to lay it out in.
        self._has_size = stage.isVisible()
        stage.laid_out.connect(self._lay_out)

    @property
    def top(self) -> Screen | None:
        return self._open[-1][0] if self._open and not self._aside else None

    def push(self, screen: Screen) -> None:
        below = self.top
        self._open.append((screen, below.focusWidget() if below else None))
        screen.finished.connect(self._pop)
        screen.screen_requested.connect(self.push)
        screen.is_open = True
        self._show_top()
        screen.focus_first()
        if below:
            below.hide()
        self._stage.set_covered(True)

    def refresh(self) -> None:
        """Has every open screen show afresh whatever may have changed."""
        for screen, _ in self._open:
            screen.refresh()

    def set_aside(self) -> None:
        """Uncovers the table, and keeps the screens as they are for `bring_back`."""
        if top := self.top:
            self._aside, self._focused = True, top.focusWidget()
            self._stage.set_covered(False)
            top.hide()

    def bring_back(self) -> None:
        if self._aside:
            self._aside = False
            self._return_to(self._focused)
            self._stage.set_covered(True)

    def clear(self) -> None:
        self.bring_back()
        # One that is working may stay until its work has stopped.
        while top := self.top:
            top.reject()
            if self.top is top:
                break

    def replace_all(self, screen: Screen) -> None:
        """Shows this screen in place of all that are open, which do not hear that they close."""
        old, self._open, self._aside = self._open, [], False
        self.push(screen)
        for each, _ in old:
            each.hide()
            self._discard(each)

    def _pop(self) -> None:
        screen, focused = self._open.pop()
        self._discard(screen)
        if self.top:
            self._return_to(focused)
        else:
            self._stage.set_covered(False)
            self.emptied.emit()

    def _discard(self, screen: Screen) -> None:
        """Deletes a closed screen, once a screen reader has had time to ask about its going."""
        screen.is_open = False
        if QtGui.QAccessible.isActive():
            QTimer.singleShot(_LINGER_MS, screen, screen.deleteLater)
        else:
            screen.deleteLater()

    def _return_to(self, focused: QWidget | None) -> None:
        assert self.top
        self._show_top()
        self.top.focus_again(focused)

    def _show_top(self) -> None:
        assert self.top
        if self._has_size:
            self.top.lay_out()
        self.top.show()
        self.top.raise_()
        self._stage.notice.raise_()

    def _lay_out(self) -> None:
        self._has_size = True
        if self.top:
            self.top.lay_out()
