"""The menus at the top of the screen on macOS."""

from functools import partial

from PySide6.QtCore import QKeyCombination, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from openjack.text.catalogue import tr
from openjack.widgets.keyboard import MACOS_SHORTCUTS, Key, Shortcut

_Role = QAction.MenuRole
# Qt moves these into the application menu.
_ROLES = {
    Shortcut.ABOUT: _Role.AboutRole,
    Shortcut.OPTIONS: _Role.PreferencesRole,
    Shortcut.QUIT: _Role.QuitRole,
}


class MenuBar(QMenuBar):
    """The menu bar. It has no parent, which makes it the whole application's."""

    chosen = Signal(object)  # Shortcut

    def __init__(self) -> None:
        super().__init__()
        self.retranslate()

    def retranslate(self) -> None:
        for old in self.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.deleteLater()
        self.clear()
        game = {
            Shortcut.ABOUT: tr("About openjack"),
            Shortcut.OPTIONS: tr("Settings…"),
            Shortcut.QUIT: tr("Quit openjack"),
            Shortcut.RECORD: tr("Start or Stop Recording"),
        }
        window = {
            Shortcut.MINIMISE: tr("Minimize"),
            Shortcut.FULL_SCREEN: tr("Full Screen"),
            Shortcut.CLOSE: tr("Close"),
        }
        usual_keys = {
            shortcut: QKeyCombination(held, Key(key))
            for (held, key), shortcut in MACOS_SHORTCUTS.items()
        }
        for title, items in ((tr("Game"), game), (tr("Window"), window)):
            menu = self.addMenu(title)
            for shortcut, text in items.items():
                item = menu.addAction(text)
                item.setMenuRole(_ROLES.get(shortcut, _Role.NoRole))
                item.setAutoRepeat(False)
                if shortcut in usual_keys:
                    item.setShortcut(QKeySequence(usual_keys[shortcut]))
                item.triggered.connect(partial(self._choose, shortcut))

    def _choose(self, shortcut: Shortcut) -> None:
        self.chosen.emit(shortcut)
