"""From checked flags to a running window, and to a clean end."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSocketNotifier, QTimer

from openjack.app.app import App
from openjack.app.application import Application
from openjack.app.errors import ErrorHandler
from openjack.app.folders import videos_folder
from openjack.app.process import Interrupts
from openjack.app.settings_file import SettingsFile
from openjack.app.system_preferences import language_for
from openjack.cli.flags import Failure, Flags, UsageError
from openjack.cli.profiles import folder_of
from openjack.model.cards import check_supply, parse_cards
from openjack.session.settings import Settings
from openjack.session.tables import named
from openjack.storage.profiles import LONGEST_NAME, DataFolder, clean_name
from openjack.text.catalogue import install, tr
from openjack.text.storage import storage_sentence

if TYPE_CHECKING:
    from openjack.recording.files import VideoFile

_SPLASH_MS = 2500


def run_game(flags: Flags, interrupts: Interrupts) -> int:
    if flags.data_dir:
        _make_data_folder(flags.data_dir)
    folder = folder_of(flags)
    file = SettingsFile(folder.current.settings)
    if flags.cards or flags.table is not None:
        _check_table_and_cards(flags, file.load())
    require_display()
    if flags.kiosk:
        _tell_operator(file, folder)
    if not (flags.kiosk or flags.demo) and folder.is_in_use():
        return _refuse_second_launch(
            folder.path, flags.language or file.load().language, interrupts
        )
    try:
        return _run(flags, folder, interrupts)
    finally:
        folder.lock.release()


def _tell_operator(file: SettingsFile, folder: DataFolder) -> None:
    """A kiosk's visitors are shown no notices, so its operator is told on the terminal."""
    from openjack.session.venue_file import VenueFile
    from openjack.text.kiosk import file_trouble

    file.load()
    sentences = [*map(storage_sentence, file.notices), file_trouble(VenueFile(folder.path))]
    for sentence in filter(None, sentences):
        print("openjack:", sentence, file=sys.stderr, flush=True)


def _check_table_and_cards(flags: Flags, settings: Settings) -> None:
    table = settings.chosen_table if flags.table is None else named(settings.tables, flags.table)
    if table is None:
        names = ", ".join(f"'{each.name}'" for each in settings.tables)
        wanted = clean_name(flags.table or "")[: LONGEST_NAME + 1]
        raise UsageError(f"argument --table: there is no table '{wanted}', only {names}")
    try:
        check_supply(parse_cards(flags.cards or ""), table.rules.decks)
    except ValueError as error:
        raise UsageError(f"argument --cards: {error}") from None


def _run(flags: Flags, folder: DataFolder, interrupts: Interrupts) -> int:
    video = _open_video(None if flags.record is True else flags.record) if flags.record else None
    qt = Application()
    app = App(flags, folder)
    errors = ErrorHandler(folder.path / "errors.log")
    errors.happened.connect(app.recover)
    sys.excepthook = errors.catch

    def close() -> None:
        sys.excepthook = sys.__excepthook__
        for line in app.close():
            print(line, flush=True)

    with ExitStack() as ending:
        ending.callback(close)
        # At log-off, Windows ends the process straight after this signal.
        qt.aboutToQuit.connect(ending.close)
        app.show(video)
        return _run_until_interrupted(qt, interrupts)


def require_display() -> None:
    # Qt would abort, with a misleading complaint about its plugins.
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise Failure("there is no display to open a window on")


def _run_until_interrupted(qt: Application, interrupts: Interrupts) -> int:
    wakeup_socket = QSocketNotifier(interrupts.wakeup_socket.fileno(), QSocketNotifier.Type.Read)
    wakeup_socket.activated.connect(lambda: qt.exit(0))
    return qt.exec()


def _refuse_second_launch(folder: Path, language: str, interrupts: Interrupts) -> int:
    from openjack.widgets.notice import Splash

    print(f"openjack: another openjack is already running on {folder}", file=sys.stderr, flush=True)
    qt = Application()
    install(language_for(language))
    splash = Splash(tr("openjack is already running"))
    splash.show()
    QTimer.singleShot(_SPLASH_MS, qt.quit)
    _run_until_interrupted(qt, interrupts)
    return 1


def _make_data_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise UsageError(f"cannot use {folder} as the data folder: {reason}") from None


def _open_video(wanted: Path | None) -> "VideoFile":
    from openjack.recording.files import VideoFile, dated_path

    try:
        file = VideoFile.numbered(wanted or dated_path(videos_folder()))
    except OSError as error:
        raise UsageError(f"cannot record to {error.filename}: {error.strerror}") from None
    # Now, so that the encoder is ready for the very first frame.
    import openjack.recording.mp4  # noqa: F401

    return file
