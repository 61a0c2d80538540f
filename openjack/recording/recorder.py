"""Starts and stops recordings, and tells the player what became of each."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from openjack.sound.cues import Sound
from openjack.text.catalogue import in_english, tr
from openjack.text.causes import cause
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.recording.files import VideoFile
    from openjack.recording.recording import Recording


class Recorder(QObject):
    """Owns the live recording, if there is one. `switched` says whether there now is."""

    switched = Signal(bool)

    def __init__(self, stage: Stage, videos: Path) -> None:
        super().__init__(stage)
        self.recording: Recording | None = None
        self._stage, self._videos = stage, videos
        # Stopped ones too, until their files are closed.
        self._unfinished: list[Recording] = []

    def toggle(self) -> None:
        if self.recording:
            self.recording.stop()
            self._switch(None)
            return
        from openjack.recording.files import VideoFile, dated_path

        try:
            self.start(VideoFile.numbered(dated_path(self._videos)))
        except OSError as error:
            text = tr("Cannot record to {0}: {1}").format(self._videos, cause(error))
            self._stage.notice.post(text)

    def start(self, file: "VideoFile") -> None:
        from openjack.recording.recording import Recording

        # The notice about the last recording does not belong in this one.
        self._stage.notice.hide()
        recording = Recording(self._stage, file, self)
        recording.finished.connect(self._report)
        self._unfinished.append(recording)
        self._switch(recording)
        self._stage.said.emit(tr("Recording has started."))

    def hear(self, sound: Sound) -> None:
        if self.recording:
            self.recording.hear(sound)

    def close(self) -> list[str]:
        """Waits for every file to be finished, and returns what there is to say of them."""
        unfinished, self._unfinished, self.recording = self._unfinished, [], None
        for recording in unfinished:
            recording.stop()
            recording.encoder.wait()
        return [_outcome(recording) for recording in unfinished]

    def _switch(self, recording: "Recording | None") -> None:
        self.recording = recording
        self.switched.emit(recording is not None)

    def _report(self) -> None:
        for recording in [each for each in self._unfinished if each is self.sender()]:
            self._unfinished.remove(recording)
            if recording is self.recording:
                self._switch(None)
            self._stage.notice.post(_outcome(recording))
            if recording.encoder.failure:
                # Whoever gave --record in a script may never see the window.
                with in_english():
                    print("openjack:", _outcome(recording), file=sys.stderr, flush=True)
            recording.encoder.wait()
            recording.deleteLater()


def _outcome(recording: "Recording") -> str:
    file, failure = recording.encoder.file, cause(recording.encoder.failure or "")
    if not file.is_playable:
        text = tr("Recording stopped before anything was saved: {0}")
        return text.format(failure or tr("it was too short"))
    if not file.is_in_place:
        return tr("The recording was moved or deleted, and is no longer at {0}").format(file.path)
    if failure:
        text = tr("Recording stopped: {0}. It is saved up to then as {1}")
        return text.format(failure, file.path)
    return tr("The recording is saved as {0}").format(file.path)
