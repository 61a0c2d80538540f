"""The real game, running in this process on a data folder of its own."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer, SignalInstance
from PySide6.QtGui import QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from openjack.app.app import App
from openjack.app.application import Application
from openjack.app.settings_file import SettingsFile
from openjack.cli.flags import parse_flags
from openjack.cli.profiles import folder_of
from openjack.dialogs.progress import TaskScreen
from openjack.session.venue import Venue
from openjack.session.venue_file import VenueFile
from openjack.text.catalogue import tr
from openjack.widgets.button import Button

_PATIENCE_MS = 10_000


def start_qt() -> None:
    if not QApplication.instance():
        Application()


@contextmanager
def running_app(
    *arguments: str,
    size: tuple[int, int] = (1280, 720),
    venue: Venue | None = None,
    **options: object,
) -> Iterator[App]:
    """At its menu, just painted. `arguments` are flags, and `options` are settings."""
    start_qt()
    with TemporaryDirectory() as folder:
        file = SettingsFile(Path(folder) / "settings.ini")
        for option, value in options.items():
            file.save(file.load().changed(option, value))
        if venue:
            VenueFile(Path(folder)).save(venue)
        flags = parse_flags(["--data-dir", folder, *arguments])
        with (
            patch("openjack.app.app.videos_folder", lambda: Path(folder) / "Videos"),
            patch("openjack.app.app.documents_folder", lambda: Path(folder) / "Documents"),
        ):
            app = App(flags, folder_of(flags))
        try:
            app.show()
            app.window.setGeometry(0, 0, *size)
            app.window.activateWindow()
            wait_for(app.stage.table.painted)
            yield app
        finally:
            app.close()


def press(app: App, key: str) -> None:
    """Through the QWindow, as the platform would send it."""
    QTest.keyClick(app.window.windowHandle(), getattr(Qt.Key, f"Key_{key}"))


def choose(app: App, *labels: str) -> None:
    """Presses the open screen's buttons of these English names in turn, if they are there."""
    for label in labels:
        shown = app.screens.top.findChildren(Button) if app.screens.top else []
        names = tr(label), tr(label, "table")
        found = (each for each in shown if each.isVisible() and each.text().startswith(names))
        if button := next(found, None):
            button.click()
            breathe()


@cache
def _touch_screen() -> QPointingDevice:
    return QTest.createTouchDevice()


def touch(app: App, phase: str, fingers: Iterable[QPoint]) -> None:
    """`phase` is "press", "move" or "release"."""
    handle = app.window.windowHandle()
    sequence = QTest.touchEvent(handle, _touch_screen(), False)
    for finger, place in enumerate(fingers):
        getattr(sequence, phase)(finger, place, handle)
    sequence.commit()


def ms_to_open(app: App, open_screen: Callable[[], None]) -> float:
    """Until it is painted. The screen is then closed."""
    began = time.perf_counter()
    open_screen()
    app.stage.repaint()
    ms = 1000 * (time.perf_counter() - began)
    assert app.screens.top
    app.screens.top.reject()
    return ms


def breathe() -> None:
    """One turn of the event loop."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_for_coach(app: App) -> None:
    # Not by WaitForMoreEvents, which on Windows goes on waiting after the last answer.
    while app.engine.worker.busy:
        wait(1)


def wait_for_tasks(app: App) -> None:
    while app.sessions.play.store.rebuild_is_due or any(
        screen.task for screen in app.stage.findChildren(TaskScreen)
    ):
        wait(1)
    breathe()


def fire_timer(app: App) -> bool:
    """Sets off the sessions' one running timer, if there is one, without waiting for it."""
    timers = [timer for timer in app.engine.findChildren(QTimer) if timer.isActive()]
    for timer in timers:
        timer.stop()
        timer.timeout.emit()
    return bool(timers)


def walk_away(app: App) -> None:
    """Lets all of a kiosk visitor's time run out."""
    while fire_timer(app):
        pass


def wait(ms: int) -> None:
    """In a real event loop: `QTest.qWait` polls, which costs CPU time and delays frames."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop, loop.quit)
    loop.exec()


def wait_for(signal: SignalInstance) -> None:
    loop = QEventLoop()
    signal.connect(loop.quit)
    QTimer.singleShot(_PATIENCE_MS, loop, lambda: loop.exit(1))
    if loop.exec():
        raise TimeoutError(f"{signal} did not come")
