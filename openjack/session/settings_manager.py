"""The settings in force: what each may be changed to, saving them, and who hears of a change."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from openjack.session.settings import OPTIONS, Settings


class SettingsStorage(Protocol):
    """Where settings are kept between launches."""

    path: Path

    def load(self) -> Settings: ...

    def save(self, settings: Settings) -> bool:
        """Writes the settings, and returns whether it could."""


class SettingsManager:
    """The player's settings. Each change is saved, and then told to the `listeners`."""

    def __init__(self, file: SettingsStorage) -> None:
        self.file = file
        self.current = file.load()
        self.is_saved = True
        self.listeners: list[Callable[[Settings], object]] = []

    def choices(self, option: str) -> list[Any]:
        """The values that the option may be given, in order."""
        return list(OPTIONS[option].values())

    def change(self, option: str, value: Any) -> None:
        self.apply(self.current.changed(option, value))

    def apply(self, settings: Settings) -> None:
        self.current, self.is_saved = settings, self._save(settings)
        for listener in self.listeners:
            listener(settings)

    def forget_visitor(self) -> None:
        """Undoes a visitor's changes. Only a kiosk has visitors."""

    def _save(self, settings: Settings) -> bool:
        return self.file.save(settings)


class VisitorSettingsManager(SettingsManager):
    """A kiosk visitor's settings, which start from the operator's and are never written."""

    def __init__(self, file: SettingsStorage) -> None:
        super().__init__(file)
        self._operators = self.current

    def choices(self, option: str) -> list[Any]:
        operators, every = self._operators, super().choices(option)
        if option == "volume" and operators.sound:
            return [volume for volume in every if volume <= operators.volume]
        comforts = "pace", "coach", "advice", "count", *["sound"] * operators.sound
        return every if option in comforts else [operators.value(option)]

    def forget_visitor(self) -> None:
        """Goes back to the operator's settings, read afresh."""
        self._operators = self.file.load()
        self.apply(self._operators)

    def _save(self, settings: Settings) -> bool:
        return True
