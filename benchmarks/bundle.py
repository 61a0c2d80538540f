"""The Linux bundle's size, and its launch against the same from source. Build it first.

Nothing can be put inside a bundle to time it, so both sides are watched on the screen.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QGuiApplication

from benchmarks.trials import Figures, interleaved, medians, show, verdict

_ROOT = Path(__file__).parent.parent
_BUNDLE = _ROOT / "dist" / "openjack"
_RUNS = 15
_GLANCE_SECONDS = 0.004
_PATIENCE_SECONDS = 30
# The selected row is about 60 pixels of gold.
_LEAST_GOLD = 20


def menu_is_showing() -> bool:
    """By a column of pixels through the middle of the screen, where the window opens."""
    screen = QGuiApplication.primaryScreen()
    middle = screen.geometry().center()
    column = screen.grabWindow(0, middle.x() - 90, middle.y() - 360, 1, 360).toImage()
    colours = map(column.pixelColor, [0] * column.height(), range(column.height()))
    return sum(35 < each.hue() < 55 and each.value() > 190 for each in colours) >= _LEAST_GOLD


def wait_for_menu(showing: bool) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while menu_is_showing() != showing:
        if time.monotonic() > deadline:
            sys.exit(f"the menu never {'appeared' if showing else 'went away'}")
        time.sleep(_GLANCE_SECONDS)


def launch(command: list[str], bytecode: str) -> Figures:
    # An installed program has its bytecode, whatever this shell says about writing it.
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": bytecode}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    wait_for_menu(False)
    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        with subprocess.Popen([*command, "--data-dir", folder], cwd=_ROOT, env=environment) as game:
            try:
                wait_for_menu(True)
                return {"ms": 1000 * (time.perf_counter() - began)}
            finally:
                game.terminate()


def sizes_are_met() -> bool:
    files = (path for path in _BUNDLE.rglob("*") if not path.is_dir())
    unpacked = sum(path.lstat().st_size for path in files) / 1e6
    met = [verdict(f"unpacked {unpacked:.1f} MB", "at most 280 MB", unpacked <= 280)]
    for ending in ("tar.xz", "deb"):
        (download,) = _BUNDLE.parent.glob(f"openjack-*.{ending}")
        size = download.stat().st_size / 1e6
        met.append(verdict(f"{ending} {size:.1f} MB", "at most 80 MB", size <= 80))
    return all(met)


def main() -> bool:
    if not any(_BUNDLE.parent.glob("openjack-*.deb")):
        sys.exit("there is nothing to measure until you run scripts/build.py")
    small = sizes_are_met()
    _qt = QGuiApplication(["watcher"])
    with TemporaryDirectory() as bytecode:
        sides = (
            lambda: launch([sys.executable, "-m", "openjack"], bytecode),
            lambda: launch([str(_BUNDLE / "openjack")], bytecode),
        )
        interleaved(1, *sides)  # Writes the bytecode and fills the disk cache.
        source, bundle = map(medians, interleaved(_RUNS, *sides))
    show("source", source)
    show("bundle", bundle)
    ratio = bundle["ms"] / source["ms"]
    return verdict(f"launch {ratio:.2f}x", "at most 1.2x", ratio <= 1.2) and small


if __name__ == "__main__":
    sys.exit(not main())
