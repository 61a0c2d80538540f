"""Plays the sounds, once they have been made ready behind the first frame."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTemporaryDir, QThread, Signal

from openjack.sound.cues import Sound

if TYPE_CHECKING:
    from openjack.sound.output import Output

_LIBRARY_NAME = re.compile(r"\blib[\w+.-]+\.(?:so[.\d]*|dylib)")


class SoundPlayer(QObject):
    """Plays sounds by name. It is silent until loaded, and for good if QtMultimedia cannot load.

    `loaded` is emitted either way; `missing` then names the library at fault, if there is one.
    """

    loaded = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.missing: str | None = None
        self._volume = 1.0
        self._loader: _Loader | None = None
        self._output: Output | None = None
        self._closed = False

    def load(self) -> None:
        """Starts getting ready. The slow part is left to a thread."""
        if self._loader or self._closed:
            return
        _quiet_multimedia()
        try:
            # Never on the thread: there it registers types with Qt while holding the GIL, and
            # deadlocks with a GUI thread that holds Qt's lock on them and wants the GIL.
            import PySide6.QtMultimedia  # noqa: F401
        except ImportError as error:
            library = _LIBRARY_NAME.search(str(error))
            self.missing = library[0] if library else "QtMultimedia"
            self.loaded.emit()
            return
        self._loader = _Loader(self)
        self._loader.finished.connect(self._open_output)
        self._loader.start()

    def play(self, sound: Sound) -> None:
        if self._output and self._volume > 0:
            self._output.play(sound, self._volume)

    def set_volume(self, volume: float) -> None:
        """Sets the volume, from 0, which is silent, to 1, in steps that sound even."""
        self._volume = volume

    def close(self) -> None:
        """Stops for good, leaving no thread or file behind. Safe at any moment."""
        self._closed = True
        if self._output:
            self._output.close()
            self._output = None
        if self._loader:
            self._loader.discard()
            self._loader = None

    def _open_output(self) -> None:
        # The loader's signal may already have been on its way when the player was closed.
        if not self._loader:
            return
        if self._loader.files:
            from openjack.sound.output import Output

            # Again, since the rules may have been replaced while the thread ran.
            _quiet_multimedia()
            self._output = Output(self._loader.files, self)
        self.loaded.emit()


class _Loader(QThread):
    """The thread that imports NumPy and writes the sounds. Read `files` once it has finished."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.files: dict[Sound, Path] = {}
        self._folder = QTemporaryDir()

    def run(self) -> None:
        if self.isInterruptionRequested() or not self._folder.isValid():
            return

        from openjack.sound.synthesis import write_wav

        # A full disk costs the sound, not the game.
        with suppress(OSError):
            self.files = {sound: write_wav(sound, Path(self._folder.path())) for sound in Sound}

    def discard(self) -> None:
        """Waits for the thread to end, and removes the files."""
        self.requestInterruption()
        self.wait()
        self._folder.remove()


def _quiet_multimedia() -> None:
    """Keeps QtMultimedia from reporting each library and server that it tries: none is required.

    By filter rules, since a message handler in Python would give up the GIL inside the system's
    library loader, and any other thread that then imported a library would deadlock with it.
    """
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
