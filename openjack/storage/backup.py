"""A backup: a profile's game file, with its name, options and progress in tables of their own."""

import json
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from openjack.storage import codec, database, files, grade_cache, progress_file
from openjack.storage.contents import Contents
from openjack.storage.drafts import draft_of, write_whole
from openjack.storage.rebuild import Copied, Progress, copy_game, open_draft

SUFFIX = ".openjack"
_REPLACED = "before-restore"


class Owner(NamedTuple):
    """A profile's name, the lines of its settings file by their keys, and its stored progress."""

    name: str
    options: Mapping[str, str]
    progress: str = ""


class Found(NamedTuple):
    """A backup in a folder. One that `was_replaced` was made by a restore."""

    time: float
    path: Path
    name: str
    was_replaced: bool


class NotABackup(Exception):
    """Nothing of a game can be read in the file."""


class Checked(NamedTuple):
    """A backup that has been read through. A plain game file has no `owner`."""

    copied: Copied
    owner: Owner | None


def write_backup(contents: Contents, owner: Owner, target: Path, progress: Progress) -> Copied:
    """Writes a new file, which takes the target's name only once it is whole."""
    with draft_of(target) as draft:
        copied = copy_game(contents, draft, progress)
        with closing(open_draft(draft)) as file, file:
            values = owner.name, json.dumps(owner.options)
            file.execute("CREATE TABLE profile (name TEXT, options TEXT, checksum INTEGER)")
            file.execute("INSERT INTO profile VALUES (?, ?, ?)", (*values, codec.checksum(values)))
            progress_cells = owner.progress, codec.checksum([owner.progress])
            file.execute("CREATE TABLE progress (progress TEXT, checksum INTEGER)")
            file.execute("INSERT INTO progress VALUES (?, ?)", progress_cells)
        files.rename_durably(draft, target)
    return copied


def check_backup(source: Path, draft: Path, progress: Progress) -> Checked:
    """Reads every round of the source into a draft, which `restore` can then put in place."""
    # As SQLite would for a file that is missing, or a folder, but with the system's own reason.
    source.open("rb").close()
    draft.parent.mkdir(parents=True, exist_ok=True)
    files.remove(draft)
    copied, owner = copy_game(Contents(source), draft, progress), _owner_of(source)
    if not (copied.rounds if copied.damaged else copied.saved or owner):
        raise NotABackup
    return Checked(copied, owner)


def keep_before_restore(contents: Contents, game: Path, owner: Owner, progress: Progress) -> Path:
    """Backs up a profile beside its `game`, and copies that too if not all of it could be read."""
    game.parent.mkdir(parents=True, exist_ok=True)
    kept = files.free_name(game.with_suffix(SUFFIX), _REPLACED)
    copied = write_backup(contents, owner, kept, progress)
    if game.exists() and (copied.damaged or not contents.path):
        files.keep_copy(game, _REPLACED)
    return kept


def restore(game: Path, draft: Path, progress: str = "") -> None:
    """Puts a checked draft in the place of a closed game file, and any progress beside it."""
    files.remove(game.with_name(grade_cache.FILE_NAME))
    files.replace(game, draft)
    if progress:
        write_whole(game.with_name(progress_file.FILE_NAME), progress)


def latest_backups(folders: Iterable[Path], most: int) -> list[Found]:
    """The newest backups in these folders, newest first."""
    dated = []
    for folder in dict.fromkeys(folders):
        with suppress(OSError):
            dated += [(path.stat().st_mtime, path) for path in folder.glob(f"*{SUFFIX}")]
    return [
        Found(time, path, owner.name if (owner := _owner_of(path)) else "", _REPLACED in path.name)
        for time, path in sorted(dated, reverse=True)[:most]
    ]


def _owner_of(source: Path) -> Owner | None:
    unreadable, owner = (*database.FAILURES, *codec.UNREADABLE), None
    with suppress(*unreadable), closing(database.open_for_reading(source)) as file:
        (cells,) = file.execute("SELECT * FROM profile")
        name, options = codec.checked(cells)
        owner = Owner(name, json.loads(options))
        (cells,) = file.execute("SELECT * FROM progress")
        owner = owner._replace(progress=codec.checked(cells)[0])
    return owner
