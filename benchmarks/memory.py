"""Resident memory at 1280x720 with seven seats dealt, and after resizes. Linux only."""

import ctypes
import mmap
import sys
from pathlib import Path

from openjack.app.process import quick_imports

# As the game does. Otherwise PySide keeps the source of every module, which is several megabytes.
with quick_imports():
    from benchmarks.rounds import SEVEN_SEATS, full_table, play
    from benchmarks.trials import show, verdict
    from openjack.app.app import App
    from tests.support.running import wait, wait_for

_HOME = (1280, 720)
# What the allocator keeps or returns by chance.
_NOISE_MB = 3


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def in_use_mb() -> float:
    """Without the freed memory that the C library keeps for later."""
    ctypes.CDLL(None).malloc_trim(0)
    return resident_mb()


def after_resizes(app: App, steps: range) -> float:
    """No size comes twice, so a cache that is kept by size shows as growth."""
    for size in (*((800 + step * 53 % 1121, 600 + step * 31 % 481) for step in steps), _HOME):
        app.window.resize(*size)
        wait_for(app.stage.table.painted)
    wait(200)
    return resident_mb()


def main() -> bool:
    with full_table(size=_HOME) as app:
        play(app, [SEVEN_SEATS])
        first, used_first = resident_mb(), in_use_mb()
        half, last = after_resizes(app, range(100)), after_resizes(app, range(100, 200))
        used_last = in_use_mb()
    show("MB", {"at first": first, "after 100 resizes": half, "after 200": last})
    show("MB in use", {"at first": used_first, "after 200": used_last})
    most = max(first, half, last)
    small = verdict(f"memory {most:.0f} MB", "under 200 MB", most < 200)
    growth = f"growth {last - first:+.1f} MB, {last - half:+.1f} MB in the second hundred"
    return verdict(growth, f"none, within {_NOISE_MB} MB", last - first < _NOISE_MB) and small


if __name__ == "__main__":
    sys.exit(not main())
