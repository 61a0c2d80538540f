"""Save as video: the choice of rounds and shape, and then the progress."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from openjack.dialogs.progress import ProgressScreen
from openjack.dialogs.rows import RowsScreen
from openjack.recording.files import free_dated_path
from openjack.recording.job import ExportJob
from openjack.storage.store import Store
from openjack.text.catalogue import tr
from openjack.widgets.stage import Stage

MOST_ROUNDS = 100


class SaveVideo(RowsScreen):
    """Starts a video. Jobs belong to `owner`, since a cancelled one outlives its screen."""

    body_width = 400
    narrowest_column = 290
    note_lines = 1

    def __init__(self, stage: Stage, store: Store, last: int, folder: Path, owner: QObject) -> None:
        super().__init__(stage, tr("Save as video"))
        self._rows = store.rounds(last - MOST_ROUNDS + 1, last)
        self._folder, self._owner = folder, owner
        self._count = 1
        names = tr("Landscape"), tr("Portrait"), tr("Square")
        for name, size in zip(names, ((1920, 1080), (1080, 1920), (1080, 1080)), strict=True):
            row = self.add_row(name)
            row.set_words(name, "{} × {}".format(*size))
            row.clicked.connect(partial(self._save, size))
        self._counter = self.add_row(tr("Rounds"), arrows=True)
        self._counter.stepped.connect(self._step)
        self._counter.clicked.connect(self._cycle)
        self._step(0)

    def _cycle(self) -> None:
        self._step(-1 if self._counter.pressed_left_arrow else 1)

    def _step(self, step: int) -> None:
        self._count = (self._count - 1 + step) % max(1, len(self._rows)) + 1
        self._counter.set_words(self._counter.label, str(self._count))
        numbers = [f"{row.sequence:,}" for row in self._rows[-self._count :]] or ["?"]
        run = tr("Rounds {0} to {1}") if self._count > 1 else tr("Round {0}")
        self.note.setText(run.format(numbers[0], numbers[-1]))
        if step:
            self.say(self.note.text())

    def _save(self, size: tuple[int, int]) -> None:
        if not self._rows:
            self.show_note(tr("The round cannot be read"))
            return
        try:
            path = free_dated_path(self._folder)
        except OSError as error:
            self.show_note(tr("Cannot write to {0}: {1}").format(self._folder, error.strerror))
            return
        job = ExportJob(self._rows[-self._count :], path, size, self._owner)
        progress = Exporting(self.stage, job)
        self.screen_requested.emit(progress)
        progress.finished.connect(self._close_if_saved)
        job.begin()

    def _close_if_saved(self, saved: int) -> None:
        if saved:
            self.reject()


class Exporting(ProgressScreen):
    """A video's progress. Leaving early cancels the job."""

    def __init__(self, stage: Stage, job: ExportJob) -> None:
        super().__init__(stage, tr("Save as video"), tr("Making the video…"))
        self._job, self._path = job, job.path
        job.progressed.connect(self.bar.setValue)
        job.ended.connect(self._report)
        job.finished.connect(job.deleteLater)

    def reject(self) -> None:
        if self.is_working:
            self._job.cancel()
        super().reject()

    def _report(self, failure: str) -> None:
        if failure:
            self.report(tr("No video was saved: {0}").format(failure))
        else:
            self.report(tr("The video is saved as {0}").format(self._path), self._path)
