"""The self-test's checks. Each starts afresh, and returns what it found or raises a fault.

A library that may be missing is imported by the check that needs it, so that the others still run.
"""

import importlib
import os
import pkgutil
import threading
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt, QUrl
from PySide6.QtGui import QFontDatabase, QFontInfo, QGuiApplication

import openjack
from openjack.cli.selftest.trial import Fault, Trial, expect
from openjack.model import Action, Rules
from openjack.recording.files import VideoFile
from openjack.recording.job import ExportJob, ThemedRound
from openjack.scene.typeface import FAMILY, font
from openjack.session.tables import ThemeName
from openjack.session.video import Style, VideoOptions
from openjack.sound.cues import Sound
from openjack.translations import LANGUAGES, load

_ENTER, _HIT, _STAND = Qt.Key.Key_Return, Qt.Key.Key_H, Qt.Key.Key_S
# Sixteen against a ten, and a four to come: twenty beats seventeen.
_STACKED = ("--seed", "1", "--cards", "TS TD 6H 7C 4D")
_EXPORT_SIZE, _GIF_SIZE = (640, 360), (180, 320)
_LANGUAGES = ("de", "es", "fr", "pt_BR", "ru")
_FELT_SHARE = 0.2
# More than are played before the child processes take over.
_SIMULATED = 2_000_000


def _window(trial: Trial) -> str:
    trial.open()
    window = trial.app.window
    expect(window.screens.top, "the game did not open on its menu")
    trial.wait_until(lambda: not window.windowIcon().isNull(), "the window has no icon")
    return f"{window.width()}x{window.height()} on {QGuiApplication.platformName()}"


def _typeface(trial: Trial) -> str:
    for number, bold in enumerate((False, True)):
        used = QFontInfo(font(20, bold=bold)).family()
        # A copy that the system happens to have must not stand in for the game's own.
        loaded = QFontDatabase.applicationFontFamilies(number)
        expect(any(FAMILY in name for name in loaded), f"a file of {FAMILY} is missing")
        expect(FAMILY in used, f"text is drawn in {used}, not {FAMILY}")
    return f"{FAMILY}, in two weights"


def _languages(trial: Trial) -> str:
    for code in _LANGUAGES:
        expect(code in LANGUAGES, f"the catalogue for {code} is missing")
    sentences = {load(code).gettext("Place your bet, then deal") for code in LANGUAGES}
    expect(len(sentences) == len(LANGUAGES), "a catalogue is not translated")
    trial.open("--language", "ru")
    menu = trial.app.screens.top
    expect(menu and not menu.heading.isascii(), "the menu is not in Russian")
    expect(QCoreApplication.translate("QFileDialog", "Open") != "Open", "Qt's catalogue is missing")
    return ", ".join(LANGUAGES)


def _sounds(trial: Trial) -> str:
    trial.open()
    trial.wait_until(lambda: trial.sound_is_ready, "the sounds never loaded")
    missing = trial.app.sound.player.missing
    expect(not missing, f"{missing} is missing")

    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

    from openjack.sound.synthesis import write_wav

    files = [write_wav(sound, trial.folder) for sound in Sound]
    device = QMediaDevices.defaultAudioOutput()
    if device.isNull():
        return f"{len(files)} made; there is no audio device to play them on"
    effects = [QSoundEffect(device, trial.app) for _ in files]
    for effect, file in zip(effects, files, strict=True):
        effect.setSource(QUrl.fromLocalFile(file))
    trial.wait_until(lambda: all(each.isLoaded() for each in effects), "a sound did not load")
    return f"{len(files)} loaded for {device.description()}"


def _round(trial: Trial) -> str:
    _deal(trial)
    _win(trial)
    return "20 beat the dealer's 17"


def _coach(trial: Trial) -> str:
    from openjack.coach import action_values, basic_action

    values = action_values(Rules(), "65", "6")
    expect(max(values, key=values.__getitem__) is Action.DOUBLE, "it would not double 11 on a 6")
    expect(0.6 < values[Action.DOUBLE] < 0.75, f"it values a double at {values[Action.DOUBLE]}")
    expect(basic_action(Rules(), "88", "7") is Action.SPLIT, "it would not split eights on a 7")
    return f"doubling 11 against a 6 is worth {values[Action.DOUBLE]:+.2f} bets"


def _logo(trial: Trial) -> str:
    from openjack.scene.art.emblem import icon_image
    from openjack.widgets.logo import read_logo

    path = trial.folder / "logo.jpg"
    expect(icon_image(64).save(str(path)), "Qt's plugin for JPEG pictures is missing")
    expect(read_logo(path).width() == 64, "a JPEG picture was misread")
    return "a kiosk can read a JPEG picture"


