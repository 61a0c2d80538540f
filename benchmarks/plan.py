"""From opening Plan to its first figures, against `house_edge`; stalls during a run; closing."""

import json
import sys
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any
from unittest.mock import patch

from PySide6.QtCore import QEventLoop

from benchmarks.meter import FrameMeter
from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from openjack.widgets.timers import repeating_timer
from tests.support.running import breathe, press, running_app, wait

_RUNS = 9
_TICK_MS = 16
_KEYS = ("Right", "Left") * 8


def probe() -> Figures:
    """The first opening of a launch, with no chart yet. A step of the ramp is then changed."""
    from openjack.app.process import configure_at_start

    configure_at_start()
    with running_app() as app:
        wait(1500)
        meter, began = FrameMeter(), perf_counter()
        timer = repeating_timer(app.window, meter.tick, _TICK_MS)
        timer.start()
        app.plan.open()
        screen: Any = app.screens.top
        loop = QEventLoop()
        with patch.object(screen.figures, "update", loop.quit):
            while not screen.figures.text():
                loop.exec()
        screen.figures.update()
        breathe()
        first = perf_counter() - began
        opening_gap = meter.gaps_ms[0]
        screen.choices.ramp.rows[-1].setFocus()
        for key in _KEYS:
            wait(300)
            press(app, key)
        assert screen.planner.is_running
        began = perf_counter()
    closing = perf_counter() - began

    from openjack.coach import house_edge

    edges = []
    for _ in range(3):
        began = perf_counter()
        house_edge(app.settings.current.rules)
        edges.append(perf_counter() - began)
    return {
        "first figures ms": 1000 * first,
        "edge ms": 1000 * median(edges),
        "ratio": first / median(edges),
        "opening ms": opening_gap,
        "longest gap ms": max(meter.gaps_ms[1:]),
        "closing ms": 1000 * closing,
    }


def main() -> bool:
    side = partial(in_fresh_process, "benchmarks.plan", "probe")
    side()  # Writes the bytecode.
    (trials,) = interleaved(_RUNS, side)
    show("Plan", figures := medians(trials))
    ratio, gap = figures["ratio"], max(trial["longest gap ms"] for trial in trials)
    is_quick = verdict(f"first figures {ratio:.2f}x house_edge", "at most 4x", ratio <= 4)
    return verdict(f"longest gap of all {gap:.0f} ms", "under 100 ms", gap < 100) and is_quick


if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.exit(not main())
    print(json.dumps(probe()))
