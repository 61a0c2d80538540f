"""A new video file: its name, and writes that leave it playable whenever they stop."""

import errno
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path


def dated_path(folder: Path, suffix: str = ".mp4") -> Path:
    """A name for a file made now. Makes the folder, or raises an OSError that says why not."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(folder)) from None
    return folder / datetime.now().strftime("openjack %Y-%m-%d %H.%M.%S" + suffix)


def free_dated_path(folder: Path, suffix: str = ".mp4") -> Path:
    """Like `dated_path`, with a number if that name is taken."""
    return next(name for name in names_for(dated_path(folder, suffix)) if not name.exists())


def names_for(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem} ({number})")


class VideoFile:
    """The file that the muxer writes to. It holds a fragment until `commit`, to write it at once.

    After a failure it takes nothing more: the muxer's closing writes would hide the fragments
    behind an index that could not be written.
    """

    def __init__(self, path: Path, *, overwrite: bool = False) -> None:
        """Opens it. A name that is taken raises FileExistsError, unless it may `overwrite`."""
        self.path = path
        self._file = path.open("wb" if overwrite else "xb", buffering=0)
        self._held = bytearray()
        self.is_playable = False
        self.is_in_place = True
        self._whole = 0
        self._failure: OSError | None = None

    @classmethod
    def numbered(cls, path: Path) -> "VideoFile":
        """A new file at this path, or with the first number that makes the name a new one."""
        names = names_for(path)
        while True:
            with suppress(FileExistsError):
                return cls(next(names))

    def write(self, data: bytes) -> int:
        self._held += data
        return len(data)

    def tell(self) -> int:
        return self._file.tell() + len(self._held)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._flush()
        return self._file.seek(offset, whence)

    def commit(self) -> None:
        """Writes what is held, and raises the OSError of any write that has failed."""
        self._flush()
        if self._failure:
            raise self._failure

    def finish(self) -> None:
        """Closes it, notes whether the path still leads to it, and removes it if unplayable."""
        self.is_in_place = False
        with self._file, suppress(OSError), self.path.open("rb") as there:
            self.is_in_place = os.path.sameopenfile(self._file.fileno(), there.fileno())
        if self.is_in_place and not self.is_playable:
            self.path.unlink(missing_ok=True)

    def _flush(self) -> None:
        has_fragment = self.is_playable or b"moof" in self._held
        held, self._held = memoryview(self._held), bytearray()
        if self._failure or not held:
            return
        try:
            while held:
                held = held[self._file.write(held) :]
            self._whole = max(self._whole, self._file.tell())
            self.is_playable = has_fragment
        except OSError as failure:
            self._failure = failure
            with suppress(OSError):
                self._file.truncate(self._whole)
