"""Times History and saves, on a copy of the given data folder."""

import json
import os
import random
import shutil
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.trials import Figures, medians
from openjack.app.app import App
from openjack.model.events import RoundEnded
from openjack.session.history import Filter
from tests.support.histories import random_move
from tests.support.running import ms_to_open, press, running_app

_OPENINGS = 7
_SAVES = 60


def save_a_round(app: App, chance: random.Random) -> float:
    """The save that settles it, which is the one that adds to the history."""
    play = app.sessions.play
    game = play.game
    while True:
        events = random_move(game, chance)
        began = time.perf_counter()
        play.store.save(game, events)
        if any(isinstance(event, RoundEnded) for event in events):
            return time.perf_counter() - began


def ms_after(app: App, key: str) -> float:
    """Until it is painted."""
    began = time.perf_counter()
    press(app, key)
    app.stage.repaint()
    return 1000 * (time.perf_counter() - began)


def time_filters(app: App) -> Figures:
    """Choosing each filter in turn, and End in it."""
    app.history.open_history()
    figures = {}
    for shown in (*list(Filter)[1:], Filter.ALL):
        name = shown.name.lower()
        figures[f"filter {name} ms"] = ms_after(app, "Right")
        figures[f"End of {name} ms"] = ms_after(app, "End")
    press(app, "Escape")
    return figures


def main() -> None:
    with TemporaryDirectory() as folder:
        for path in Path(sys.argv[1]).glob("*.sqlite3"):
            with Path(shutil.copy(path, folder)).open("r+b") as copy:
                os.fsync(copy)  # Or a save would wait for the copy to reach the disk.
        with running_app("--data-dir", folder, sound=False) as app:
            chance = random.Random(1)
            history = median(ms_to_open(app, app.history.open_history) for _ in range(_OPENINGS))
            filters = medians([time_filters(app) for _ in range(_OPENINGS)])
            assert not app.sessions.grader.behind
            save = median(save_a_round(app, chance) for _ in range(_SAVES))
            assert not app.sessions.play.store.notices
    print(json.dumps({"one save µs": 1e6 * save, "opening History ms": history, **filters}))


if __name__ == "__main__":
    main()
