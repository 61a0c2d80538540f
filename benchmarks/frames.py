"""Frames a second through a round of seven seats, at 1920x1080 and at 3840x2160."""

import json
import sys
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from benchmarks.meter import FrameMeter
from benchmarks.rounds import SEVEN_SEATS, full_table, play
from benchmarks.trials import in_fresh_process, interleaved, medians, show, verdict
from openjack.scene.clock import FrameClock
from openjack.session.settings import Coaching
from tests.support.running import start_qt, wait

_RUNS = 3
_SIZES = {"1920x1080": (1920, 1080), "3840x2160": (3840, 2160)}
_STALL_MS = 3 * 1000 / 60


class _BareView(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self.meter = FrameMeter()
        self.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.meter.paint()
        return False


def bare(width: int, height: int) -> FrameMeter:
    """One rectangle, moved by the same clock as the game's cards."""
    start_qt()
    view = _BareView()
    scene = QGraphicsScene(0, 0, width - 20, height - 20, view)
    card = scene.addRect(0, 0.4 * height, 0.08 * width, 0.2 * height, brush=QColor("red"))
    view.setScene(scene)
    view.setGeometry(0, 0, width, height)
    view.show()
    wait(200)

    def move(ms: float) -> None:
        card.moveBy(ms * width / 2300, 0)
        view.meter.tick()

    clock = FrameClock(view, move, view.screen().refreshRate)
    view.meter.begin()
    clock.start()
    wait(2000)
    clock.stop()
    return view.meter


def game(width: int, height: int) -> FrameMeter:
    with full_table(size=(width, height), coach=Coaching.ALWAYS) as app:
        return play(app, [SEVEN_SEATS])


def main() -> bool:
    met = []
    for size in _SIZES:
        run = partial(in_fresh_process, "benchmarks.frames", size)
        plain, played = interleaved(_RUNS, partial(run, "bare"), partial(run, "game"))
        show(f"{size}, bare scene", medians(plain))
        show(f"{size}, openjack", medians(played))
        print("  longest gap of each run:", *(f"{trial['gap ms']:.0f}" for trial in played))
        share = medians(played)["a second"] / medians(plain)["a second"]
        gap = medians(played)["gap ms"]
        met += [
            verdict(f"frame rate {share:.1%}", "at least 95%", share >= 0.95),
            verdict(f"longest gap {gap:.0f} ms", f"under {_STALL_MS:.0f} ms", gap < _STALL_MS),
        ]
    return all(met)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.exit(not main())
    meter = {"bare": bare, "game": game}[sys.argv[2]](*_SIZES[sys.argv[1]])
    print(json.dumps({"a second": meter.per_second, "gap ms": meter.longest_gap_ms}))
