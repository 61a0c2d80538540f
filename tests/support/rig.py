"""The real program in a test: its window, ways to drive it, and a clock that the test turns."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from openjack.app.app import App
from openjack.app.settings_file import SettingsFile
from openjack.cli.flags import parse_flags
from openjack.cli.profiles import folder_of
from openjack.widgets.button import Button
from tests.support.running import breathe, touch, wait, wait_for_coach, wait_for_tasks

FRAME_MS = 16
SMALL = (640, 360)


class Rig:
    def __init__(self, folder, *arguments, size=(1280, 720), **options):
        file = SettingsFile(folder / "settings.ini")
        for option, value in options.items():
            file.save(file.load().changed(option, value))
        flags = parse_flags(["--data-dir", str(folder), *arguments])
        self.app = app = App(flags, folder_of(flags))
        self.window, self.stage, self.engine = app.window, app.stage, app.engine
        self.settings, self.play, self.grader = app.settings, app.sessions.play, app.sessions.grader
        self.sound, self.recorder, self.kiosk_view = app.sound, app.recorder, app.kiosk_view
        self.director = self.stage.director
        self.director.stepped = True
        self.heard = []
        self.app.announcer.announced.connect(self.heard.append)
        self.app.show()
        if size:
            self.resize(*size)
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    @property
    def game(self):
        return self.play.game

    @property
    def store(self):
        return self.play.store

    @property
    def demonstrating(self):
        return self.engine.unattended.state.demonstrating

    @property
    def screen(self):
        return self.window.screens.top

    def resize(self, width, height):
        self.window.setMinimumSize(0, 0)
        self.window.resize(width, height)
        self.breathe()

    def breathe(self):
        breathe()

    def think(self):
        """Waits for the coach to answer all that it has been asked."""
        wait_for_coach(self.app)
        self.breathe()

    def simulate(self):
        """Waits for Plan's run to end."""
        while self.engine.simulator.busy:
            wait(5)
        self.think()

    def work(self):
        """Waits for any work on files, and for the work that follows from it."""
        self.breathe()
        wait_for_tasks(self.app)

    @property
    def notice(self):
        return "" if self.stage.notice.isHidden() else self.stage.notice.text()

    @property
    def message(self):
        """The text of the open screen, which has one."""
        self.breathe()
        return self.screen.text.text().replace("\N{ZERO WIDTH SPACE}", "")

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

    def arrow(self, row, side):
        """Where a row's right arrow is, or for -1 its left."""
        value = row._between_arrows(QRectF(row.rect())).toRect()
        x = value.right() if side > 0 else value.left()
        return row.mapTo(self.window, QPoint(x, value.center().y()))

    def click(self, text):
        """Well after any earlier click, so that the two are no double-click."""
        left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QTest.mouseClick(self.window.windowHandle(), left, plain, self.centre(self.button(text)))
        self.breathe()

    def touch(self, phase, *points):
        """Each point is a finger. `phase` is "press", "move" or "release"."""
        touch(self.app, phase, points)
        self.breathe()

    def tap_at(self, *points, quick=False):
        """A `quick` tap comes within the double-click interval of the last; no other does."""
        usual = QApplication.doubleClickInterval()
        QApplication.setDoubleClickInterval(10**9 if quick else 0)
        self.touch("press", *points)
        self.touch("release", *points)
        QApplication.setDoubleClickInterval(usual)

    def tap(self, text, quick=False):
        self.tap_at(self.centre(self.button(text)), quick=quick)

    def swipe(self, start, right, down):
        self.touch("press", start)
        for part in (0.25, 0.5, 0.75, 1):
            self.touch("move", start + QPoint(right, down) * part)
        self.touch("release", start + QPoint(right, down))

    def close(self):
        if self.app:
            self.app.close()
            self.window.deleteLater()
            self.app = None
            self.breathe()
