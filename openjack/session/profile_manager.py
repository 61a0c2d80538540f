"""Changing whose game, history and options the sessions have."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from openjack.session.settings import ACCESS_OPTIONS, Settings
from openjack.session.settings_manager import SettingsStorage
from openjack.session.switcher import SessionSwitcher
from openjack.storage.profiles import DataFolder, Profile
from openjack.storage.store import Store

if TYPE_CHECKING:
    from openjack.storage.backup import Owner


class ProfileManager:
    """Switches, deletes and restores profiles, with the sessions following."""

    def __init__(
        self,
        folder: DataFolder,
        sessions: SessionSwitcher,
        settings_file: Callable[[Path], SettingsStorage],
    ) -> None:
        self.folder, self._sessions, self._settings_file = folder, sessions, settings_file

    def add(self, name: str) -> Profile:
        """A new profile, which starts with the options by which its maker reads the game."""
        profile, now = self.folder.add(name), self._sessions.settings.stored
        first = replace(Settings(), **{option: now.value(option) for option in ACCESS_OPTIONS})
        if first != Settings():
            self._settings_file(profile.settings).save(first)
        return profile

    def switch_to(self, profile: Profile) -> None:
        self._put_game_away()
        self.folder.current = profile
        self._sessions.settings.use_file(self._settings_file(profile.settings))
        self._open_store()

    def delete(self, profile: Profile) -> None:
        """Deletes one of several profiles. If it is the current one, the first other takes over."""
        if profile == self.folder.current:
            self.switch_to(next(each for each in self.folder.profiles() if each != profile))
        self.folder.delete(profile)

    def restore(self, draft: Path, owner: "Owner | None") -> None:
        """Gives the current profile a checked backup's game, and any options and progress."""
        from openjack.storage.backup import restore

        settings = self._sessions.settings
        self._put_game_away()
        try:
            restore(self.folder.current.game, draft, owner.progress if owner else "")
            if owner and owner.options:
                settings.apply(settings.file.decode(owner.options))
        finally:
            self._open_store()

    def write_again(self) -> None:
        """Writes the profile's name, options and progress, after its folder has been deleted."""
        self.folder.remember_current()
        self._sessions.settings.save()
        self._sessions.learner.save()

    def _put_game_away(self) -> None:
        """So that one game is never given the house rules of another's options."""
        self._sessions.use_store(Store())

    def _open_store(self) -> None:
        self._sessions.use_store(self.folder.open_store())
        self._sessions.post_notices()
