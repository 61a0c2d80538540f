"""From checked flags to a running window, and to a clean end."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from openjack.app import App
from openjack.flags import Flags, UsageError
from openjack.folders import settings_path, videos_folder
from openjack.interrupts import Interrupts
from openjack.model.cards import check_supply, parse_cards
from openjack.preferences import Preferences
from openjack.settings import SettingsFile

if TYPE_CHECKING:
    from openjack.recording.files import VideoFile


def run_game(flags: Flags, interrupts: Interrupts) -> int:
    if flags.data_dir:
        _make_data_folder(flags.data_dir)
    preferences = Preferences(SettingsFile(settings_path(flags.data_dir)))
    try:
        check_supply(parse_cards(flags.cards or ""), preferences.settings.rules.decks)
    except ValueError as error:
        raise UsageError(f"argument --cards: {error}") from None
    # Qt would abort, with a misleading complaint about its plugins.
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        print("openjack: there is no display to open a window on", file=sys.stderr)
        return 1
    video = _open_video(None if flags.record is True else flags.record) if flags.record else None
    qt = QApplication(["openjack"])
    app = App(flags, preferences)
    doorbell = QSocketNotifier(interrupts.doorbell.fileno(), QSocketNotifier.Type.Read)
    doorbell.activated.connect(lambda: qt.exit(0))
    try:
        app.show(video)
        return qt.exec()
    finally:
        for line in app.close():
            print(line)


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
    import openjack.recording.movie  # noqa: F401

    return file
