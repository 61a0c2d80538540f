"""The settings in force, and the signal that they have changed."""

from typing import Any

from PySide6.QtCore import QByteArray, QObject, Signal

from openjack.app.settings_file import SettingsFile
from openjack.session.settings import OPTIONS, Settings


class SettingsManager(QObject):
    changed = Signal(object)  # Settings
    unsaved = Signal(str)  # The file that could not be written.

    def __init__(self, file: SettingsFile) -> None:
        super().__init__()
        self.file = file
        self.current = file.load()

    def choices(self, option: str) -> list[Any]:
        return list(OPTIONS[option].values())

    def change(self, option: str, value: Any) -> None:
        self.apply(self.current.changed(option, value))

    def apply(self, settings: Settings) -> None:
        self.current = settings
        self.changed.emit(settings)
        if not self.file.save(settings):
            self.unsaved.emit(str(self.file.path))

    def forget_visitor(self) -> None:
        """Only a kiosk has any."""

    def keep_geometry(self, geometry: QByteArray) -> None:
        self.file.save_geometry(geometry)


class VisitorSettingsManager(SettingsManager):
    """Starts from the operator's settings, and never writes them."""

    def __init__(self, file: SettingsFile) -> None:
        super().__init__(file)
        self._operators = self.current

    def choices(self, option: str) -> list[Any]:
        operators, every = self._operators, super().choices(option)
        if option == "volume" and operators.sound:
            return [volume for volume in every if volume <= operators.volume]
        if option in ("pace", "coach", "advice", "count") or (
            option == "sound" and operators.sound
        ):
            return every
        return [operators.value(option)]

    def apply(self, settings: Settings) -> None:
        self.current = settings
        self.changed.emit(settings)

    def forget_visitor(self) -> None:
        self._operators = self.file.load()
        self.apply(self._operators)

    def keep_geometry(self, geometry: QByteArray) -> None:
        """A kiosk's is the screen's."""
