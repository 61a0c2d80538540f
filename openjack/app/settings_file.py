"""The INI file that keeps the settings and the window's place."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings

from openjack.model import Rules
from openjack.session.settings import GENERAL_OPTIONS, RULE_OPTIONS, Settings

FORMAT_VERSION = 1
_OTHER_SPELLINGS = {"true": "on", "yes": "on", "false": "off", "no": "off"}


class SettingsFile:
    """Reads and writes the file, which a player may have edited."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> Settings:
        """The stored settings. A value that is missing or bad takes its default."""
        ini = self._open()
        keys = _keys(ini)

        def read(group: str, options: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
            found = {}
            for option, values in options.items():
                key = f"{group}/{option}"
                # Qt drops a comment that follows a semicolon, but not one that follows a hash.
                text = str(ini.value(keys.get(key, key))).partition("#")[0]
                text = "".join(text.lower().split())
                text = _OTHER_SPELLINGS.get(text, text)
                if text in values:
                    found[option] = values[text]
            return found

        return Settings(
            standard=replace(Rules(), **read("standard", RULE_OPTIONS)),
            classic=replace(Rules.classic(), **read("classic", RULE_OPTIONS)),
            **read("options", GENERAL_OPTIONS),
        )

    def save(self, settings: Settings) -> bool:
        """Writes the settings, and returns whether it could."""
        entries: dict[str, object] = {"format/version": FORMAT_VERSION}
        for group, source, options in (
            ("options", settings, GENERAL_OPTIONS),
            ("standard", settings.standard, RULE_OPTIONS),
            ("classic", settings.classic, RULE_OPTIONS),
        ):
            for option, values in options.items():
                spellings = {value: text for text, value in values.items()}
                entries[f"{group}/{option}"] = spellings[getattr(source, option)]
        return self._write(entries)

    def load_geometry(self) -> QByteArray:
        ini = self._open()
        geometry = ini.value(_keys(ini).get("window/geometry", "window/geometry"))
        return geometry if isinstance(geometry, QByteArray) else QByteArray()

    def save_geometry(self, geometry: QByteArray) -> None:
        self._write({"format/version": FORMAT_VERSION, "window/geometry": geometry})

    def _open(self) -> QSettings:
        """A new QSettings for each use, since one reports its first error for ever."""
        return QSettings(str(self.path), QSettings.Format.IniFormat)

    def _write(self, entries: Mapping[str, object]) -> bool:
        ini = self._open()
        keys = _keys(ini)
        for key, value in entries.items():
            ini.setValue(keys.get(key, key), value)
        ini.sync()
        return ini.status() != QSettings.Status.AccessError


def _keys(ini: QSettings) -> dict[str, str]:
    """Each key as it is spelled in the file, which may have been edited, by its plain form."""
    return {key.lower().replace(" ", ""): key for key in ini.allKeys()}
