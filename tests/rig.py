"""The real program in a test: its window, a hand to drive it, and a clock that the test turns."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest

from openjack.app import App
from openjack.flags import parse_flags
from openjack.preferences import Preferences
from openjack.scene.widgets.button import Button
from openjack.settings import SettingsFile

FRAME_MS = 16


class Rig:
    def __init__(self, folder, *arguments, size=(1280, 720), **options):
        file = SettingsFile(folder / "settings.ini")
        settings = file.load()
        for option, value in options.items():
            settings = settings.changed(option, value)
        file.save(settings)
        self.app = App(parse_flags(["--data-dir", str(folder), *arguments]), Preferences(file))
        self.window, self.stage = self.app.window, self.app.window.stage
        self.director = self.stage.director
        self.director.stepped = True
        self.heard = []
        self.app.announcer.announced.connect(self.heard.append)
        self.app.show()
        self.resize(*size)
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    @property
    def game(self):
        return self.app.seat.sitting.engine.game

    @property
    def screen(self):
        return self.window.screens.top

    def resize(self, width, height):
        self.window.setMinimumSize(0, 0)
        self.window.resize(width, height)
        self.breathe()

    def breathe(self):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def rest(self):
        self.director.finish()
        self.breathe()

    def frames(self):
        """Steps a frame at a time until nothing moves."""
        while self.director.moving:
            self.director.advance(FRAME_MS)
            yield

    def key(self, name, modifiers=Qt.KeyboardModifier.NoModifier):
        """Through the QWindow, as the platform would send it."""
        QTest.keyClick(self.window.windowHandle(), getattr(Qt.Key, f"Key_{name}"), modifiers)
        self.breathe()

    def press(self, *names):
        """Each key in turn, once the cards have landed."""
        for name in names:
            self.key(name)
            self.rest()

    def button(self, text):
        """The one visible button whose text begins so."""
        shown = (b for b in (self.screen or self.stage).findChildren(Button) if b.isVisible())
        (found,) = (button for button in shown if button.text().startswith(text))
        return found

    def centre(self, widget):
        return widget.mapTo(self.window, widget.rect().center())

    def click(self, text):
        """Well after any earlier click, so that the two are no double-click."""
        left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QTest.mouseClick(self.window.windowHandle(), left, plain, self.centre(self.button(text)))
        self.breathe()

    def close(self):
        if self.app:
            self.app.close()
            self.window.deleteLater()
            self.app = None
            self.breathe()
