"""Export, from History: the choice of format, and then the progress."""

from functools import partial
from pathlib import Path

from openjack.dialogs.data_screens import DataScreens
from openjack.dialogs.progress import TaskScreen
from openjack.dialogs.rows import RowsScreen
from openjack.recording.files import free_dated_path
from openjack.storage.codec import LostRow, count_of
from openjack.storage.contents import Contents
from openjack.storage.drafts import draft_of
from openjack.storage.history_export import MOST_ROUNDS_A_SHEET, TooLongForSheet, write_history
from openjack.storage.rebuild import Progress
from openjack.storage.salvage import salvaging
from openjack.text import formats
from openjack.text.catalogue import tr
from openjack.text.causes import cause
from openjack.text.storage import left_out


class ExportScreen(RowsScreen):
    """A row for each format. Every round goes into a dated file in the Documents folder."""

    body_width = 400
    narrowest_column = 290
    note_lines = 2

    def __init__(self, data: DataScreens) -> None:
        super().__init__(data.stage, tr("Export"))
        self._data, self._store = data, data.sessions.play.store
        self.note.setText(tr("Every round goes into a new file in your Documents folder."))
        formats = {".xlsx": tr("Excel workbook"), ".csv": tr("CSV"), ".jsonl": tr("JSON Lines")}
        for suffix, name in formats.items():
            self.add_row(name).clicked.connect(partial(self._export, suffix))

    def _export(self, suffix: str) -> None:
        screen = TaskScreen(self.stage, tr("Export"), tr("Writing your history…"))
        self.screen_requested.emit(screen)
        screen.finished.connect(lambda saved: self.reject() if saved else None)
        work = partial(_write, self._store.contents(), self._data.documents(), suffix)
        screen.start(work, partial(self._report, screen))

    def _report(self, screen: TaskScreen, result: tuple[Path, list[LostRow]] | Exception) -> None:
        if isinstance(result, TooLongForSheet):
            text = tr("A sheet holds {0} rounds, and your history has {1}. Export it as CSV.")
            screen.report(
                text.format(formats.number(MOST_ROUNDS_A_SHEET), formats.number(result.args[0]))
            )
        elif isinstance(result, Exception):
            screen.report(tr("Nothing was exported: {0}").format(cause(result)))
        else:
            path, skipped = result
            saved = tr("Your history is saved as {0}").format(path)
            screen.report(f"{left_out(count_of(skipped))} {saved}".strip(), path)
            if skipped:
                self._store.note_damage()


def _write(
    contents: Contents, folder: Path, suffix: str, progress: Progress
) -> tuple[Path, list[LostRow]]:
    path = free_dated_path(folder, suffix)
    with salvaging(contents) as salvage, draft_of(path) as draft:
        write_history(salvage, contents.waiting_rounds, suffix, draft, progress)
        draft.rename(path)
    return path, salvage.skipped
