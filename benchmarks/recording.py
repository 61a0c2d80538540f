"""What recording costs: frames on screen, a still table's CPU time, and memory. Linux only.

With no argument it runs both parts; `speed` or `memory` runs one. Memory takes ten minutes.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.idle import share_of_a_core
from benchmarks.memory import resident_mb
from benchmarks.rounds import FULL_TABLE, SEVEN_SEATS, full_table, play, take_three_spots
from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from openjack.app.app import App
from openjack.recording.files import VideoFile
from openjack.recording.recording import Recording
from openjack.widgets.timers import repeating_timer
from tests.support.running import press, running_app, wait, wait_for

_RUNS = 3
_SIZES = {"1280x720": (1280, 720), "1920x1080": (1920, 1080)}
_MINUTES = 10
# The queue's patches come and go; a leak of 300 bytes a frame would be more than this.
_NOISE_MB = 5


@contextmanager
def recorded(app: App) -> Iterator[Recording]:
    with TemporaryDirectory() as folder:
        app.recorder.start(VideoFile(Path(folder) / "play.mp4"))
        recording = app.recorder.recording
        assert recording
        wait_for(recording.encoder.ready)
        yield recording
        app.recorder.close()
        if recording.encoder.failure:
            raise RuntimeError(recording.encoder.failure)


def trial(size: str, side: str) -> Figures:
    with full_table(size=_SIZES[size]) as app:
        if side == "unrecorded":
            return {"a second": play(app, [SEVEN_SEATS]).per_second}
        with recorded(app) as recording:
            rate = play(app, [SEVEN_SEATS]).per_second
            counts = {"frames": recording.frames, "dropped": recording.merged}
            wait(1000)
            return {"a second": rate, **counts, "still %": 100 * share_of_a_core()}


def speed() -> bool:
    met = []
    for size, least in zip(_SIZES, (0.95, 0.9), strict=True):
        run = partial(in_fresh_process, "benchmarks.recording", size)
        plain, taped = interleaved(_RUNS, partial(run, "unrecorded"), partial(run, "recorded"))
        show(f"{size} unrecorded", medians(plain))
        show(f"{size} recorded", medians(taped))
        print("  dropped in each run:", *(each["dropped"] for each in taped))
        share = medians(taped)["a second"] / medians(plain)["a second"]
        still, dropped = medians(taped)["still %"], sum(each["dropped"] for each in taped)
        met.append(verdict(f"frame rate {share:.1%}", f"at least {least:.0%}", share >= least))
        met.append(verdict(f"a still table takes {still:.1f}% of a core", "under 5%", still < 5))
        if size == "1280x720":
            met.append(verdict(f"{dropped:.0f} frames dropped", "none", not dropped))
    return all(met)


def memory() -> bool:
    """Plays without a pause. Each minute's figure is the median of its last 15 seconds."""
    with (
        running_app("--seed", "1", size=_SIZES["1920x1080"], **FULL_TABLE) as app,
        recorded(app) as recording,
    ):
        take_three_spots(app)
        keys = cycle(["Return", "N", "S"])
        player = repeating_timer(app, lambda: press(app, next(keys)), 100)
        player.start()
        minutes, most = [], 0.0
        for minute in range(1, _MINUTES + 1):
            readings = []
            for _ in range(60):
                wait(1000)
                readings.append(resident_mb())
            minutes.append(median(readings[-15:]))
            most = max(most, *readings)
            counts = {"frames": recording.frames, "dropped": recording.merged}
            show(f"minute {minute}", {"MB": minutes[-1], **counts})
        player.stop()
    growth = minutes[-1] - minutes[0]
    small = verdict(f"memory at most {most:.0f} MB", "under 400 MB", most < 400)
    level = verdict(f"growth {growth:+.1f} MB", f"none, within {_NOISE_MB} MB", growth < _NOISE_MB)
    return small and level


if __name__ == "__main__":
    if len(sys.argv) == 3:
        print(json.dumps(trial(*sys.argv[1:])))
    else:
        parts = {"speed": speed, "memory": memory}
        verdicts = [parts[name]() for name in sys.argv[1:] or parts]
        sys.exit(not all(verdicts))
