"""Save as video, with its child process."""

import sys

import av
import pytest
from PySide6.QtCore import QProcess

from openjack.dialogs.video import SaveVideo
from openjack.recording.job import ExportJob
from tests.support.stored_files import LOSS, WIN, full_disk, sql, stored

_PATIENCE_MS = 100_000


def job_of(rig):
    (job,) = rig.app.history.findChildren(ExportJob)
    return job


def from_history(start, *keys):
    rig = start()
    rig.click("History")
    rig.press(*keys, "V")
    return rig


def test_the_last_result_is_saved_from_the_table(table, qtbot, videos, monkeypatch):
    opened = []
    monkeypatch.setattr("openjack.dialogs.progress.QDesktopServices.openUrl", opened.append)
    rig = table(f"{WIN} AS 9D KH 8C")
    rig.press("Return", "S", "Return")
    rig.click("Save as video")
    rig.press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Left")
    rig.click("Save video")
    progress = []
    rig.screen.bar.valueChanged.connect(progress.append)
    with qtbot.waitSignal(job_of(rig).ended, timeout=_PATIENCE_MS) as ended:
        assert rig.button("Cancel").hasFocus()
    (path,) = videos.iterdir()
    assert ended.args == [""] and str(path) in rig.heard[-1]
    assert progress == sorted(progress) and progress[-1] == 100 and len(progress) > 10
    with av.open(str(path)) as container:
        video = container.streams.video[0]
        assert (video.width, video.height) == (1080, 1080) and video.frames < 6 * 60
    rig.click("Show in folder")
    assert [url.toLocalFile() for url in opened] == [videos.as_posix()]
    rig.click("Back")
    assert rig.screen is None


def test_there_is_no_video_before_a_result(table):
    rig = table(WIN)
    for keys in (["V"], ["Return", "V"]):
        rig.press(*keys)
        assert rig.screen is None and "Finish a round" in rig.heard[-1]


@pytest.mark.parametrize(("way", "is_gif"), [("Cancel", False), ("quit", False), ("Cancel", True)])
def test_cancel_and_quitting_leave_no_file(start, tmp_path, qtbot, videos, way, is_gif):
    stored(tmp_path, LOSS, "deal stand")
    rig = from_history(start)
    if is_gif:
        rig.click("Format")
    rig.click("Save video")
    job = job_of(rig)
    assert job.path.suffix == (".gif" if is_gif else ".mp4")
    with qtbot.waitSignal(job.progressed, timeout=_PATIENCE_MS):
        assert job.state() != QProcess.ProcessState.NotRunning
    assert list(videos.iterdir())
    with qtbot.waitSignal(job.finished, timeout=_PATIENCE_MS):
        if way == "Cancel":
            rig.click("Cancel")
            assert isinstance(rig.screen, SaveVideo)
        else:
            rig.close()
    assert list(videos.iterdir()) == []


def test_a_failure_in_the_child_is_told(start, tmp_path, qtbot, videos):
    stored(tmp_path, LOSS, "deal stand")
    rig = from_history(start)
    with full_disk(1000):
        rig.click("Save video")
    with qtbot.waitSignal(job_of(rig).ended, timeout=_PATIENCE_MS):
        assert rig.screen.bar.value() < 100
    assert rig.heard[-1].startswith("No video was saved") and "too large" in rig.heard[-1]
    assert list(videos.iterdir()) == []


@pytest.mark.parametrize("at_once", [False, True], ids=["as on POSIX", "as on Windows"])
def test_a_child_that_cannot_start_is_told(start, tmp_path, qtbot, monkeypatch, at_once):
    if at_once:
        failure = QProcess.ProcessError.FailedToStart
        monkeypatch.setattr(ExportJob, "start", lambda job, *_: job.errorOccurred.emit(failure))
    stored(tmp_path, LOSS, "deal stand")
    rig = from_history(start)
    monkeypatch.setattr("sys.executable", str(tmp_path / "gone"))
    rig.click("Save video")
    qtbot.waitUntil(lambda: rig.screen.text.text().startswith("No video was saved"))


def test_a_child_that_leaves_no_file_is_not_believed(start, tmp_path, qtbot, monkeypatch):
    stored(tmp_path, LOSS, "deal stand")
    rig = from_history(start)
    idle = [sys.executable, "-c", "input()"]
    monkeypatch.setattr("openjack.recording.job.own_command", lambda *_: idle)
    rig.click("Save video")
    qtbot.waitUntil(lambda: "saved" in rig.screen.text.text(), timeout=_PATIENCE_MS)
    assert rig.screen.text.text().startswith("No video was saved")


def test_a_videos_folder_that_is_a_file_is_told(start, tmp_path, qtbot, videos):
    stored(tmp_path, LOSS, "deal stand")
    videos.write_text("mine")
    rig = from_history(start)
    rig.click("Save video")
    qtbot.waitUntil(lambda: "cannot write" in str(rig.heard).lower(), timeout=_PATIENCE_MS)
    assert videos.read_text() == "mine"


def test_a_round_that_cannot_be_read_is_told(table, tmp_path):
    rig = table(f"{WIN} {LOSS}")
    rig.press("Return", "S", "Return", "S")
    sql(tmp_path / "game.sqlite3", "DELETE FROM rounds")
    rig.press("V")
    assert "2 rounds were lost" in rig.message
    rig.press("Return")
    assert rig.screen is None and "cannot be read" in rig.notice
