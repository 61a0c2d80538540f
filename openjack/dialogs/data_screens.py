"""The screens that look after what is stored: profiles, backups, exports, rebuilding and Exit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from openjack.dialogs.menu import Entry
from openjack.dialogs.screen import Screen
from openjack.dialogs.stack import ScreenStack
from openjack.session.profile_manager import ProfileManager
from openjack.session.switcher import SessionSwitcher
from openjack.storage.notices import NoticeKind, StorageNotice
from openjack.text.catalogue import tr
from openjack.text.phrases import profile_name, shortened
from openjack.text.storage import storage_sentence, unsaved_sentence
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.dialogs.progress import TaskScreen
    from openjack.storage.store import Rebuilt

_WAIT_MS = 250


class DataScreens(QObject):
    """Opens those screens, importing each only then. Files are saved in the `documents` folder."""

    game_changed = Signal()  # The table has another game, which the menu does not yet know.

    def __init__(
        self,
        stage: Stage,
        screens: ScreenStack,
        sessions: SessionSwitcher,
        profiles: ProfileManager,
        documents: Callable[[], Path],
    ) -> None:
        super().__init__(stage)
        self.stage, self.screens, self.sessions = stage, screens, sessions
        self.profiles, self.documents = profiles, documents
        self._play = sessions.play
        self._exit_is_confirmed = False
        self._question: Screen | None = None

    def menu_entries(self) -> list[Entry]:
        profiles = Entry(tr("Profile"), self.open_profiles, self._short_name)
        return [profiles, Entry(tr("Backup"), self.open_backup)]

    def open_profiles(self) -> None:
        from openjack.dialogs.profiles import ProfileList

        self.screens.push(ProfileList(self))

    def open_backup(self) -> None:
        from openjack.dialogs.backup import BackupScreen

        self.screens.push(BackupScreen(self))

    def open_kiosk_page(self) -> None:
        from openjack.dialogs.kiosk_page import KioskPage

        folder, settings = self.profiles.folder.path, self.sessions.settings.current
        self.screens.push(KioskPage(self.stage, folder, settings))

    def open_export(self) -> None:
        from openjack.dialogs.history_export import ExportScreen

        self.screens.push(ExportScreen(self))

    def hear(self, notice: StorageNotice) -> None:
        if notice.kind is NoticeKind.SALVAGED:
            # Later, since it may come in the midst of opening or closing a screen.
            QTimer.singleShot(0, self, partial(self._tell_of_damage, notice))
            return
        self.stage.notice.post(storage_sentence(notice))
        if notice.kind is NoticeKind.REWRITTEN:
            self.profiles.write_again()

    def rebuild(self) -> None:
        """Upgrades or salvages a long history behind a screen, since nothing is saved meanwhile."""
        store = self._play.store
        if not store.rebuild_is_due:
            return
        from openjack.dialogs.progress import TaskScreen

        if self._tasks():
            QTimer.singleShot(_WAIT_MS, self, self.rebuild)
            return
        if store.can_be_read:
            doing = tr("Bringing your history up to date for this version. A copy is kept.")
        else:
            doing = tr("Your saved game is damaged. Recovering every round that can be read…")
        screen = TaskScreen(self.stage, tr("One moment"), doing, can_cancel=False)
        self._push_over_anything(screen)
        screen.start(store.begin_rebuild(), lambda result: self._end_rebuild(screen, result))

    def unless_unsaved(self, heading: str, answer: str, go_on: Callable[[], object]) -> None:
        """Goes on at once if everything is saved, and otherwise only after asking."""
        self._play.save_again()
        if not self._play.store.has_unsaved:
            go_on()
            return
        from openjack.dialogs.confirm import Confirm

        self._question = question = Confirm(self.stage, heading, self._unsaved(), answer)
        self._push_over_anything(question)
        question.finished.connect(lambda accepted: go_on() if accepted else None)

    def may_exit(self) -> bool:
        """Whether the window may close. If that would lose something, the player is asked."""
        self._play.save_again()
        if self._exit_is_confirmed or not self._play.store.has_unsaved:
            return True
        if self._tasks():
            # Nothing may open over work, which closes its own screen when it ends.
            self.stage.notice.post(f"{self._unsaved()} {tr('Exit once this has finished.')}")
        elif not (self._question and self._question.is_open):
            self.unless_unsaved(tr("Exit without saving?"), tr("Exit"), self._exit)
        return False

    def close(self) -> list[str]:
        """Stops any work and saves what it can. Returns what it is too late to show."""
        for screen in self._tasks():
            screen.stop()
        self._play.save_again()
        store = self._play.store
        is_news = store.has_unsaved and not self._exit_is_confirmed
        return [f"openjack: {self._unsaved()}"] if is_news else []

    def _tell_of_damage(self, notice: StorageNotice) -> None:
        from openjack.dialogs.message import MessageScreen

        if self._tasks():
            QTimer.singleShot(_WAIT_MS, self, partial(self._tell_of_damage, notice))
        else:
            text = storage_sentence(notice)
            self._push_over_anything(MessageScreen(self.stage, tr("Damage found"), text))

    def _exit(self) -> None:
        self._exit_is_confirmed = True
        self.stage.window().close()

    def _unsaved(self) -> str:
        return unsaved_sentence(len(self._play.store.waiting_rounds), self._play.store.trouble)

    def _tasks(self) -> "list[TaskScreen]":
        from openjack.dialogs.progress import TaskScreen

        return [each for each in self.stage.findChildren(TaskScreen) if each.task]

    def _push_over_anything(self, screen: Screen) -> None:
        """Ends any drill or replay first, since the screens behind it are set aside."""
        self.sessions.show_game()
        self.screens.bring_back()
        self.screens.push(screen)

    def _end_rebuild(self, screen: Screen, result: "Rebuilt | Exception") -> None:
        could_resume = self._play.can_resume
        screen.reject()
        self.sessions.end_rebuild(result)
        if self._play.can_resume != could_resume:
            self.game_changed.emit()

    def _short_name(self) -> str:
        """The current profile's name, unless it is the only one."""
        folder = self.profiles.folder
        return (
            shortened(profile_name(folder.current.name), 14) if len(folder.profiles()) > 1 else ""
        )
