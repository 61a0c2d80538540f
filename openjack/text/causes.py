"""Why a file could not be used. The system and SQLite say it in English."""

from openjack.storage.database import cause_of
from openjack.text.catalogue import tr


def cause(error: Exception | str) -> str:
    """The usual causes in the player's language, and any other as it came."""
    said = error if isinstance(error, str) else cause_of(error)
    return {
        "No space left on device": tr("No space left on device"),
        "Permission denied": tr("Permission denied"),
        "Read-only file system": tr("Read-only file system"),
        "No such file or directory": tr("No such file or directory"),
        "Not a directory": tr("Not a directory"),
        "Input/output error": tr("Input/output error"),
        "database or disk is full": tr("database or disk is full"),
        "database is locked": tr("database is locked"),
        "disk I/O error": tr("disk I/O error"),
        "unable to open database file": tr("unable to open database file"),
        "attempt to write a readonly database": tr("attempt to write a readonly database"),
    }.get(said, said)
