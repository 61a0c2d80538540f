import os
import signal
import subprocess
import sys
import time

import pytest

from openjack import __version__
from tests.support.program import assert_refused, launch, run

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--frobnicate"], "--frobnicate"),
        (["--full"], "--full"),
        (["--seed", "x"], "'x'"),
        (["--seed"], "--seed"),
        (["--language", "klingon"], "there is no 'klingon', only de, en, es, fr"),
        (["--cards", "ZZ"], "ZZ"),
        (["--cards", "AS " * 7], "AS"),
        (["--data-dir", ""], "empty"),
        (["--export-history", r"C:\games\a.txt"], r"'C:\games\a.txt'"),
        (["--record", r"C:\games\a.avi"], r"'C:\games\a.avi'"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(tmp_path, arguments, cause):
    assert_refused(run("--data-dir", tmp_path, *arguments), cause)


@pytest.mark.parametrize("beneath", ["", "sub"])
def test_a_data_folder_that_is_a_file_is_refused(tmp_path, beneath):
    file = tmp_path / "file"
    file.write_text("mine")
    assert_refused(run("--data-dir", file / beneath), file)
    assert file.read_text() == "mine"


@pytest.mark.parametrize(("flag", "says"), [("--version", __version__), ("--help", "--cards")])
def test_help_and_version_need_no_qt(flag, says):
    command = [sys.executable, "-X", "importtime", "-m", "openjack", flag]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert says in result.stdout
    assert "openjack.cli.flags" in result.stderr
    assert "PySide6" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_said_in_a_line(tmp_path):
    absent = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in absent}
    assert_refused(run("--data-dir", tmp_path, env=bare), "no display", status=1)


@posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("moment", [0, 0.25, 1.2])
def test_a_signal_ends_it_cleanly_while_sound_loads_and_cards_move(tmp_path, number, moment):
    folder = tmp_path / "Spielstände 2"
    process = launch("--data-dir", folder, keys=["Return", "Return", "S"])
    time.sleep(moment)
    process.send_signal(number)
    _, errors = process.communicate(timeout=60)
    noise = [line for line in errors.splitlines() if "This plugin does not support" not in line]
    assert (process.returncode, noise) == (0, [])
    assert "geometry" in (folder / "settings.ini").read_text()


def test_the_window_comes_back_at_its_size_and_fullscreen_is_a_flag(start):
    rig = start(size=(700, 500))
    rig.close()
    again = start(size=None)
    assert (again.window.width(), again.window.height()) == (700, 500)
    again.close()
    assert start("--fullscreen", size=None).window.isFullScreen()
