"""Frames a second through a four-hand round at 1920x1080, which is also the first deal."""

import json
import sys
from functools import partial

from PySide6.QtCore import QEvent, QObject, QVariantAnimation
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from benchmarks.meter import FrameMeter
from benchmarks.rounds import FOUR_HANDS, play, stacked
from benchmarks.trials import in_fresh_process, interleaved, medians, show, verdict
from openjack.session.settings import Coaching
from tests.support.running import running_app, start_qt, wait, wait_for

_RUNS = 3
_COACHES = (Coaching.OFF, Coaching.ALWAYS)
_SIZE = (1920, 1080)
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


def bare() -> FrameMeter:
    start_qt()
    view = _BareView()
    scene = QGraphicsScene(0, 0, 1900, 1060, view)
    card = scene.addRect(0, 400, 150, 210, brush=QColor("red"))
    view.setScene(scene)
    view.resize(*_SIZE)
    view.show()
    wait(200)
    motion = QVariantAnimation(view)
    motion.setStartValue(0.0)
    motion.setEndValue(1700.0)
    motion.setDuration(2000)
    motion.valueChanged.connect(card.setX)
    motion.valueChanged.connect(view.meter.tick)
    view.meter.begin()
    motion.start()
    wait_for(motion.finished)
    return view.meter


def game(coach: Coaching) -> FrameMeter:
    with running_app(*stacked([FOUR_HANDS]), size=_SIZE, coach=coach) as app:
        return play(app, [FOUR_HANDS])


def main() -> bool:
    sides = (partial(in_fresh_process, "benchmarks.frames", side) for side in ("bare", *_COACHES))
    plain, *games = interleaved(_RUNS, *sides)
    show("bare scene", medians(plain))
    met = []
    for coach, played in zip(_COACHES, games, strict=True):
        show(f"openjack, coach {coach}", medians(played))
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
    meter = bare() if sys.argv[1] == "bare" else game(Coaching(sys.argv[1]))
    print(json.dumps({"a second": meter.per_second, "gap ms": meter.longest_gap_ms}))
