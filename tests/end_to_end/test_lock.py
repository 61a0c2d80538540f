"""One writer to a data folder."""

import pytest

from openjack.storage.lock import FolderLock, InUse
from openjack.widgets.notice import Splash
from tests.support.program import launch, run
from tests.support.stored_files import (
    WIN,
    contents,
    die_after,
    full_disk,
    posix_only,
    reachable_folder,
    read_only,
    stored,
)

_TAKE = "from openjack.storage.lock import FolderLock\nlock = FolderLock(path)\nlock.take()"


def test_a_second_launch_is_refused_until_the_first_is_killed(tmp_path):
    stored(tmp_path, WIN, "deal")
    with launch("--data-dir", tmp_path) as first:
        try:
            before = contents(tmp_path)
            second = run("--data-dir", tmp_path)
            assert (first.poll(), contents(tmp_path)) == (None, before)
        finally:
            first.kill()
    (line,) = (line for line in second.stderr.splitlines() if "This plugin" not in line)
    assert (second.returncode, second.stdout) == (1, "")
    assert "already running" in line and str(tmp_path) in line
    with launch("--data-dir", tmp_path) as third:
        assert third.poll() is None
        third.kill()


def test_the_refusal_is_shown_whole_in_a_window_of_its_own(qtbot):
    splash = Splash("openjack is already running")
    qtbot.addWidget(splash)
    splash.show()
    assert splash.isWindow()
    assert splash.width() > splash.fontMetrics().horizontalAdvance(splash.text())


def assert_takes(folder):
    lock, other = FolderLock(folder), FolderLock(folder)
    lock.take()
    lock.take()
    with pytest.raises(InUse):
        other.take()
    lock.release()
    other.take()
    other.release()


@pytest.mark.parametrize("left", [b"", b"1\ninit\nelsewhere\n", b"\xff\0"])
def test_no_leftover_lock_file_blocks_a_start(tmp_path, left):
    (tmp_path / "lock").write_bytes(left)
    assert_takes(tmp_path)


@posix_only
@pytest.mark.parametrize("mishap", [lambda _: full_disk(), read_only], ids=["full", "read-only"])
def test_nor_does_a_killed_game_where_nothing_can_be_written(mishap):
    with reachable_folder() as folder:
        die_after(_TAKE, folder)
        with mishap(folder):
            assert_takes(folder)
