"""An export of video that runs in a child process, so that the window stays responsive."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from openjack.model.record import Record
from openjack.session.video import Style, VideoOptions
from openjack.storage.codec import RoundRow
from openjack.text.catalogue import installed, tr

# Set for a child, which then reads its rounds and options as one line of input. It reports its
# progress in lines of output, and waits for an empty line in answer to each. If its input has been
# closed instead, it ends. It is no part of the public interface.
CHILD_VARIABLE = "_OPENJACK_EXPORT_CHILD"
_PATIENCE_MS = 5000


def own_command(*arguments: str) -> list[str]:
    """The command that runs this program again, whether it is a bundle or a package."""
    as_module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "openjack"]
    return [sys.executable, *as_module, *arguments]


class ThemedRound(NamedTuple):
    """A stored round, decoded once, with the name of its table's theme."""

    row: RoundRow
    record: Record
    theme: str


def read_order(line: str) -> tuple[list[tuple[Record, str]], VideoOptions]:
    """What a child has been sent: its rounds, each with its theme, and the options."""
    rounds, (style, (width, height), *others) = json.loads(line)
    records = [(RoundRow._make(row).record, theme) for row, theme in rounds]
    return records, VideoOptions(Style(style), (width, height), *others)


class ExportJob(QProcess):
    """The child process. Connect to `ended` before `begin`, within which Windows may emit it."""

    progressed = Signal(int)  # Percent.
    ended = Signal(str)  # Why it failed, or nothing.

    def __init__(
        self,
        rounds: Sequence[ThemedRound],
        path: Path,
        options: VideoOptions,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.path = path
        self._order = [(row, theme) for row, _, theme in rounds], options
        self._cancelled = False
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert(CHILD_VARIABLE, "1")
        environment.insert("PYTHONIOENCODING", "utf-8")
        self.setProcessEnvironment(environment)
        self.started.connect(self._send_rounds)
        self.readyReadStandardOutput.connect(self._read_progress)
        self.finished.connect(self._report)
        self.errorOccurred.connect(self._report_no_start)

    def begin(self) -> None:
        program, *arguments = own_command(
            "--export-video", str(self.path), "--language", installed().code
        )
        self.start(program, arguments)

    def cancel(self) -> None:
        """Tells the child to stop and remove its unfinished file. Nothing more is reported."""
        self._cancelled = True
        self.closeWriteChannel()

    def discard(self) -> None:
        """For a signal to call: PySide keeps a string for good if one of Qt's own is connected."""
        self.deleteLater()

    def wait_or_kill(self) -> None:
        running = self.state() != QProcess.ProcessState.NotRunning
        if running and not self.waitForFinished(_PATIENCE_MS):
            self.kill()
            self.waitForFinished()

    def _send_rounds(self) -> None:
        if not self._cancelled:
            self.write(json.dumps(self._order).encode() + b"\n")

    def _read_progress(self) -> None:
        while self.canReadLine():
            if (line := bytes(self.readLine().data()).strip()).isdigit():
                if not self._cancelled:
                    self.write(b"\n")
                self.progressed.emit(int(line))

    def _report(self) -> None:
        if self._cancelled:
            return
        if self.exitStatus() == QProcess.ExitStatus.NormalExit and self.exitCode() == 0:
            self.ended.emit("" if self.path.is_file() else tr("the file is missing"))
        else:
            said = bytes(self.readAllStandardError().data()).decode(errors="replace").splitlines()
            self.ended.emit(said[-1].removeprefix("openjack: ") if said else self.errorString())

    def _report_no_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self.ended.emit(self.errorString())
