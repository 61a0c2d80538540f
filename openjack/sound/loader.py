"""The slow part of getting sound ready, on a thread of its own."""

import re
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTemporaryDir, QThread

from openjack.sound.names import Sound
from openjack.sound.quiet import quiet_import

_LIBRARY_NAME = re.compile(r"\blib[\w+.-]+\.(?:so[.\d]*|dylib)")


class Loader(QThread):
    """Imports QtMultimedia and NumPy and writes the sounds. Read the results once finished."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.files: dict[Sound, Path] = {}
        self.missing: str | None = None
        self._folder = QTemporaryDir()

    def run(self) -> None:
        try:
            with quiet_import():
                import PySide6.QtMultimedia  # noqa: F401
        except ImportError as error:
            library = _LIBRARY_NAME.search(str(error))
            self.missing = library[0] if library else "QtMultimedia"
            return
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
