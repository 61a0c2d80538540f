"""What the player should be told about what is stored. `text/storage.py` puts it into words."""

from enum import Enum, auto
from typing import NamedTuple


class NoticeKind(Enum):
    """What has become of a stored file."""

    NEWER = auto()
    UNREADABLE = auto()  # With the cause.
    SALVAGED = auto()  # With the path of the damaged file, and the losses.
    STALE_LOG = auto()  # With the log's new path.
    REWRITTEN = auto()
    REPLACED = auto()  # With the new path of the file that had taken the game's place.
    FAILING = auto()  # With the cause.
    RECOVERED = auto()
    IN_USE = auto()
    OPTIONS_UNSAVED = auto()  # With the file's path.
    OPTIONS_NEWER = auto()
    OPTIONS_UNREADABLE = auto()  # With the file's path.
    OPTIONS_NOT_UNDERSTOOD = auto()  # With the lines.
    OPTIONS_KEPT = auto()  # With the old file's new path.
    PROGRESS_UNSAVED = auto()  # With the file's path.
    PROGRESS_LEFT_ALONE = auto()  # With the file's path.
    PROGRESS_KEPT = auto()  # With the old file's new path.


class Losses(NamedTuple):
    """What damage has cost."""

    rounds: int = 0
    perhaps_more: bool = False  # Whether the file no longer tells how many it had.
    saved_game: bool = False  # The shoe, and any round in play.
    everything: bool = False


class StorageNotice(NamedTuple):
    """Something that the player should be told about what is stored."""

    kind: NoticeKind
    detail: str = ""
    losses: Losses = Losses()
