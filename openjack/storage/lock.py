"""The lock that allows a data folder only one writer."""

import errno
import os
import sys
from pathlib import Path
from typing import BinaryIO


class InUse(OSError):
    """Another openjack has the lock."""


class FolderLock:
    """The system's lock on an empty file. It ends with the process, so it is never stale.

    A QLockFile left by a kill has to be deleted and written anew, which a full or read-only disk
    does not allow.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file: BinaryIO | None = None

    def take(self) -> None:
        """Takes the lock, or raises an OSError that names the cause."""
        if self._file and self._is_in_place(self._file):
            return
        self.release()
        self._folder.mkdir(parents=True, exist_ok=True)
        file = _open(self._folder / "lock")
        try:
            _lock(file)
        except OSError as error:
            file.close()
            if isinstance(error, BlockingIOError | PermissionError):
                raise InUse(errno.EBUSY, "another openjack is using the data folder") from None
            raise
        self._file = file

    def release(self) -> None:
        """Lets go. The file stays: were it deleted, two launches could each lock their own."""
        if self._file:
            self._file.close()
            self._file = None

    def _is_in_place(self, file: BinaryIO) -> bool:
        """Whether the file is still the folder's. A lock on one that was deleted stops nobody."""
        path = self._folder / "lock"
        return path.exists() and os.path.samestat(os.fstat(file.fileno()), path.stat())


def _open(path: Path) -> BinaryIO:
    """Opens the file for writing if it can be, which a lock over NFS needs."""
    try:
        return path.open("ab")
    except OSError:
        if not path.exists():
            raise
        return path.open("rb")


def _lock(file: BinaryIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        file.seek(0)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
