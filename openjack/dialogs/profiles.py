"""Profiles: who is playing, and adding, renaming and deleting them."""

from collections.abc import Callable
from functools import partial

from openjack.dialogs.confirm import Confirm
from openjack.dialogs.data_screens import DataScreens
from openjack.dialogs.rows import RowsScreen
from openjack.dialogs.screen import Screen
from openjack.storage.database import cause_of
from openjack.storage.profiles import LONGEST_NAME, NameFault, Profile
from openjack.text.catalogue import tr
from openjack.text.phrases import shortened
from openjack.widgets.containers import Column, Scroll
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.text_field import TextField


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
            row = self.add_row(profile.name)
            row.set_words(profile.name, tr("playing") if profile == self._folder.current else "")
            row.clicked.connect(partial(self._open, profile))
        add = self.add_row(tr("Add a profile"))
        add.clicked.connect(partial(_before_leaving, data, self._ask_for_name))

    def focus_first(self) -> None:
        self._select(next((row for row in self.rows if row.value), self.rows[0]))

    def _open(self, profile: Profile) -> None:
        self.screen_requested.emit(ProfileScreen(self._data, profile))

    def _ask_for_name(self) -> None:
        self.screen_requested.emit(NameScreen(self._data, None, self._add))

    def _add(self, name: str) -> None:
        _switch(self._data, self._folder.add(name))


class ProfileScreen(RowsScreen):
    """What can be done with one profile."""

    note_lines = 2

    def __init__(self, data: DataScreens, profile: Profile) -> None:
        super().__init__(data.stage, shortened(profile.name, 16))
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
        self.screen_requested.emit(NameScreen(self._data, self._profile, self._rename))

    def _rename(self, name: str) -> None:
        renamed = self._data.profiles.folder.rename(self._profile, name)
        _go_to_menu(self._data, tr("{0} is now {1}").format(self._profile.name, renamed.name))

    def _confirm(self) -> None:
        question = tr("This deletes {0}, with its game, history and options. It cannot be undone.")
        heading, answer = tr("Delete profile?"), tr("Delete")
        confirm = Confirm(self.stage, heading, question.format(self._profile.name), answer)
        self.screen_requested.emit(confirm)
        confirm.finished.connect(lambda accepted: self._delete() if accepted else None)

    def _delete(self) -> None:
        try:
            self._data.profiles.delete(self._profile)
            news = tr("{0} has been deleted. Now playing: {1}")
            news = news.format(self._profile.name, self._data.profiles.folder.current.name)
        except OSError as error:
            news = tr("{0} could not be deleted: {1}").format(self._profile.name, cause_of(error))
        _go_to_menu(self._data, news)


class NameScreen(Screen):
    """Asks for the name of `owner`, or of a new profile. `take` may raise an OSError."""

    def __init__(
        self, data: DataScreens, owner: Profile | None, take: Callable[[str], object]
    ) -> None:
        super().__init__(data.stage, tr("Rename") if owner else tr("Add a profile"))
        self._folder, self._owner, self._take = data.profiles.folder, owner, take
        # A name is offered, for a touch screen that has no keyboard.
        self.field = TextField(tr("Name"), owner.name if owner else self._folder.spare_name())
        self.note = Label("", 14)
        self.note.least_height = 40
        done = Row(tr("Rename") if owner else tr("Add"))
        self.body.add(Scroll(Column(self.field, self.note)), done)
        self.field.returnPressed.connect(self._submit)
        self.field.textEdited.connect(self._explain)
        done.clicked.connect(self._submit)
        self._explain()

    def focus_first(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _explain(self) -> None:
        self.note.set_ink("muted")
        self.note.setText(tr("Any name of up to {0} characters.").format(LONGEST_NAME))

    def _submit(self) -> None:
        if fault := self._folder.fault_in(self.field.text(), self._owner):
            self._refuse(_reason(fault))
            return
        try:
            self._take(self.field.text())
        except OSError as error:
            self._refuse(tr("It could not be saved: {0}").format(cause_of(error)))

    def _refuse(self, reason: str) -> None:
        self.note.set_ink("gold_light")
        self.note.setText(reason)
        self.lay_out()
        self.field.setFocus()
        self.say(reason)


def _reason(fault: NameFault) -> str:
    return {
        NameFault.EMPTY: tr("Type a name."),
        NameFault.TOO_LONG: tr("That is too long: a name has at most {0} characters."),
        NameFault.TAKEN: tr("Another profile has that name."),
    }[fault].format(LONGEST_NAME)


def _before_leaving(data: DataScreens, go_on: Callable[[], object]) -> None:
    data.unless_unsaved(tr("Switch without saving?"), tr("Switch"), go_on)


def _switch(data: DataScreens, profile: Profile) -> None:
    data.profiles.switch_to(profile)
    _go_to_menu(data, tr("Now playing: {0}").format(profile.name))


def _go_to_menu(data: DataScreens, news: str) -> None:
    data.game_changed.emit()
    data.stage.notice.post(news)
