"""Opening Tables against opening Options, and the longest stall while its edges fill in."""

import json
import sys
from functools import partial
from time import perf_counter

from PySide6.QtCore import QEventLoop

from benchmarks.meter import FrameMeter
from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from openjack.session.solver import edge_for
from openjack.session.tables import BUILT_IN
from openjack.widgets.timers import repeating_timer
from tests.support.running import ms_to_open, running_app, wait

_RUNS = 7
_TICK_MS = 16


def probe() -> Figures:
    """The first opening of a launch, which imports the screen and the solver."""
    with running_app(sound=False) as app:
        wait(1500)
        options = ms_to_open(app, app.menu.go_to_options)
        while app.engine.worker.busy:
            wait(10)
        meter, loop, began = FrameMeter(), QEventLoop(), perf_counter()
        app.tables.open_tables()
        app.stage.repaint()
        opened = perf_counter()

        def tick() -> None:
            meter.tick()
            if not app.engine.worker.busy:
                loop.quit()

        timer = repeating_timer(app.window, tick, _TICK_MS)
        meter.begin()
        timer.start()
        loop.exec()
        return {
            "Options ms": options,
            "open ms": 1000 * (opened - began),
            "filled ms": 1000 * (perf_counter() - began),
            "longest gap ms": meter.longest_gap_ms,
        }


def solve() -> Figures:
    began = perf_counter()
    for table in BUILT_IN:
        edge_for(table.rules)
    return {"all edges ms": 1000 * (perf_counter() - began)}


def main() -> bool:
    sides = [partial(in_fresh_process, "benchmarks.tables", side) for side in ("probe", "solve")]
    interleaved(1, *sides)  # Writes the bytecode.
    screen, solver = map(medians, interleaved(_RUNS, *sides))
    show("Tables", screen)
    show("solver alone", solver)
    opening, gap = screen["open ms"] / screen["Options ms"], screen["longest gap ms"]
    one_edge = solver["all edges ms"] / len(BUILT_IN)
    verdicts = (
        verdict(f"opening {opening:.2f}x Options", "at most 2x", opening <= 2),
        verdict(f"longest gap {gap / one_edge:.2f}x one edge", "under 0.5x", gap < one_edge / 2),
    )
    return all(verdicts)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.exit(not main())
    print(json.dumps({"probe": probe, "solve": solve}[sys.argv[1]]()))
