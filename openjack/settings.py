"""The player's options: a frozen value, and the INI file that keeps it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings

from openjack.model import Rules

FORMAT_VERSION = 1


class Table(StrEnum):
    STANDARD = "standard"
    CLASSIC = "classic"


class Pace(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def card_ms(self) -> int:
        return {"relaxed": 750, "normal": 250, "fast": 100, "instant": 0}[self]


class Coaching(StrEnum):
    OFF = "off"
    AFTER_MISTAKES = "mistakes"
    ALWAYS = "always"


class Basis(StrEnum):
    CHART = "chart"
    SHOE = "shoe"


_SWITCH = {"off": False, "on": True}

# Every value that each option can take, in order, under its spelling in the file.
GENERAL_OPTIONS: Mapping[str, Mapping[str, Any]] = {
    "table": {table.value: table for table in Table},
    "pace": {pace.value: pace for pace in Pace},
    "volume": {str(percent): percent for percent in range(0, 101, 10)},
    "sound": _SWITCH,
    "coach": {coaching.value: coaching for coaching in Coaching},
    "advice": {basis.value: basis for basis in Basis},
    "count": _SWITCH,
}
HOUSE_RULES: Mapping[str, Mapping[str, Any]] = {
    "decks": {str(decks): decks for decks in (1, 2, 4, 6, 8)},
    "hit_soft_17": _SWITCH,
    "surrender": _SWITCH,
    "double_after_split": _SWITCH,
    "blackjack_pays": {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5)},
}
OPTIONS = {**GENERAL_OPTIONS, **HOUSE_RULES}
_OTHER_SPELLINGS = {"true": "on", "yes": "on", "false": "off", "no": "off"}


@dataclass(frozen=True)
class Settings:
    table: Table = Table.STANDARD
    pace: Pace = Pace.NORMAL
    volume: int = 70
    sound: bool = True
    standard: Rules = field(default_factory=Rules)
    classic: Rules = field(default_factory=Rules.classic)
    coach: Coaching = Coaching.OFF
    advice: Basis = Basis.CHART
    count: bool = False

    @property
    def rules(self) -> Rules:
        """The rules of the chosen table."""
        return self.classic if self.table is Table.CLASSIC else self.standard

    def value(self, option: str) -> Any:
        return getattr(self.rules if option in HOUSE_RULES else self, option)

    def changed(self, option: str, value: Any) -> "Settings":
        """A house rule is changed for the chosen table alone."""
        if option in HOUSE_RULES:
            option, value = self.table.value, replace(self.rules, **{option: value})
        return replace(self, **{option: value})


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> Settings:
        """A value that is missing or bad takes its default, and leaves the others alone."""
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
            standard=replace(Rules(), **read("standard", HOUSE_RULES)),
            classic=replace(Rules.classic(), **read("classic", HOUSE_RULES)),
            **read("options", GENERAL_OPTIONS),
        )

    def save(self, settings: Settings) -> bool:
        """Returns whether the file could be written."""
        entries: dict[str, object] = {"format/version": FORMAT_VERSION}
        for group, source, options in (
            ("options", settings, GENERAL_OPTIONS),
            ("standard", settings.standard, HOUSE_RULES),
            ("classic", settings.classic, HOUSE_RULES),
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
        """A new one for each use, since a QSettings reports its first error for ever."""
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
