"""From checked flags to a running window, and to a clean end."""

import os
import sys

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from openjack.app import App
from openjack.flags import Flags, UsageError
from openjack.folders import Folders, find_folders
from openjack.interrupts import Interrupts
from openjack.model.cards import check_supply, parse_cards
from openjack.preferences import Preferences
from openjack.settings import SettingsFile


def run_game(flags: Flags, interrupts: Interrupts) -> int:
    folders = _usable_folders(flags)
    preferences = Preferences(SettingsFile(folders.settings))
    try:
        check_supply(parse_cards(flags.cards or ""), preferences.settings.rules.decks)
    except ValueError as error:
        raise UsageError(f"argument --cards: {error}") from None
    # Qt would abort, with a misleading complaint about its plugins.
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        print("openjack: there is no display to open a window on", file=sys.stderr)
        return 1
    qt = QApplication(["openjack"])
    app = App(flags, preferences)
    doorbell = QSocketNotifier(interrupts.doorbell.fileno(), QSocketNotifier.Type.Read)
    doorbell.activated.connect(lambda: qt.exit(0))
    try:
        app.show()
        return qt.exec()
    finally:
        app.close()


def _usable_folders(flags: Flags) -> Folders:
    folders = find_folders(flags.data_dir)
    if flags.data_dir:
        try:
            flags.data_dir.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise UsageError(f"cannot use {flags.data_dir} as the data folder: {reason}") from None
    return folders
