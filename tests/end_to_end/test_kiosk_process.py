import signal
import sys
import time

import av
import pytest

from tests.support.program import assert_refused, launch, run

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to send")


@pytest.mark.parametrize(
    ("flags", "naming"),
    [
        (["--kiosk", "--record"], "fill the disk"),
        (["--kiosk", "--kiosk-idle", "4"], "from 5"),
        (["--kiosk", "--kiosk-idle", "nan"], "from 5"),
        (["--kiosk-idle", "30"], "needs --kiosk"),
    ],
)
def test_bad_flags_are_refused(flags, naming):
    assert_refused(run(*flags), naming)


@on_posix
def test_neither_takes_the_lock_and_sigterm_ends_each_with_status_0(tmp_path):
    games = [launch("--data-dir", tmp_path, *flags) for flags in (["--kiosk"], ["--demo"], [])]
    games.append(launch("--data-dir", tmp_path, "--kiosk", keys=["Return", "S"]))
    for game in games:
        game.send_signal(signal.SIGTERM)
        game.communicate(timeout=60)
    assert [game.returncode for game in games] == [0, 0, 0, 0]


@on_posix
def test_a_recorded_demonstration_has_sound(tmp_path):
    video, deadline = tmp_path / "promotion.mp4", time.monotonic() + 90

    def is_heard():
        try:
            with av.open(video) as file:
                return any(abs(part.to_ndarray()).max() > 0.02 for part in file.decode(audio=0))
        except (av.FFmpegError, IndexError):
            return False

    game = launch("--data-dir", tmp_path, "--demo", "--record", video)
    while not is_heard() and time.monotonic() < deadline:
        time.sleep(0.5)
    game.send_signal(signal.SIGTERM)
    game.communicate(timeout=60)
    assert game.returncode == 0 and is_heard()
