"""Save as video: the choice of rounds and shape, and then the progress."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices, QPaintEvent
from PySide6.QtWidgets import QProgressBar

from openjack.dialogs.rows import RowsScreen
from openjack.dialogs.screen import Screen
from openjack.recording.files import dated_path, names_for
from openjack.recording.job import ExportJob
from openjack.scene.art.drawing import blend, fill, rounded
from openjack.scene.pictures import smooth_painter
from openjack.storage.store import Store
from openjack.text.catalogue import tr
from openjack.text.phrases import breakable
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.containers import Column, Grid, Scroll
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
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
            path = next(name for name in names_for(dated_path(self._folder)) if not name.exists())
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


class _Bar(QProgressBar):
    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(look.scaled(14))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, palette = self.height(), appearance_of(self).palette
        done = height + (self.width() - height) * max(0, self.value()) / 100
        with smooth_painter(self) as painter:
            fill(painter, rounded(0, 0, self.width(), height, height / 2), palette.progress_track)
            gold = blend(0, 0, 0, height, palette.gold_light, palette.gold_dark)
            fill(painter, rounded(0, 0, done, height, height / 2), gold)


class Exporting(Screen):
    """A video's progress. Leaving early cancels the job; it is accepted once that is saved."""

    body_width = 460

    def __init__(self, stage: Stage, job: ExportJob) -> None:
        super().__init__(stage, tr("Save as video"), back=False)
        self._job: ExportJob | None = job
        self._path, self._saved = job.path, False
        self.text, self.bar = Label(tr("Making the video…")), _Bar()
        self.bar.setAccessibleName(tr("Progress"))
        self._leave, self._show = Row(tr("Cancel")), Row(tr("Show in folder"))
        progress = Column(self.text, self.bar, gap=14)
        self.body.add(Column(Scroll(progress), Grid(self._leave, self._show, gap=10), gap=18))
        self._show.hide()
        self._leave.clicked.connect(self.reject)
        self._show.clicked.connect(self._show_folder)
        job.progressed.connect(self.bar.setValue)
        job.ended.connect(self._report)
        job.finished.connect(job.deleteLater)

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def reject(self) -> None:
        if self._job:
            self._job.cancel()
        self.done(self._saved)

    def focus_first(self) -> None:
        self._leave.setFocus()

    def _report(self, failure: str) -> None:
        self._job, self._saved = None, not failure
        text = tr("No video was saved: {0}") if failure else tr("The video is saved as {0}")
        self.text.setText(text.format(breakable(failure or str(self._path))))
        self._leave.set_words(tr("Back"))
        self._show.setVisible(self._saved)
        self.lay_out()
        self.say(text.format(failure or self._path))

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._path.parent))
