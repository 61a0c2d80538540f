import os
import signal
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.program import assert_refused, launch, run
from tests.support.video import DecodedVideo, boxes, whole_fragments

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit or XDG folders")
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")

PLAYING = ["Return", "N", "S"]
FINISHED = ["ftyp", "moov", "mdat"]


@pytest.fixture
def recording(tmp_path):
    processes = []

    def recording(*name, **options):
        processes.append(launch("--data-dir", tmp_path, "--seed", 1, "--record", *name, **options))
        return processes[-1]

    yield recording
    for process in processes:
        process.kill()
        process.communicate()


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def fragments(path):
    return path.read_bytes().count(b"moof")


def finish(process, ending=signal.SIGTERM):
    process.send_signal(ending)
    said, _ = process.communicate(timeout=60)
    assert process.returncode == 0
    return said


@on_posix
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_finishes_the_file(recording, tmp_path, ending):
    path = tmp_path / "größer 勝ち.mp4"
    began = time.monotonic()
    process = recording(path.with_suffix(""), keys=PLAYING)
    until(lambda: fragments(path))
    assert finish(process, ending) == f"The recording is saved as {path}\n"
    assert 0.4 < DecodedVideo(path).seconds < time.monotonic() - began
    assert boxes(path) == FINISHED


@pytest.mark.parametrize("ending", ["Close", "LogOff"])
def test_closing_or_logging_off_finishes_the_file_and_the_settings(recording, tmp_path, ending):
    path = tmp_path / "a.mp4"
    process = recording(path, keys=[*PLAYING * 5, ending])
    said, _ = process.communicate(timeout=60)
    assert (process.returncode, said) == (0, f"The recording is saved as {path}\n")
    assert boxes(path) == FINISHED and DecodedVideo(path).frames
    assert "geometry" in (tmp_path / "settings.ini").read_text(encoding="utf-8")
    assert not list(tmp_path.glob("*-wal"))


@on_linux
def test_exit_finishes_a_dated_file(recording, videos):
    process = recording(keys=["Up", "Up", "Return"])
    said, _ = process.communicate(timeout=60)
    (path,) = videos.iterdir()
    assert (process.returncode, said) == (0, f"The recording is saved as {path}\n")
    assert DecodedVideo(path).frames


@pytest.mark.parametrize("keys", [PLAYING, []], ids=["in motion", "still"])
def test_a_kill_loses_at_most_two_seconds(recording, tmp_path, keys):
    path = tmp_path / "a.mp4"
    process = recording(path, keys=keys)
    until(lambda: whole_fragments(path))
    began, held = time.monotonic(), DecodedVideo(path).times[-1]
    time.sleep(2.5)
    # Just after a write, so that a machine that starves the encoder does not fail this.
    written = fragments(path)
    until(lambda: whole_fragments(path) > written)
    process.kill()
    played = time.monotonic() - began
    process.wait()
    assert DecodedVideo(path).times[-1] - held > played - 2
    assert fragments(path) >= 3


@on_posix
def test_a_suspend_is_left_out(recording, tmp_path):
    path = tmp_path / "a.mp4"
    # A keyframe that fell due in the gap would divide it.
    no_keyframes = "from openjack.recording import mp4; mp4.KEYFRAME_TICKS = 10**6"
    process = recording(path, first=no_keyframes)
    until(lambda: fragments(path))
    process.send_signal(signal.SIGSTOP)
    time.sleep(1.6)
    process.send_signal(signal.SIGCONT)
    finish(process)
    times = DecodedVideo(path).times
    assert 0.9 < max(b - a for a, b in pairwise(times)) < 1.05


def test_a_scale_factor_gives_device_pixels(tmp_path):
    """The picture tests again, in a process whose screen is scaled."""
    tests = Path(__file__).parents[1] / "recording" / "test_picture.py"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", tests, "-k"]
    result = subprocess.run(
        [*command, "every_frame and size1", "--basetemp", tmp_path / "inner"],
        env={**os.environ, "QT_SCALE_FACTOR": "1.5"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == 0, result.stdout


@on_linux
def test_a_full_disk_leaves_a_good_file_and_a_running_game(recording, tmp_path):
    import resource

    path = tmp_path / "a.mp4"
    process = recording(path, keys=PLAYING)
    until(lambda: fragments(path))
    room = path.stat().st_size + 20_000
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room, room))
    until(lambda: not is_open(process, path))
    assert process.poll() is None
    finish(process)
    assert DecodedVideo(path).seconds > 0.4


def is_open(process, path):
    return any(
        os.path.realpath(link) == str(path) for link in Path(f"/proc/{process.pid}/fd").iterdir()
    )


@pytest.mark.parametrize("name", ["missing/a.mp4", "file/a.mp4", "a" * 300, "a.avi"])
def test_a_bad_path_is_refused(tmp_path, name):
    (tmp_path / "file").touch()
    assert_refused(run("--data-dir", tmp_path, "--record", tmp_path / name), Path(name))
