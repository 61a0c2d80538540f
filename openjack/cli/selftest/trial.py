"""The real game in a folder of its own, for the self-test to press its keys."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from openjack.app.app import App
from openjack.app.folders import data_folder
from openjack.app.process import Interrupts
from openjack.app.settings_file import SettingsFile
from openjack.cli.flags import parse_flags
from openjack.model.table_state import TableState
from openjack.session.settings import Preference, Settings
from openjack.translations import ENGLISH

_PATIENCE_SECONDS = 90
_GLANCE_MS = 10


class Fault(Exception):
    """What a check found wrong."""


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Fault(otherwise)


class Trial:
    """One check's own copy of the game. Any error in it is raised from the check."""

    def __init__(self, folder: Path, interrupts: Interrupts) -> None:
        self.folder = folder
        self.errors: list[BaseException] = []
        self.sound_is_ready = False
        self._interrupts = interrupts
        self._app: App | None = None

    def __enter__(self) -> Self:
        self.folder.mkdir()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
        self._raise_any_error()

    @property
    def app(self) -> App:
        assert self._app
        return self._app

    @property
    def state(self) -> TableState:
        return self.app.stage.director.state

    def open(self, *arguments: str) -> None:
        """Starts the game, and returns once its menu is painted."""
        flags = parse_flags(["--data-dir", str(self.folder), *arguments])
        folder = data_folder(self.folder)
        SettingsFile(folder.current.settings).save(
            Settings(sound=False, language=ENGLISH, high_contrast=Preference.OFF)
        )
        self._app = app = App(flags, folder)
        painted: list[bool] = []
        app.stage.table.painted.connect(lambda: painted.append(True))
        app.sound.player.loaded.connect(lambda: setattr(self, "sound_is_ready", True))
        app.show()
        self.wait_until(lambda: painted, "the window was never painted")

    def close(self) -> None:
        app, self._app = self._app, None
        if app:
            app.close()
            app.window.deleteLater()
            app.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, *keys: Qt.Key, hurry: bool = True) -> None:
        """Presses each key in turn, once the cards have landed."""
        window = self.app.window
        for key in keys:
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
                QCoreApplication.sendEvent(window.windowHandle(), event)
            if hurry:
                window.stage.director.finish()
            self.wait_until(lambda: not window.stage.director.busy, "the cards never landed")

    def wait_until(self, condition: Callable[[], object], otherwise: str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            loop = QEventLoop()
            QTimer.singleShot(_GLANCE_MS, loop.quit)
            loop.exec()
            self._raise_any_error()
            if condition():
                return
            expect(time.monotonic() < deadline and not self._interrupts.came, otherwise)

    def _raise_any_error(self) -> None:
        if self.errors:
            raise self.errors[0]
