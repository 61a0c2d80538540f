"""Screens that show long work going on, and then how it ended."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QThread, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from openjack.dialogs.screen import Screen
from openjack.scene.art.drawing import blend, fill, rounded
from openjack.scene.pictures import smooth_painter
from openjack.storage.rebuild import Progress
from openjack.text.catalogue import tr
from openjack.text.phrases import breakable
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.containers import Column, Grid, Scroll
from openjack.widgets.labels import Label
from openjack.widgets.row import Row
from openjack.widgets.stage import Stage


class ProgressBar(QProgressBar):
    """A slim gold bar."""

    thickness = 14

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Progress"))

    def show_share(self, share: float) -> None:
        # Otherwise Qt would paint the window there and then, and again for what changes next.
        self.setUpdatesEnabled(False)
        self.setValue(round(100 * share))
        self.setUpdatesEnabled(True)

    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(look.scaled(self.thickness))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, palette = self.height(), appearance_of(self).palette
        done = height + (self.width() - height) * max(0, self.value()) / 100
        with smooth_painter(self) as painter:
            fill(painter, rounded(0, 0, self.width(), height, height / 2), palette.progress_track)
            gold = blend(0, 0, 0, height, palette.gold_light, palette.gold_dark)
            fill(painter, rounded(0, 0, done, height, height / 2), gold)


class ProgressScreen(Screen):
    """A sentence, a bar and Cancel, until `report`. It is accepted if a file was then saved."""

    body_width = 460

    def __init__(self, stage: Stage, heading: str, doing: str) -> None:
        super().__init__(stage, heading, back=False)
        self._is_working = True
        self._saved: Path | None = None
        self.text, self.bar = Label(doing), ProgressBar()
        self._leave, self._show = Row(tr("Cancel")), Row(tr("Show in folder"))
        progress = Column(self.text, self.bar, gap=14)
        self.body.add(Column(Scroll(progress), Grid(self._leave, self._show, gap=10), gap=18))
        self._show.hide()
        self._leave.clicked.connect(self.reject)
        self._show.clicked.connect(self._show_folder)

    @property
    def is_working(self) -> bool:
        return self._is_working

    def reject(self) -> None:
        self.done(self._saved is not None)

    def focus_first(self) -> None:
        self._leave.setFocus()

    def report(self, text: str, saved: Path | None = None) -> None:
        """Says how the work ended, and offers to show the file if one was `saved`."""
        self._is_working, self._saved = False, saved
        self.text.setText(breakable(text))
        self._leave.set_words(tr("Back"))
        self.bar.setVisible(saved is not None)
        self.bar.setValue(100)
        self._show.setVisible(saved is not None)
        self.lay_out()
        self.say(text)

    def _show_folder(self) -> None:
        assert self._saved
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved.parent))


class Cancelled(Exception):
    """The work was told to stop."""


class Task(QThread):
    """Does some work on files. Its `result` is what the work returned, or what it raised."""

    progressed = Signal(int)  # Percent.

    def __init__(self, work: Callable[[Progress], object], parent: QWidget) -> None:
        super().__init__(parent)
        self.result: object = None
        self._work, self._percent, self._is_cancelled = work, 0, False

    def cancel(self) -> None:
        self._is_cancelled = True

    def run(self) -> None:
        try:
            self.result = self._work(self._hear)
        except Exception as error:
            # SQLite tells of a cancel as an error of its own.
            self.result = Cancelled() if self._is_cancelled else error

    def _hear(self, share: float) -> None:
        if self._is_cancelled:
            raise Cancelled
        if self._percent != (percent := int(100 * share)):
            self._percent = percent
            self.progressed.emit(percent)


class TaskScreen(ProgressScreen):
    """Runs a task, and then calls `ended` with its result, which must `report` or close it.

    Cancel closes it only once the work has stopped. Without `can_cancel` it has no such row.
    """

    def __init__(self, stage: Stage, heading: str, doing: str, *, can_cancel: bool = True) -> None:
        super().__init__(stage, heading, doing)
        self.describe(doing)
        self._can_cancel = can_cancel
        self._leave.setVisible(can_cancel)
        self.task: Task | None = None

    def start(self, work: Callable[[Progress], object], ended: Callable[[Any], object]) -> None:
        self.task, self._ended = Task(work, self), ended
        self.task.progressed.connect(self.bar.setValue)
        self.task.finished.connect(self._end)
        self.task.start()

    def focus_first(self) -> None:
        if self._can_cancel:
            super().focus_first()
        else:
            self.bar.setFocus()

    def reject(self) -> None:
        if not self.is_working:
            super().reject()
        elif self.task and self._can_cancel:
            self.task.cancel()

    def stop(self) -> None:
        """Ends any work now, at exit. If it was too late for that, it is taken up as usual."""
        if self.task:
            self.task.cancel()
            self._end()

    def _end(self) -> None:
        task, self.task = self.task, None
        if not task:
            return
        task.wait()
        self._is_working = False
        if self._can_cancel and isinstance(task.result, Cancelled):
            self.reject()
        else:
            self._leave.show()
            self._ended(task.result)
