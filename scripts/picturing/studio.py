"""The real window, offscreen, and the saving of pictures of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QMargins, QThread
from PySide6.QtGui import QImageWriter
from PySide6.QtWidgets import QApplication

from openjack.app.app import App
from openjack.app.folders import data_folder
from openjack.app.settings_file import SettingsFile
from openjack.cli.flags import parse_flags
from openjack.session.commands import Command
from openjack.session.settings import Preference, Settings

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
_SIZE = 1280, 720
_AROUND_A_PANEL = QMargins(3, 3, 3, 3)
_QUALITY = 82
# Nothing is left to the system, so that every machine makes the same pictures.
_PLAIN = Settings(text_size=100, high_contrast=Preference.OFF, reduced_motion=Preference.OFF)


@contextmanager
def opened(folder: Path, *flags: str, language: str = "en", **options: Any) -> Iterator[App]:
    """The game on this data folder, with these flags and options, and no screen open."""
    data = data_folder(folder)
    SettingsFile(data.current.settings).save(replace(_PLAIN, **options))
    app = App(parse_flags(["--data-dir", str(folder), "--language", language, *flags]), data)
    try:
        app.show()
        app.window.showNormal()
        if app.lockdown:
            app.lockdown.lift()  # Or it would go back to the size of the offscreen display.
        app.window.resize(*_SIZE)
        app.screens.clear()
        settle(app)
        yield app
    finally:
        app.close()


def settle(app: App) -> None:
    """Waits for the coach and the simulator, and for what their answers change."""
    _breathe()
    while app.engine.worker.busy or app.engine.simulator.busy:
        QThread.msleep(1)
        _breathe()
    _breathe()


def play(app: App, *commands: Command) -> None:
    for command in commands:
        app.engine.handle(command)
        settle(app)
        app.stage.director.finish()
    settle(app)


def save(app: App, name: str) -> None:
    """Saves the open screen's panel, or else the whole window."""
    settle(app)
    image = app.window.grab().toImage()
    if screen := app.screens.top:
        image = image.copy((screen.body.geometry() + _AROUND_A_PANEL) & image.rect())
    writer = QImageWriter(str(PICTURES / f"{name}.jpg"))
    writer.setQuality(_QUALITY)
    writer.setOptimizedWrite(True)
    if not writer.write(image):
        raise OSError(f"{writer.fileName()}: {writer.errorString()}")


def _breathe() -> None:
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