def _plan(trial: Trial) -> str:
    trial.open()
    trial.app.plan.open()
    planner = trial.app.plan.planner
    assert planner
    trial.wait_until(lambda: planner.rounds > _SIMULATED, "the simulation does not go on")
    trial.close()
    threads = [thread.name for thread in threading.enumerate()]
    expect(not any("simulator" in name for name in threads), "the simulation outlived the game")
    return f"{planner.rounds:,} rounds were simulated, and the rest stopped with the game"


def _resume(trial: Trial) -> str:
    _deal(trial)
    before = trial.state
    trial.close()
    trial.open()
    trial.press(_ENTER)
    expect(trial.state.hands == before.hands, "the hand did not come back")
    _win(trial)
    return "a round was saved halfway, and finished after a restart"


def _recording(trial: Trial) -> str:
    _deal(trial)
    recorder, path = trial.app.recorder, trial.folder / "clip.mp4"
    recorder.start(VideoFile(path))
    recording = recorder.recording
    assert recording
    encoder = recording.encoder
    trial.wait_until(lambda: recording.frames or encoder.failure, "the recording never began")
    trial.press(_HIT, hurry=False)
    recorder.close()
    expect(not encoder.failure, f"the encoder failed: {encoder.failure}")
    return _decode(path)


def _export(trial: Trial) -> str:
    path = _exported(trial, "round.mp4", VideoOptions(Style.TABLE, _EXPORT_SIZE))
    return _decode(path) + ", made with no display"


def _clip(trial: Trial) -> str:
    import av

    options = VideoOptions(size=_GIF_SIZE, is_gif=True, title="openjack", verdicts=True)
    with av.open(_exported(trial, "round.gif", options)) as file:
        frames = sum(1 for _ in file.decode(video=0))
    expect(frames > 1, f"the GIF has {frames} frames")
    return f"a GIF of {frames} frames"


def _exported(trial: Trial, name: str, options: VideoOptions) -> Path:
    _deal(trial)
    _win(trial)
    path, ends = trial.folder / name, list[str]()
    (row,) = trial.app.sessions.play.store.rounds(1, 1)
    with _no_display():
        job = ExportJob(
            [ThemedRound(row, row.record, ThemeName.EMERALD)], path, options, trial.app.history
        )
    job.ended.connect(ends.append)
    job.begin()
    trial.wait_until(lambda: ends, "the export never ended")
    expect(not ends[0], ends[0])
    return path


def _workbook(trial: Trial) -> str:
    from openjack.storage.history_export import write_xlsx

    _deal(trial)
    _win(trial)
    path = trial.folder / "rounds.xlsx"
    write_xlsx(trial.app.sessions.play.store.rounds(1, 1), path)
    with zipfile.ZipFile(path) as book:
        expect(
            b"TS 6H 4D" in book.read("xl/worksheets/sheet1.xml"), "the round is not in the sheet"
        )
    return "a round was written to an .xlsx file"


def _modules(trial: Trial) -> str:
    """Imports every module, since most screens are imported only when they are opened."""
    found = pkgutil.walk_packages(openjack.__path__, "openjack.")
    names = [module.name for module in found if module.name != "openjack.__main__"]
    expect(__name__ in names, "the modules cannot be listed")
    for name in names:
        importlib.import_module(name)
    return f"all {len(names)} load"


def _deal(trial: Trial) -> None:
    trial.open(*_STACKED)
    trial.press(_ENTER, _ENTER)
    dealt = [str(card) for hand in trial.state.hands for card in hand.cards]
    expect(dealt == ["TS", "6H"], f"Enter twice dealt {dealt}")


def _win(trial: Trial) -> None:
    trial.press(_HIT, _STAND)
    expect(trial.state.net == trial.state.bet, f"a winning hand came to {trial.state.net}")


def _decode(path: Path) -> str:
    import av

    with av.open(path) as file:
        sound = sum(frame.samples for frame in file.decode(audio=0))
    with av.open(path) as file:
        small = [f.to_ndarray(width=64, height=36, format="rgb24") for f in file.decode(video=0)]
    if len(small) < 2 or not sound:
        raise Fault(f"the video has {len(small)} frames and {sound} samples of sound")
    red, green, blue = small[-1].astype(int).transpose(2, 0, 1)
    felt = (green > red + 20) & (green > blue + 10)
    expect(felt.mean() > _FELT_SHARE, "the video does not show the table")
    return f"{len(small)} frames with sound"


@contextmanager
def _no_display() -> Iterator[None]:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    hidden = {name: os.environ.pop(name) for name in names if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(hidden)


CHECKS: dict[str, Callable[[Trial], str]] = {
    "window": _window,
    "typeface": _typeface,
    "languages": _languages,
    "sounds": _sounds,
    "round": _round,
    "coach": _coach,
    "plan": _plan,
    "logo": _logo,
    "resume": _resume,
    "recording": _recording,
    "export": _export,
    "clip": _clip,
    "workbook": _workbook,
    "modules": _modules,
}
