import errno
import re
import shutil
import sys
from threading import Event

import pytest

from openjack.recording.mp4 import Mp4Writer
from tests.support.rig import SMALL
from tests.support.video import DecodedVideo, boxes


def test_the_menu_row_starts_and_stops_a_dated_file(start, videos, qtbot):
    rig = start(size=SMALL)
    rig.click("Record")
    assert rig.window.mark.isVisible()
    rig.click("Record")
    qtbot.waitUntil(rig.stage.notice.isVisible, timeout=60_000)
    (path,) = videos.iterdir()
    assert re.fullmatch(r"openjack \d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d\.mp4", path.name)
    assert str(path) in rig.stage.notice.text()
    assert DecodedVideo(path).size == SMALL


def test_quick_starts_and_stops_before_the_encoder_is_ready(table, videos, monkeypatch):
    freed, prepare = Event(), Mp4Writer.__init__
    monkeypatch.setattr(
        Mp4Writer, "__init__", lambda *parts: prepare(*parts) if freed.wait(60) else None
    )
    rig = table(size=SMALL)
    for _ in range(5):
        rig.key("F9")
    assert rig.window.mark.isVisible()
    freed.set()
    lines, paths = rig.recorder.close(), list(videos.iterdir())
    assert sorted(lines) == sorted(f"The recording is saved as {path}" for path in paths)
    assert [DecodedVideo(path).size for path in paths] == [SMALL] * 3


def test_the_end_of_one_recording_does_not_stop_the_next(table, record):
    rig = table(size=SMALL)
    first = record(rig)
    rig.recorder.toggle()
    rig.recorder.toggle()
    first.notice()
    assert rig.recorder.recording not in (None, first.recording)
    assert rig.window.mark.isVisible()


def test_an_unwritable_videos_folder_gets_a_notice(table, videos):
    videos.touch()
    rig = table(size=SMALL)
    rig.key("F9")
    assert rig.stage.notice.text() == f"Cannot record to {videos}: Not a directory"
    assert not rig.window.mark.isVisible()


def test_a_finished_recording_has_its_index_first_and_nothing_beside_it(table, record, videos):
    live = record(table(size=SMALL))
    live.play("Return", step_ms=100)
    live.stop()
    assert boxes(live.path) == ["ftyp", "moov", "mdat"]
    assert list(videos.iterdir()) == [live.path]


def test_with_no_room_for_a_copy_the_index_stays_at_the_end(table, record, videos, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    live = record(table(size=SMALL))
    live.play("Return", step_ms=100)
    monkeypatch.setattr("os.fsync", no_room)
    assert live.stop().seconds > 0.5
    assert boxes(live.path)[-1] == "moov" and list(videos.iterdir()) == [live.path]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets no open file be moved")
@pytest.mark.parametrize("replaced", [False, True])
def test_a_file_that_has_gone_is_not_called_saved(table, record, videos, replaced):
    rig = table(size=SMALL)
    live = record(rig)
    live.play("Return", step_ms=100)
    moved = live.path.rename(videos / "moved.mp4")
    if replaced:
        shutil.copy(moved, live.path)
    before = replaced and live.path.read_bytes()
    rig.key("F9")
    assert live.notice() == f"The recording was moved or deleted, and is no longer at {live.path}"
    assert (live.path.exists() and live.path.read_bytes()) == before
    assert DecodedVideo(moved).seconds > 0.5


def fail(*_):
    raise ValueError("bad frame")


def test_an_encoder_error_is_named_and_play_goes_on(table, record, clock, monkeypatch):
    rig = table("8S 6D 9H KC 5S", size=SMALL)
    live = record(rig)
    live.play("Return", step_ms=50)
    dealt = clock.now
    monkeypatch.setattr(Mp4Writer, "add_frame", fail)
    live.play("S", step_ms=200, patient=False)
    assert live.notice().startswith("Recording stopped: bad frame. It is saved up to then as")
    assert not rig.window.mark.isVisible()
    assert len(rig.director.state.dealer) == 3
    assert DecodedVideo(live.path).seconds > dealt - 0.3


def test_a_failed_write_is_named_and_play_goes_on(table, record, disk_of):
    rig = table("8S 6D 9H KC 5S", size=SMALL)
    live = record(rig)
    live.play("Return", step_ms=100)
    with disk_of(live.path.stat().st_size + 100):
        live.play("S", step_ms=200, patient=False)
        notice = live.notice()
    assert notice == f"Recording stopped: File too large. It is saved up to then as {live.path}"
    assert not rig.window.mark.isVisible()
    assert len(rig.director.state.dealer) == 3
    assert DecodedVideo(live.path).seconds > 0.5


@pytest.mark.parametrize("step", ["__init__", "add_frame"])
def test_an_error_at_the_start_leaves_no_file(table, videos, qtbot, monkeypatch, capsys, step):
    monkeypatch.setattr(Mp4Writer, step, fail)
    rig = table(size=SMALL)
    rig.key("F9")
    qtbot.waitUntil(rig.stage.notice.isVisible, timeout=60_000)
    assert rig.stage.notice.text() == "Recording stopped before anything was saved: bad frame"
    assert not list(videos.iterdir())
    assert capsys.readouterr().err == f"openjack: {rig.stage.notice.text()}\n"
