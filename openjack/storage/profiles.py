"""A data folder, and the profiles of the people who share it.

The first profile's files lie in the folder itself. Each other has `profiles/NUMBER`, and every
profile keeps its name there. So no list can be lost, and a name is never part of a path.
"""

import shutil
import unicodedata
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from openjack.storage.drafts import draft_of
from openjack.storage.lock import FolderLock, InUse
from openjack.storage.notices import NoticeKind, StorageNotice
from openjack.storage.store import Store

LONGEST_NAME = 40
_FIRST = 1
# What lies in the folder itself and is the first profile's. The game goes last.
_FIRST_FILES = (
    *("game-before-restore-*.openjack", "grades.sqlite3*", "progress*.json"),
    *("game-*-[0-9]*.sqlite3*", "game.sqlite3-*", "game.sqlite3"),
)


class Profile(NamedTuple):
    """One person's game, history and options."""

    number: int
    name: str
    folder: Path
    settings: Path

    @property
    def game(self) -> Path:
        return self.folder / "game.sqlite3"


class NameFault(Enum):
    """Why a profile cannot be given a name."""

    EMPTY = auto()
    TOO_LONG = auto()
    TAKEN = auto()


class DataFolder:
    """The folder, its lock and its profiles, of which one is `current`.

    `first_settings` is the first profile's settings file, which a system may keep elsewhere.
    Whatever changes a profile raises an OSError if it cannot.
    """

    def __init__(self, path: Path, first_settings: Path) -> None:
        self.path, self.first_settings = path, first_settings
        self.lock = FolderLock(path)
        self._others = path / "profiles"
        self.current = self.profiles()[0]

    def profiles(self) -> list[Profile]:
        """Every profile, oldest first. There is always one."""
        numbers = set[int]()
        with suppress(OSError):
            names = (each.name for each in self._others.iterdir() if each.is_dir())
            numbers = {int(name) for name in names if name.isdecimal() and name == str(int(name))}
            numbers |= {_FIRST} if self._profile(_FIRST).game.exists() else set()
        return [self._profile(number) for number in sorted(numbers or {_FIRST})]

    def named(self, name: str) -> Profile | None:
        """The profile of this name, in any letter case and with any spacing."""
        wanted = clean_name(name).casefold()
        return next((each for each in self.profiles() if each.name.casefold() == wanted), None)

    def last_used(self) -> Profile:
        profiles, number = self.profiles(), _read(self._others / "last.txt")
        return next((each for each in profiles if str(each.number) == number), profiles[0])

    def spare_name(self) -> str:
        """A name that no profile has."""
        names = map(_usual_name, range(2, len(self.profiles()) + 3))
        return next(name for name in names if not self.named(name))

    def fault_in(self, name: str, owner: Profile | None = None) -> NameFault | None:
        """Why a new profile, or `owner`, cannot have this name."""
        if not clean_name(name):
            return NameFault.EMPTY
        if len(clean_name(name)) > LONGEST_NAME:
            return NameFault.TOO_LONG
        return None if self.named(name) in (None, owner) else NameFault.TAKEN

    def is_in_use(self) -> bool:
        """Whether another openjack has the folder. If none has, this one takes it."""
        try:
            self.lock.take()
        except OSError as error:
            # With any other cause, the store tries again at each save, and tells the player.
            return isinstance(error, InUse)
        return False

    def open_store(self) -> Store:
        """The current profile's store, which is in memory if the folder is in use."""
        if self.is_in_use():
            store = Store()
            store.leave_alone(StorageNotice(NoticeKind.IN_USE))
            return store
        self.remember_current()
        return Store(self.current.game, self.lock.take)

    def remember_current(self) -> None:
        """Notes the current profile for the next launch. Someone who plays alone needs no note."""
        number, name = self.current[:2]
        if self._others.exists() or (number, name) != (_FIRST, _usual_name(_FIRST)):
            with suppress(OSError):
                self._write_name(number, name)
                _write(self._others / "last.txt", str(number))

    def add(self, name: str) -> Profile:
        first, *_ = profiles = self.profiles()
        # The first would otherwise be known only by its game, and may not have one yet.
        self._write_name(first.number, first.name)
        return self._write_name(profiles[-1].number + 1, name)

    def rename(self, profile: Profile, name: str) -> Profile:
        renamed = self._write_name(profile.number, name)
        if profile.number == self.current.number:
            self.current = renamed
        return renamed

    def delete(self, profile: Profile) -> None:
        """Deletes a profile that is not the current one, with all its files."""
        self.lock.take()
        if profile.number == _FIRST:
            settings = profile.settings
            kept = settings.parent.glob(f"{settings.stem}-*-[0-9]*{settings.suffix}")
            owned = (path for pattern in _FIRST_FILES for path in self.path.glob(pattern))
            for path in (settings, *kept, *owned):
                path.unlink(missing_ok=True)
        if (folder := self._others / str(profile.number)).exists():
            # Renamed first, so that a kill leaves no half of a profile.
            doomed = self._others / "deleted"
            shutil.rmtree(doomed, ignore_errors=True)
            shutil.rmtree(folder.rename(doomed))

    def _profile(self, number: int) -> Profile:
        own = self._others / str(number)
        name = clean_name(_read(own / "name.txt"))[:LONGEST_NAME] or _usual_name(number)
        if number == _FIRST:
            return Profile(number, name, self.path, self.first_settings)
        return Profile(number, name, own, own / "settings.ini")

    def _write_name(self, number: int, name: str) -> Profile:
        self.lock.take()
        _write(self._others / str(number) / "name.txt", clean_name(name))
        return self._profile(number)


def clean_name(name: str) -> str:
    """The name with single spaces, no control characters, and its accents in one form."""
    spaced = " ".join(name.split())
    kept = (letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def _usual_name(number: int) -> str:
    return f"Player {number}"


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(encoding="utf-8-sig", errors="replace").strip()
    return ""


def _write(path: Path, text: str) -> None:
    if _read(path) != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft_of(path) as draft:
            draft.write_text(text + "\n", encoding="utf-8")
            draft.replace(path)
