"""From checked flags to a running window, and to a clean end."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSocketNotifier, QTimer

from openjack.app.app import App
from openjack.app.application import Application
from openjack.app.errors import ErrorHandler
from openjack.app.folders import data_folder, game_path, settings_path, videos_folder
from openjack.app.process import Interrupts
from openjack.app.settings_file import SettingsFile
from openjack.cli.flags import Failure, Flags, UsageError
from openjack.model.cards import check_supply, parse_cards
from openjack.storage.lock import FolderLock, InUse
from openjack.storage.store import Store
from openjack.text.catalogue import tr

if TYPE_CHECKING:
    from openjack.recording.files import VideoFile

_SPLASH_MS = 2500


def run_game(flags: Flags, interrupts: Interrupts) -> int:
    if flags.data_dir:
        _make_data_folder(flags.data_dir)
    file = SettingsFile(settings_path(flags.data_dir))
    try:
        if flags.cards:
            check_supply(parse_cards(flags.cards), file.load().rules.decks)
    except ValueError as error:
        raise UsageError(f"argument --cards: {error}") from None
    require_display()
    lock = FolderLock(data_folder(flags.data_dir))
    if not (flags.kiosk or flags.demo or _is_ours(lock)):
        return _refuse_second_launch(data_folder(flags.data_dir), interrupts)
    try:
        return _run(flags, file, lock, interrupts)
    finally:
        lock.release()


def _is_ours(lock: FolderLock) -> bool:
    try:
        lock.take()
    except OSError as error:
        # With any other cause, the store tries again at each save, and tells the player.
        return not isinstance(error, InUse)
    return True


def _run(flags: Flags, file: SettingsFile, lock: FolderLock, interrupts: Interrupts) -> int:
    def open_store() -> Store | None:
        return Store(game_path(flags.data_dir), lock.take) if _is_ours(lock) else None

    video = _open_video(None if flags.record is True else flags.record) if flags.record else None
    qt = Application()
    app = App(flags, file, open_store)
    errors = ErrorHandler(data_folder(flags.data_dir) / "errors.log")
    errors.happened.connect(app.recover)
    sys.excepthook = errors.catch

    def close() -> None:
        sys.excepthook = sys.__excepthook__
        for line in app.close():
            print(line, flush=True)

    with ExitStack() as ending:
        ending.callback(close)
        # At log-off, Windows ends the process straight after this signal.
        qt.aboutToQuit.connect(ending.close)
        app.show(video)
        return _run_until_interrupted(qt, interrupts)


def require_display() -> None:
    # Qt would abort, with a misleading complaint about its plugins.
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise Failure("there is no display to open a window on")


def _run_until_interrupted(qt: Application, interrupts: Interrupts) -> int:
    wakeup_socket = QSocketNotifier(interrupts.wakeup_socket.fileno(), QSocketNotifier.Type.Read)
    wakeup_socket.activated.connect(lambda: qt.exit(0))
    return qt.exec()


def _refuse_second_launch(folder: Path, interrupts: Interrupts) -> int:
    from openjack.widgets.notice import Splash

    print(f"openjack: another openjack is already running on {folder}", file=sys.stderr, flush=True)
    qt = Application()
    splash = Splash(tr("openjack is already running"))
    splash.show()
    QTimer.singleShot(_SPLASH_MS, qt.quit)
    _run_until_interrupted(qt, interrupts)
    return 1


def _make_data_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise UsageError(f"cannot use {folder} as the data folder: {reason}") from None


def _open_video(wanted: Path | None) -> "VideoFile":
    from openjack.recording.files import VideoFile, dated_path

    try:
        file = VideoFile.numbered(wanted or dated_path(videos_folder()))
    except OSError as error:
        raise UsageError(f"cannot record to {error.filename}: {error.strerror}") from None
    # Now, so that the encoder is ready for the very first frame.
    import openjack.recording.mp4  # noqa: F401

    return file
