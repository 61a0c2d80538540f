"""The INI file in the data folder that keeps a venue's settings."""

import configparser
import io
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from openjack.session.settings import GENERAL_OPTIONS
from openjack.session.tables import BUILT_IN, named
from openjack.session.venue import LONGEST_TEXT, Venue
from openjack.storage import files
from openjack.storage.drafts import write_whole
from openjack.storage.profiles import clean_name

FORMAT_VERSION = 1
_SECTION = "kiosk"
_IDLE_SECONDS = range(5, 86_401)
_MOST_BYTES = 2**16


class VenueFile:
    """The `venue` as it was last read or written. Reading never raises, and changes nothing.

    `faults` has the keys that were not understood, or the file's name if none could be.
    """

    def __init__(self, folder: Path) -> None:
        self.path, self.logo = folder / "kiosk.ini", folder / "kiosk-logo.png"
        self.venue = Venue()
        self.load()

    def load(self) -> Venue:
        self.faults, self.is_newer = list[str](), False
        try:
            ini = self._read()
            self.is_newer = ini.getint(_SECTION, "version", fallback=1) > FORMAT_VERSION
        except (OSError, ValueError, configparser.Error):
            # What it had stays, or a touch-only kiosk would lose its PIN and so its way out.
            self.faults.append(self.path.name)
            return self.venue
        self.venue = Venue()
        for key, text in ini[_SECTION].items():
            try:
                self.venue = self.venue._replace(
                    **({} if key == "version" else _value(key, text or ""))
                )
            except (KeyError, ValueError):
                self.faults.append(key)
        return self.venue

    def save(self, venue: Venue) -> None:
        """Raises an OSError if it cannot. A file that was not all understood is kept aside."""
        if self.faults and self.path.is_file():
            self.path.rename(files.free_name(self.path, "unreadable"))
        self.faults = []
        ini, text = _parser(), io.StringIO()
        values = venue._asdict() | {"challenge": "on" if venue.challenge else "off"}
        ini[_SECTION] = {"version": str(FORMAT_VERSION)} | {k: str(v) for k, v in values.items()}
        ini.write(text)
        write_whole(self.path, text.getvalue())
        self.venue = venue

    def _read(self) -> configparser.ConfigParser:
        ini = _parser()
        if self.path.exists():
            with self.path.open(encoding="utf-8-sig") as file:
                # Or a line that is indented would be taken for the rest of the one before.
                ini.read_file(line.strip() for line in file.read(_MOST_BYTES).split("\n"))
        found = [dict(ini[name]) for name in ini.sections() if name.strip().lower() == _SECTION]
        ini[_SECTION] = next(iter(found), {})
        return ini


def _parser() -> configparser.ConfigParser:
    return configparser.ConfigParser(interpolation=None, strict=False, allow_no_value=True)


def _value(key: str, text: str) -> dict[str, Any]:
    """The field of a line, or else a KeyError or a ValueError."""
    text = clean_name(text)
    readers: dict[str, Callable[[], Any]] = {
        **dict.fromkeys(LONGEST_TEXT, lambda: _only(text, len(text) <= LONGEST_TEXT[key])),
        "theme": lambda: GENERAL_OPTIONS["theme"][text.lower()],
        "table": lambda: text and str(_only(table := named(BUILT_IN, text), bool(table)).id),
        "idle": lambda: _only(int(text), int(text) in _IDLE_SECONDS),
        "challenge": lambda: configparser.ConfigParser.BOOLEAN_STATES[text.lower()],
        "pin": lambda: text and _only(text, bool(re.fullmatch(r"\w+:[0-9a-f]{64}", text))),
    }
    return {key: readers[key]()}


def _only(value: Any, is_allowed: bool) -> Any:
    if not is_allowed:
        raise ValueError(value)
    return value
