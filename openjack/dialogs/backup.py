"""Backup: writing a profile to one file, and restoring it from one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog

from openjack.dialogs.confirm import Confirm
from openjack.dialogs.data_screens import DataScreens
from openjack.dialogs.progress import TaskScreen
from openjack.dialogs.rows import RowsScreen
from openjack.recording.files import free_dated_path
from openjack.storage import backup, files, progress_file
from openjack.storage.backup import SUFFIX, Checked, Owner
from openjack.storage.database import FAILURES
from openjack.storage.rebuild import Copied, Progress
from openjack.text import backup as words
from openjack.text.catalogue import tr
from openjack.text.causes import cause
from openjack.text.storage import left_out

_MOST_LISTED = 6


class BackupScreen(RowsScreen):
    """Back up, and the way to Restore."""

    body_width = 400
    narrowest_column = 290
    note_lines = 3

    def __init__(self, data: DataScreens) -> None:
        super().__init__(data.stage, tr("Backup"))
        self._data, self._store = data, data.sessions.play.store
        self.note.setText(
            tr("A backup is one file in Documents, with your game, history, progress and options.")
        )
        self.add_row(tr("Back up now")).clicked.connect(self._back_up)
        restore = self.add_row(tr("Restore a backup"))
        restore.clicked.connect(lambda: self.screen_requested.emit(RestoreScreen(data)))

    def _back_up(self) -> None:
        contents, owner, folder = self._store.contents(), _owner(self._data), self._data.documents()

        def work(progress: Progress) -> tuple[Path, Copied]:
            path = free_dated_path(folder, SUFFIX)
            return path, backup.write_backup(contents, owner, path, progress)

        screen = TaskScreen(self.stage, tr("Backup"), tr("Backing up…"))
        self.screen_requested.emit(screen)
        screen.start(work, partial(self._report, screen))

    def _report(self, screen: TaskScreen, result: tuple[Path, Copied] | Exception) -> None:
        if isinstance(result, Exception):
            screen.report(tr("No backup was made: {0}").format(cause(result)))
            return
        path, copied = result
        saved = tr("The backup is saved as {0}").format(path)
        lacks = left_out(copied.losses.rounds)
        if not self._store.path:
            lacks = tr(
                "It has only what you have played since your saved game could not be opened."
            )
        screen.report(f"{lacks} {saved}".strip(), path)
        if copied.damaged:
            self._store.note_damage()


class RestoreScreen(RowsScreen):
    """The latest backups, and a row for any other file. One is checked, and then confirmed."""

    body_width = 460
    narrowest_column = 290
    note_lines = 2

    def __init__(self, data: DataScreens) -> None:
        super().__init__(data.stage, tr("Restore"))
        self._data, self._profile = data, data.profiles.folder.current
        self._draft = self._profile.game.with_suffix(".restoring")
        found = backup.latest_backups([data.documents(), self._profile.folder], _MOST_LISTED)
        for each in found:
            self.add_row(words.listed(each)).clicked.connect(partial(self.check, each.path))
        self.add_row(tr("Choose a file…")).clicked.connect(self._choose)
        checked = tr("A backup is checked first, and what it replaces is kept.")
        self.note.setText(checked if found else tr("Your Documents folder has no backups."))

    def check(self, path: Path) -> None:
        def work(progress: Progress) -> Checked:
            try:
                return backup.check_backup(path, self._draft, progress)
            except Exception:
                self._drop_draft()
                raise

        screen = TaskScreen(self.stage, tr("Restore"), tr("Checking the backup…"))
        self.screen_requested.emit(screen)
        try:
            self._data.profiles.folder.lock.take()
        except OSError as error:
            screen.report(words.refusal(path, error))
            return
        screen.start(work, partial(self._confirm, screen, path))

    def _choose(self) -> None:
        kinds = f"{tr('Backups and saved games')} (*{SUFFIX} *.sqlite3);;{tr('All files')} (*)"
        folder = str(self._data.documents())
        name, _ = QFileDialog.getOpenFileName(self.window(), tr("Restore"), folder, kinds)
        # The game may have been closed while the system's dialog was open.
        if name and self._data.screens.top is self:
            self.check(Path(name))

    def _confirm(self, screen: TaskScreen, path: Path, checked: Checked | Exception) -> None:
        if isinstance(checked, Exception):
            screen.report(words.refusal(path, checked))
            return
        screen.reject()
        if qt := QCoreApplication.instance():
            qt.aboutToQuit.connect(self._drop_draft)
        question = words.question(checked, path, self._profile.name)
        confirm = Confirm(self.stage, tr("Restore this backup?"), question, tr("Restore"))
        self.screen_requested.emit(confirm)
        confirm.finished.connect(lambda yes: self._keep(checked) if yes else self._drop_draft())

    def _keep(self, checked: Checked) -> None:
        contents, game = self._data.sessions.play.store.contents(), self._profile.game
        work = partial(backup.keep_before_restore, contents, game, _owner(self._data))
        screen = TaskScreen(self.stage, tr("Restore"), tr("Keeping a backup of what it replaces…"))
        self.screen_requested.emit(screen)
        screen.finished.connect(self._drop_draft)
        screen.start(work, partial(self._restore, screen, checked))

    def _restore(self, screen: TaskScreen, checked: Checked, kept: Path | Exception) -> None:
        if isinstance(kept, Exception):
            screen.report(tr("Nothing was restored: {0}").format(cause(kept)))
            return
        news = tr("The backup is restored. What it replaced is now listed under Restore.")
        try:
            self._data.profiles.restore(self._draft, checked.owner)
        except FAILURES as error:
            news = tr("Nothing was restored: {0}").format(cause(error))
            self._drop_draft()
        self._data.game_changed.emit()
        self.stage.notice.post(news)

    def _drop_draft(self) -> None:
        files.discard(self._draft)


def _owner(data: DataScreens) -> Owner:
    settings, progress = (
        data.sessions.settings,
        progress_file.encode(data.sessions.learner.progress),
    )
    return Owner(data.profiles.folder.current.name, settings.file.encode(settings.stored), progress)
