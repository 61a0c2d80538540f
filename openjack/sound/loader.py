"""The slow part of getting sound ready, on a thread of its own."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTemporaryDir, QThread

from openjack.sound.names import Sound


class Loader(QThread):
    """Imports NumPy and writes the sounds. Read `files` once it has finished."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.files: dict[Sound, Path] = {}
        self._folder = QTemporaryDir()

    def run(self) -> None:
        if self.isInterruptionRequested() or not self._folder.isValid():
            return

        from openjack.sound.files import write_wav

        # A full disk costs the sound, not the game.
        with suppress(OSError):
            self.files = {sound: write_wav(sound, Path(self._folder.path())) for sound in Sound}

    def discard(self) -> None:
        """Wait for the thread to end, and remove the files."""
        self.requestInterruption()
        self.wait()
        self._folder.remove()
