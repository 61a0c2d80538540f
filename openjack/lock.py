"""One writer to a data folder."""

import errno
import os
from pathlib import Path

from PySide6.QtCore import QLockFile

# Qt then breaks a lock of any age, but only if the system says that no process holds it. With no
# such time, an empty lock file left by a kill or a power cut would never be broken.
_STALE_MS = 100


class InUse(OSError):
    """Another openjack has the lock."""


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = QLockFile(str(folder / "lock"))
        self._file.setStaleLockTime(_STALE_MS)

    def take(self) -> None:
        """Raises an OSError that names the cause."""
        self._folder.mkdir(parents=True, exist_ok=True)
        if self._file.isLocked() or self._file.tryLock(0):
            return
        error = self._file.error()
        if error == QLockFile.LockError.LockFailedError:
            raise InUse(errno.EBUSY, "another openjack is using the data folder")
        number = errno.EACCES if error == QLockFile.LockError.PermissionError else errno.ENOSPC
        raise OSError(number, os.strerror(number))

    def release(self) -> None:
        self._file.unlock()
