"""A video's progress, and where it went."""

from PySide6.QtCore import QRect, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from openjack.dialogs.parts import Paragraph
from openjack.dialogs.rows import Row
from openjack.dialogs.screen import Screen
from openjack.recording.job import ExportJob
from openjack.scene import theme, typeface
from openjack.scene.art.drawing import blend, fill, rounded
from openjack.scene.pictures import smooth_painter
from openjack.text.catalogue import tr
from openjack.text.phrases import breakable


class _Bar(QProgressBar):
    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.height()
        done = height + (self.width() - height) * max(0, self.value()) / 100
        with smooth_painter(self) as painter:
            fill(painter, rounded(0, 0, self.width(), height, height / 2), "#060f0b")
            gold = blend(0, 0, 0, height, theme.GOLD_LIGHT, theme.GOLD_DARK)
            fill(painter, rounded(0, 0, done, height, height / 2), gold)


class Exporting(Screen):
    """Leaving it early cancels the job. It is accepted if the video was saved."""

    def __init__(self, stage: QWidget, job: ExportJob) -> None:
        super().__init__(stage, tr("Save as video"), back=False)
        self._job: ExportJob | None = job
        self._path, self._saved = job.path, False
        self.text = Paragraph(self, tr("Making the video…"))
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bar = _Bar(self)
        self.bar.setAccessibleName(tr("Progress"))
        self._leave, self._show = Row(self, tr("Cancel")), Row(self, tr("Show in folder"))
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

    def body_size(self, room: QSize) -> QSize:
        width = min(room.width(), self.scaled(460))
        self.text.setFont(typeface.font(16 * self.unit))
        return QSize(width, self.text.heightForWidth(width) + self.scaled(100))

    def fill_body(self, body: QRect) -> None:
        self.text.setGeometry(body.adjusted(0, 0, 0, -self.scaled(100)))
        self.bar.setGeometry(
            body.left(), body.bottom() - self.scaled(84), body.width(), self.scaled(14)
        )
        buttons = [self._leave, self._show] if self._saved else [self._leave]
        self.share_row(buttons, body.adjusted(0, body.height() - self.scaled(50), 0, 0))

    def _report(self, failure: str) -> None:
        self._job, self._saved = None, not failure
        text = tr("No video was saved: {0}") if failure else tr("The video is saved as {0}")
        self.text.setText(text.format(breakable(failure or str(self._path))))
        self._leave.set_words(tr("Back"))
        self._show.setVisible(self._saved)
        self.lay_out()
        self.said.emit(text.format(failure or self._path))

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._path.parent))
