"""The game's file and the logs that belong with it, copied, replaced and removed as one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from openjack.storage import database
from openjack.storage.database import beside

_LOGS = ("-wal", "-journal")


def size_of(path: Path) -> int:
    return sum(part.stat().st_size for part in (path, beside(path, "-wal")) if part.exists())


def free_name(path: Path, why: str) -> Path:
    """The first that is free of `game-damaged-1.sqlite3`, `game-damaged-2.sqlite3` and so on."""
    names = (path.with_stem(f"{path.stem}-{why}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def scratch(path: Path, purpose: str) -> Iterator[Path]:
    """A name to work under. It is always the same, so what a kill left there does not pile up."""
    name = path.with_suffix(f".{purpose}")
    remove(name)
    try:
        yield name
    finally:
        discard(name)


def keep_copy(path: Path, why: str) -> Path:
    """Copies the file and its logs, byte for byte. The copy has its name only when whole."""
    copy = free_name(path, why)
    remove(copy)
    for ending in (*_LOGS, ""):
        if beside(path, ending).exists():
            with scratch(path, "copying") as draft:
                shutil.copyfile(beside(path, ending), draft)
                rename_durably(draft, beside(copy, ending))
    return copy


def replace(path: Path, draft: Path) -> None:
    """Puts the draft in the file's place. A kill leaves the one or the other, whole."""
    # The old file's log must be gone first, or SQLite would mix it into the new one.
    if path.exists() and any(beside(path, ending).exists() for ending in _LOGS):
        database.merge_log(path)
    _remove_logs(path)
    rename_durably(draft, path)


def replace_and_keep(path: Path, draft: Path, why: str) -> Path:
    """Like `replace`, but first keeps a copy of the file, and returns where that is."""
    copy = keep_copy(path, why)
    try:
        replace(path, draft)
    except database.FAILURES:
        remove(copy)
        raise
    return copy


def set_stale_log_aside(path: Path) -> Path:
    beside(path, "-shm").unlink(missing_ok=True)
    return beside(path, "-wal").rename(free_name(beside(path, "-wal"), "stale"))


def remove(path: Path) -> None:
    _remove_logs(path)
    path.unlink(missing_ok=True)


def discard(draft: Path) -> None:
    """Removes a draft if it can. One that stays does no harm."""
    with suppress(OSError):
        remove(draft)


def _remove_logs(path: Path) -> None:
    for ending in (*_LOGS, "-shm"):
        beside(path, ending).unlink(missing_ok=True)


def rename_durably(draft: Path, path: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file)
    draft.replace(path)
