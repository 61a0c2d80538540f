"""The settings in force, and the signal that they have changed."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from openjack.settings import OPTIONS, Settings, SettingsFile


class Preferences(QObject):
    changed = Signal(object)  # Settings
    unsaved = Signal(str)  # The file that could not be written.

    def __init__(self, file: SettingsFile) -> None:
        super().__init__()
        self.file = file
        self.settings = file.load()

    def choices(self, option: str) -> list[Any]:
        return list(OPTIONS[option].values())

    def change(self, option: str, value: Any) -> None:
        self.apply(self.settings.changed(option, value))

    def apply(self, settings: Settings) -> None:
        self.settings = settings
        self.changed.emit(settings)
        if not self.file.save(settings):
            self.unsaved.emit(str(self.file.path))
