"""Where the game keeps things."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths

from openjack.storage.profiles import DataFolder

_Place = QStandardPaths.StandardLocation


def data_folder(data_dir: Path | None) -> DataFolder:
    settings = (data_dir or _standard(_Place.AppConfigLocation)) / "settings.ini"
    return DataFolder(data_dir or _standard(_Place.AppLocalDataLocation), settings)


def videos_folder() -> Path:
    return _standard(_Place.MoviesLocation)


def documents_folder() -> Path:
    return _standard(_Place.DocumentsLocation)


def _standard(place: QStandardPaths.StandardLocation) -> Path:
    QCoreApplication.setApplicationName("openjack")
    return Path(QStandardPaths.writableLocation(place))
