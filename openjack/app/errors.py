"""Errors that nothing expected: logged to a file of bounded size, and then got over."""

import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from openjack import __version__
from openjack.widgets.timers import one_shot_timer

_LOG_BYTES = 256 * 1024
_QUIET_MS = 1000


class ErrorHandler(QObject):
    """Logs uncaught exceptions, and emits `happened` from the event loop, at most once a second."""

    happened = Signal(str)  # The log's path.
    _caught = Signal()

    def __init__(self, log: Path) -> None:
        super().__init__()
        self._log = log
        self._owed = False
        self._quiet = one_shot_timer(self, self._tell_if_owed, _QUIET_MS)
        self._caught.connect(self._note, Qt.ConnectionType.QueuedConnection)

    def catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Logs an exception. It is for `sys.excepthook`, which PySide calls on any thread."""
        import logging
        from logging.handlers import RotatingFileHandler

        self._caught.emit()
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
        # A log that cannot be written must not raise in its turn.
        logging.raiseExceptions = False
        file = RotatingFileHandler(self._log, "a", _LOG_BYTES, 1, "utf-8", True, "backslashreplace")
        file.setFormatter(logging.Formatter(f"%(asctime)s openjack {__version__}"))
        file.handle(logging.makeLogRecord({"exc_info": (kind, error, trace)}))
        file.close()
        print(f"openjack: unexpected {kind.__name__}; see {self._log}", file=sys.stderr, flush=True)

    def _note(self) -> None:
        self._owed = True
        if not self._quiet.isActive():
            self._tell_if_owed()

    def _tell_if_owed(self) -> None:
        if self._owed:
            self._owed = False
            self._quiet.start()
            self.happened.emit(str(self._log))
