"""Kills a process at a chosen step of its work on files. It is also that process."""

import os
import subprocess
import sys
from itertools import count
from pathlib import Path

from openjack.storage import backup, migrations
from openjack.storage.rebuild import no_progress
from openjack.storage.store import Store

_KILLED = 9
# Python's audit events, each raised just before the thing is done.
_STEPS = ("sqlite3.connect", "os.rename", "os.remove", "shutil.copyfile")


def killed_at(step, work, path):
    """Whether the work had that many steps, and so was cut short."""
    command = [sys.executable, "-m", __name__, str(step), work, str(path)]
    status = subprocess.run(command, cwd=Path(__file__).parents[2], timeout=60).returncode
    assert status in (0, _KILLED)
    return status == _KILLED


def _restore(path):
    store, draft = Store(path), path.with_suffix(".restoring")
    backup.check_backup(path.with_name("a.openjack"), draft, no_progress)
    backup.keep_before_restore(store.contents(), path, backup.Owner("Ben", {}), no_progress)
    store.close()
    backup.restore(path, draft)
    Store(path).close()


def _main(last_step, work, path):
    steps, checksum = count(), migrations.checksum

    def step():
        if next(steps) == int(last_step):
            os._exit(_KILLED)

    def hear(event, arguments):
        if event in _STEPS and (event != "os.remove" or Path(arguments[0]).exists()):
            step()

    def within_a_migration(values):
        if values[0] == 5:
            step()
        return checksum(values)

    migrations.checksum = within_a_migration
    sys.addaudithook(hear)
    {"open": Store, "restore": _restore}[work](Path(path))


if __name__ == "__main__":
    _main(*sys.argv[1:])
