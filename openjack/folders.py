"""Where the game keeps things."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QStandardPaths


class Folders(NamedTuple):
    settings: Path


def find_folders(data_dir: Path | None) -> Folders:
    """The platform's standard places, unless one folder is to hold everything."""
    QCoreApplication.setApplicationName("openjack")
    config = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppConfigLocation)
    return Folders(settings=(data_dir or Path(config)) / "settings.ini")
