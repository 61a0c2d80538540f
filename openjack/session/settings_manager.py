"""The settings in force: what each may be changed to, saving them, and who hears of a change."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from openjack.session.settings import GENERAL_OPTIONS, OPTIONS, OWN_THEME, Settings
from openjack.session.tables import named
from openjack.storage.notices import NoticeKind, StorageNotice

if TYPE_CHECKING:
    from openjack.session.venue import Venue


class SettingsStorage(Protocol):
    """Where settings are kept between launches."""

    path: Path
    notices: list[StorageNotice]  # What the player has yet to be told of it.

    def load(self) -> Settings: ...

    def save(self, settings: Settings) -> bool:
        """Writes the settings, and returns whether it could."""

    def encode(self, settings: Settings) -> Mapping[str, str]:
        """The settings as the lines of a file, for a backup."""

    def decode(self, lines: Mapping[str, str]) -> Settings: ...


class SettingsManager:
    """The player's settings. Each change is saved, and then told to the `listeners`."""

    def __init__(self, file: SettingsStorage) -> None:
        self.file = file
        self.current = file.load()
        self.listeners: list[Callable[[Settings], object]] = []
        self._language: str | None = None
        self._stored_language = self.current.language

    def override_language(self, language: str | None) -> None:
        """Puts a language in force for this launch, without storing it. Options can change it."""
        self._language = language
        self.current = self._overridden(self.current)

    @property
    def stored(self) -> Settings:
        return self.current.changed("language", self._stored_language)

    def choices(self, option: str) -> list[Any]:
        """The values that the option may be given, in order."""
        return list(OPTIONS[option].values())

    def change(self, option: str, value: Any) -> None:
        self.apply(self.current.changed(option, value))

    def apply(self, settings: Settings) -> None:
        if settings.language != self.current.language:
            self._stored_language = settings.language
        self.current = settings
        self.save()
        self._tell_listeners()

    def use_file(self, file: SettingsStorage) -> None:
        """Takes up another profile's settings."""
        self.file, stored = file, file.load()
        self._stored_language, self.current = stored.language, self._overridden(stored)
        self._tell_listeners()

    def save(self) -> None:
        if not self.file.save(self.stored):
            self.file.notices.append(StorageNotice(NoticeKind.OPTIONS_UNSAVED, str(self.file.path)))

    def take_notices(self) -> list[StorageNotice]:
        notices, self.file.notices = self.file.notices, []
        return notices

    def forget_visitor(self) -> None:
        """Undoes a visitor's changes. Only a kiosk has visitors."""

    def _overridden(self, settings: Settings) -> Settings:
        return settings.changed("language", self._language or settings.language)

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener(self.current)


class VisitorSettingsManager(SettingsManager):
    """A kiosk visitor's settings, which start from the operator's and are never written.

    The venue's theme and table override the operator's, and the name of a `table` overrides both.
    """

    def __init__(
        self, file: SettingsStorage, load_venue: Callable[[], "Venue"], table: str | None = None
    ) -> None:
        super().__init__(file)
        self._load_venue, self._table = load_venue, table
        self.current = self._operators = self._at_table(self.current)

    def choices(self, option: str) -> list[Any]:
        operators, every = self._operators, super().choices(option)
        if option == "volume" and operators.sound:
            return [volume for volume in every if volume <= operators.volume]
        is_comfort = option in GENERAL_OPTIONS and option != "theme"
        is_free = operators.sound if option in ("volume", "sound") else is_comfort
        return every if is_free else [operators.value(option)]

    def forget_visitor(self) -> None:
        """Goes back to the operator's settings, read afresh."""
        self._operators = self._overridden(self._at_table(self.file.load()))
        self.apply(self._operators)

    def save(self) -> None:
        pass

    def take_notices(self) -> list[StorageNotice]:
        """The file is no business of a visitor's."""
        return []

    def _at_table(self, settings: Settings) -> Settings:
        venue, table = self._load_venue(), self._table and named(settings.tables, self._table)
        id = table.id if table else venue.table or settings.table
        theme = settings.table_with(id).theme if venue.theme == OWN_THEME else venue.theme
        return settings.changed("table", id).changed("theme", theme)
