"""Where the game keeps things."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths

_Place = QStandardPaths.StandardLocation


def settings_path(data_dir: Path | None) -> Path:
    return (data_dir or _standard(_Place.AppConfigLocation)) / "settings.ini"


def data_folder(data_dir: Path | None) -> Path:
    return data_dir or _standard(_Place.AppLocalDataLocation)


def game_path(data_dir: Path | None) -> Path:
    return data_folder(data_dir) / "game.sqlite3"


def videos_folder() -> Path:
    return _standard(_Place.MoviesLocation)


def _standard(place: QStandardPaths.StandardLocation) -> Path:
    QCoreApplication.setApplicationName("openjack")
    return Path(QStandardPaths.writableLocation(place))
