"""Profiles: who is playing, and adding, renaming and deleting them."""

from collections.abc import Callable
from functools import partial

from openjack.dialogs.confirm import Confirm
from openjack.dialogs.data_screens import DataScreens
from openjack.dialogs.name import NameScreen
from openjack.dialogs.rows import RowsScreen
from openjack.storage.profiles import Profile
from openjack.text.catalogue import tr
from openjack.text.causes import cause
from openjack.text.phrases import profile_name, shortened


class ProfileList(RowsScreen):
    """A row for each profile, and one to add another."""

    body_width = 400
    narrowest_column = 290
    note_lines = 2

    def __init__(self, data: DataScreens) -> None:
        super().__init__(data.stage, tr("Profiles"))
        self._data, self._folder = data, data.profiles.folder
        self.note.setText(tr("Each profile has its own game, history, statistics and options."))
        for profile in self._folder.profiles():
            row = self.add_row(profile_name(profile.name))
            row.set_words(row.label, tr("playing") if profile == self._folder.current else "")
            row.clicked.connect(partial(self._open, profile))
        add = self.add_row(tr("Add a profile"))
        add.clicked.connect(partial(_before_leaving, data, self._ask_for_name))

    def focus_first(self) -> None:
        self._select(next((row for row in self.rows if row.value), self.rows[0]))

    def _open(self, profile: Profile) -> None:
        self.screen_requested.emit(ProfileScreen(self._data, profile))

    def _ask_for_name(self) -> None:
        self.screen_requested.emit(_name_screen(self._data, None, self._add))

    def _add(self, name: str) -> None:
        _switch(self._data, self._data.profiles.add(name))


class ProfileScreen(RowsScreen):
    """What can be done with one profile."""

    note_lines = 2

    def __init__(self, data: DataScreens, profile: Profile) -> None:
        name = profile_name(profile.name)
        super().__init__(data.stage, shortened(name, 16))
        self._name = name
        self._data, self._profile, folder = data, profile, data.profiles.folder
        if profile == folder.current:
            self.note.setText(tr("This is the profile that is playing."))
        else:
            self.note.setText(tr("Switching keeps the game that you are playing as it is."))
            switch = partial(_before_leaving, data, partial(_switch, data, profile))
            self.add_row(tr("Switch to it")).clicked.connect(switch)
        self.add_row(tr("Rename")).clicked.connect(self._ask_for_name)
        delete, why_not = self.add_row(tr("Delete")), tr("The only profile cannot be deleted.")
        delete.dimmed = len(folder.profiles()) == 1
        delete.describe(why_not if delete.dimmed else "")
        delete.clicked.connect(partial(self.show_note, why_not) if delete.dimmed else self._confirm)

    def _ask_for_name(self) -> None:
        self.screen_requested.emit(_name_screen(self._data, self._profile, self._rename))

    def _rename(self, name: str) -> None:
        renamed = self._data.profiles.folder.rename(self._profile, name)
        _go_to_menu(self._data, tr("{0} is now {1}").format(self._name, profile_name(renamed.name)))

    def _confirm(self) -> None:
        question = tr("This deletes {0}, with its game, history and options. It cannot be undone.")
        heading, answer = tr("Delete profile?"), tr("Delete")
        confirm = Confirm(self.stage, heading, question.format(self._name), answer)
        self.screen_requested.emit(confirm)
        confirm.finished.connect(lambda accepted: self._delete() if accepted else None)

    def _delete(self) -> None:
        try:
            self._data.profiles.delete(self._profile)
            news = tr("{0} has been deleted. Now playing: {1}")
            news = news.format(self._name, profile_name(self._data.profiles.folder.current.name))
        except OSError as error:
            news = tr("{0} could not be deleted: {1}").format(self._name, cause(error))
        _go_to_menu(self._data, news)


def _name_screen(
    data: DataScreens, owner: Profile | None, take: Callable[[str], object]
) -> NameScreen:
    """Asks for the name of `owner`, or of a new profile. `take` may raise an OSError."""
    folder = data.profiles.folder
    words = (tr("Rename"), tr("Rename")) if owner else (tr("Add a profile"), tr("Add"))
    offered, taken = (
        profile_name(owner.name if owner else folder.spare_name()),
        tr("Another profile has that name."),
    )
    screen = NameScreen(data.stage, *words, taken, offered, partial(folder.fault_in, owner=owner))

    def save(name: str) -> None:
        try:
            take(name)
        except OSError as error:
            screen.refuse(tr("It could not be saved: {0}").format(cause(error)))

    screen.named.connect(save)
    return screen


def _before_leaving(data: DataScreens, go_on: Callable[[], object]) -> None:
    data.unless_unsaved(tr("Switch without saving?"), tr("Switch"), go_on)


def _switch(data: DataScreens, profile: Profile) -> None:
    data.profiles.switch_to(profile)
    _go_to_menu(data, tr("Now playing: {0}").format(profile_name(profile.name)))


def _go_to_menu(data: DataScreens, news: str) -> None:
    data.game_changed.emit()
    data.stage.notice.post(news)
