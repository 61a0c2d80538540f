"""Times opening History, and saves, on a copy of the given data folder."""

import json
import os
import random
import shutil
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from openjack.app.app import App
from openjack.app.folders import data_folder
from openjack.model.events import RoundEnded
from tests.support.histories import random_move
from tests.support.running import ms_to_open, running_app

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


def main() -> None:
    with TemporaryDirectory() as folder:
        with Path(shutil.copy(data_folder(Path(sys.argv[1])).current.game, folder)).open(
            "r+b"
        ) as copy:
            os.fsync(copy)  # Or a save would wait for the copy to reach the disk.
        with running_app("--data-dir", folder, sound=False) as app:
            chance = random.Random(1)
            history = median(ms_to_open(app, app.history.open_history) for _ in range(_OPENINGS))
            save = median(save_a_round(app, chance) for _ in range(_SAVES))
            assert not app.sessions.play.store.notices
    print(json.dumps({"one save µs": 1e6 * save, "opening History ms": history}))


if __name__ == "__main__":
    main()
