import builtins
import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QThread

from openjack.sound.cues import Sound
from openjack.sound.player import SoundPlayer

# Qt looks for its libraries and sound servers once in a process, so this needs a new one.
WHOLE_LIFE = """
import sys
from PySide6.QtCore import QCoreApplication, QLoggingCategory, qInstallMessageHandler, qWarning
from openjack.sound.cues import Sound
from openjack.sound.player import SoundPlayer

def reach(moment):
    if moment == sys.argv[1]:
        QLoggingCategory.setFilterRules("qt.multimedia.*=true")

class ImportWatcher:
    def find_spec(name, *_):
        if name == "PySide6.QtMultimedia":
            # A handler in Python would run inside the library loader, and risk a deadlock.
            assert qInstallMessageHandler(None) is None
            qWarning("while importing")
        elif name == "openjack.sound.synthesis":
            reach("after")

sys.meta_path.insert(0, ImportWatcher)
reach("before")
app = QCoreApplication()
player = SoundPlayer()
assert not {"numpy", "PySide6.QtMultimedia"} & set(sys.modules)
player.loaded.connect(app.quit)
player.load()
app.exec()
player.set_volume(0.01)
player.play(Sound.WIN)
player.close()
qWarning("at the end")
"""


@pytest.fixture
def temporary_folder(tmp_path, monkeypatch):
    for variable in ("TMPDIR", "TMP", "TEMP"):
        monkeypatch.setenv(variable, str(tmp_path))
    return tmp_path


@pytest.fixture
def player(qapp, temporary_folder):
    player = SoundPlayer()
    yield player
    player.close()


@pytest.mark.parametrize("rules_set", ["never", "before", "after"])
def test_with_no_sound_server_nothing_is_printed(tmp_path, rules_set):
    no_server = {"PULSE_SERVER": f"unix:{tmp_path}/none", "PIPEWIRE_REMOTE": f"{tmp_path}/none"}
    result = subprocess.run(
        [sys.executable, "-c", WHOLE_LIFE, rules_set],
        env=os.environ | no_server | {"QT_FORCE_STDERR_LOGGING": "1"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (result.returncode, result.stdout) == (0, "")
    assert result.stderr.splitlines() == ["while importing", "at the end"]


def test_the_files_last_from_loading_until_closing(qtbot, player, temporary_folder):
    player.play(Sound.DEAL)
    with qtbot.waitSignal(player.loaded, timeout=30_000):
        player.load()
    if player.missing:
        pytest.skip(f"QtMultimedia cannot load without {player.missing}")
    assert {file.stem for file in temporary_folder.rglob("*.wav")} == set(Sound)
    player.close()
    assert not list(temporary_folder.rglob("*.wav"))


def test_closing_while_loading_leaves_nothing(qapp, qtbot, player, temporary_folder):
    with qtbot.assertNotEmitted(player.loaded):
        player.load()
        player.close()
        qapp.processEvents()
    assert not any(thread.isRunning() for thread in player.findChildren(QThread))
    assert not list(temporary_folder.iterdir())


def test_no_part_of_qt_is_imported_off_the_gui_thread(qtbot, player, monkeypatch):
    real_import, threads = builtins.__import__, set()

    def watched_import(name, *arguments, **keywords):
        if name.startswith("PySide6"):
            threads.add(threading.current_thread())
        return real_import(name, *arguments, **keywords)

    monkeypatch.setattr(builtins, "__import__", watched_import)
    with qtbot.waitSignal(player.loaded, timeout=30_000):
        player.load()
    assert threads == {threading.main_thread()}


def test_a_closed_player_does_not_load(player):
    player.close()
    player.load()
    assert not player.findChildren(QThread)


@pytest.mark.parametrize(
    ("message", "missing"),
    [
        ("libpulse.so.0: cannot open shared object file: No such file", "libpulse.so.0"),
        ("/usr/lib/libva-drm.so.2: file too short", "libva-drm.so.2"),
        ("DLL load failed while importing QtMultimedia", "QtMultimedia"),
    ],
)
def test_a_library_that_cannot_load_is_named(qtbot, player, monkeypatch, message, missing):
    real_import = builtins.__import__

    def failing_import(name, *arguments, **keywords):
        if name == "PySide6.QtMultimedia":
            raise ImportError(message)
        return real_import(name, *arguments, **keywords)

    monkeypatch.setattr(builtins, "__import__", failing_import)
    with qtbot.waitSignal(player.loaded, timeout=30_000):
        player.load()
    player.play(Sound.WIN)
    assert player.missing == missing
