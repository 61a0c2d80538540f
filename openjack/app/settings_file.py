"""The INI file that keeps a profile's settings. The first profile's has the window's place too."""

import re
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from openjack.app import settings_codec as codec
from openjack.app.settings_codec import FORMAT_VERSION, GEOMETRY_KEY, Lines
from openjack.session.settings import Settings
from openjack.storage.files import free_name
from openjack.storage.notices import NoticeKind, StorageNotice

_MOST_BYTES = 2**20
_MOST_NAMED, _LONGEST_NAMED = 6, 40
# Blank, a comment, a section, or a key whose value has no quotation left open.
_LINE = re.compile(r'\s*(|[;#].*|\[.*\].*|[^="]+=([^";\\]|\\.|"([^"\\]|\\.)*")*(;.*)?)')


class SettingsFile:
    """Reads and writes the file, which a player may have edited.

    Qt would rewrite a line that it cannot read as rubbish, or drop it. So a file with such a line
    stays as it is until an option is changed, and is then kept under another name.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[StorageNotice] = []

    def load(self) -> Settings:
        """The stored settings. Whatever is not understood takes its default, and gets a notice."""
        self.notices = []
        try:
            bad_lines = self._bad_lines()
        except (OSError, UnicodeError):
            self.notices.append(StorageNotice(NoticeKind.OPTIONS_UNREADABLE, str(self.path)))
            return Settings()
        lines = _lines(self._open())
        settings, bad_keys = codec.decode(lines)
        if codec.version_of(lines) > FORMAT_VERSION:
            self.notices.append(StorageNotice(NoticeKind.OPTIONS_NEWER))
        elif bad := bad_lines or [f"{key.rpartition('/')[2]}={lines[key]}" for key in bad_keys]:
            named = ", ".join(f"“{line.strip()[:_LONGEST_NAMED]}”" for line in bad[:_MOST_NAMED])
            named = " ".join(named.split()) + "…" * (len(bad) > _MOST_NAMED)
            self.notices.append(StorageNotice(NoticeKind.OPTIONS_NOT_UNDERSTOOD, named))
        return settings

    def save(self, settings: Settings) -> bool:
        """Writes the settings, and returns whether it could."""
        try:
            if not self._can_be_rewritten() and self.path.is_file():
                kept = self.path.rename(free_name(self.path, "unreadable"))
                self.notices.append(StorageNotice(NoticeKind.OPTIONS_KEPT, str(kept)))
        except OSError:
            return False
        lines = codec.encode(settings)
        return self._write(lines, codec.deleted_keys(_lines(self._open()), lines))

    def encode(self, settings: Settings) -> Lines:
        return codec.encode(settings)

    def decode(self, lines: Lines) -> Settings:
        return codec.decode(lines).settings

    def load_geometry(self) -> QByteArray:
        ini = self._open()
        geometry = ini.value(_keys(ini).get(GEOMETRY_KEY, GEOMETRY_KEY))
        return geometry if isinstance(geometry, QByteArray) else QByteArray()

    def save_geometry(self, geometry: QByteArray) -> None:
        if self._can_be_rewritten():
            self._write({GEOMETRY_KEY: geometry})

    def _open(self) -> QSettings:
        """A new QSettings for each use, since one reports its first error for ever."""
        return QSettings(str(self.path), QSettings.Format.IniFormat)

    def _bad_lines(self) -> list[str]:
        """The lines that are not INI. Raises if the file is not text that Qt can read."""
        if not self.path.exists():
            return []
        with self.path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_MOST_BYTES + 1)
        if "\0" in text or len(text) > _MOST_BYTES:
            raise UnicodeError
        return [line for line in text.split("\n") if not _LINE.fullmatch(line.strip())]

    def _can_be_rewritten(self) -> bool:
        try:
            return not self._bad_lines()
        except (OSError, UnicodeError):
            return False

    def _write(self, changes: Mapping[str, object], deleted: Iterable[str] = ()) -> bool:
        """Writes these lines, and migrates the rest if they are of an older format."""
        ini = self._open()
        lines, keys = _lines(ini), _keys(ini)
        if (version := codec.version_of(lines)) > FORMAT_VERSION:
            return False
        if lines and version < FORMAT_VERSION:
            try:
                shutil.copyfile(self.path, free_name(self.path, "before-upgrade"))
            except OSError:
                return False
        migrated = codec.migrated(lines)
        for key in (*lines.keys() - migrated.keys(), *deleted):
            ini.remove(keys[key])
        for key, value in {**dict(migrated.items() - lines.items()), **changes}.items():
            ini.setValue(keys.get(key, key), value)
        ini.sync()
        return ini.status() != QSettings.Status.AccessError


def _keys(ini: QSettings) -> dict[str, str]:
    """Each key as it is spelled in the file, by its plain form. To Qt, a hash starts no comment."""
    return {codec.plain_key(key): key for key in ini.allKeys() if "#" not in key}


def _lines(ini: QSettings) -> dict[str, str]:
    # To Qt, a value with commas is a list.
    values = {plain: ini.value(key) for plain, key in _keys(ini).items()}
    return {key: ", ".join(v) if isinstance(v, list) else str(v) for key, v in values.items()}
