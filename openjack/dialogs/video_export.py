"""The progress of Save as video."""

from openjack.dialogs.progress import ProgressScreen
from openjack.recording.job import ExportJob
from openjack.text.catalogue import tr
from openjack.text.causes import cause
from openjack.widgets.stage import Stage


class Exporting(ProgressScreen):
    """A video's progress. Leaving early cancels the job."""

    def __init__(self, stage: Stage, job: ExportJob) -> None:
        super().__init__(stage, tr("Save as video"), tr("Making the video…"))
        self._job, self._path = job, job.path
        job.progressed.connect(self._advance)
        job.ended.connect(self._report)
        job.finished.connect(job.discard)

    def reject(self) -> None:
        if self.is_working:
            self._job.cancel()
        super().reject()

    def _advance(self, percent: int) -> None:
        self.bar.setValue(percent)

    def _report(self, failure: str) -> None:
        if failure:
            self.report(tr("No video was saved: {0}").format(cause(failure)))
        else:
            self.report(tr("The video is saved as {0}").format(self._path), self._path)
