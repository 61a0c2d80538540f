"""A file that is written under another name, and takes its own only once it is whole."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from openjack.storage.files import rename_durably


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """A new and empty file, `a.~01` for `a.mp4`, which is removed unless it has been renamed.

    It lies in the target's own folder, whose rights a file on Windows takes when it is made. Its
    name is nearly the target's, so one that the system will refuse is refused before any work.
    """
    for number in count(1):
        draft = target.with_suffix(f".~{number:02}")
        with suppress(FileExistsError):
            draft.touch(exist_ok=False)
            break
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, content: str | bytes) -> None:
    """Replaces the file. A kill leaves the old one or the new, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft_of(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        rename_durably(draft, path)
