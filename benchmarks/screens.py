"""What is kept of a screen after it has closed, over hundreds of openings. Linux only."""

import argparse
import ctypes
import gc
import sys

from PySide6.QtCore import QObject

from benchmarks.trials import verdict
from openjack.app.app import App
from openjack.session.host import GameEnded
from openjack.session.settings import Pace
from tests.support.running import breathe, choose, press, running_app, wait_for, wait_for_coach
from tests.support.short_games import play_in_window

# The rows that lead to each from the menu.
_PATHS = ("How to", "Statistics", "Tour/Standard", "Today", "Options/Kiosk/Boards")
_MOST_BYTES = 200


class _HeapFigures(ctypes.Structure):
    """The C library's `mallinfo2`, of which the eighth figure is the bytes in use."""

    _fields_ = (("figures", ctypes.c_size_t * 10),)


def _heap_bytes() -> int:
    gc.collect()
    (read := ctypes.CDLL(None).mallinfo2).restype = _HeapFigures
    return int(read().figures[7])


def _open_and_close(app: App, path: str) -> None:
    if path == "Ending":
        app.endings.show(GameEnded(1, is_broke=False))
    elif path == "Video":
        app.history.save_video(1)
    elif path == "Result":
        press(app, "Return")
    else:
        press(app, "Escape")
        choose(app, *path.split("/"))
    wait_for_coach(app)
    breathe()
    assert app.screens.top and app.screens.top.heading != "Menu"
    short = app.sessions.short
    app.screens.clear()
    if short:
        app.sessions.start_short_game(short)
    breathe()


def _is_steady(app: App, path: str, times: int) -> bool:
    figures = []
    for _ in range(2):
        for _ in range(times):
            _open_and_close(app, path)
        # Counted first, since the first count loads a megabyte of PySide's classes.
        objects: float = len(app.window.findChildren(QObject))
        # Python's cache of attribute names holds up to 4,096 strings.
        sys._clear_type_cache()
        figures.append((_heap_bytes(), sys.getallocatedblocks(), objects))
    heap, blocks, objects = ((late - early) / times for early, late in zip(*figures, strict=True))
    found = f"{path}: {heap:.0f} bytes, {blocks:.1f} Python blocks and {objects:g} QObjects"
    return verdict(found, "no growth", heap < _MOST_BYTES and blocks < 0.5 and objects <= 0)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=150)
    times = parser.parse_args().times
    with running_app("--cards", "TS 9D TH 8C", pace=Pace.INSTANT) as app:
        wait_for(app.sound.player.loaded)
        for key in ("Return", "Return", "S"):
            press(app, key)
        met = [_is_steady(app, path, times) for path in (*_PATHS, "Ending", "Video")]
        press(app, "Escape")
        choose(app, "Today", "Play")
        play_in_window(app)
        wait_for_coach(app)
        return _is_steady(app, "Result", times) and all(met)


if __name__ == "__main__":
    sys.exit(not main())
