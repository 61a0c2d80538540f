"""A kiosk's weeks in minutes: animated rounds on a stepped clock, and many visitors. Linux only."""

import argparse
import random
import sys
import time
from pathlib import Path
from statistics import median

from PySide6.QtCore import QObject

from benchmarks.memory import resident_mb
from benchmarks.trials import Figures, show, verdict
from openjack.app.app import App
from openjack.model import Action
from openjack.model.events import Event, RoundEnded
from openjack.session.settings import Coaching
from openjack.session.venue import Venue
from openjack.text.keys import ACTION_KEYS
from tests.support.running import (
    breathe,
    choose,
    fire_timer,
    press,
    running_app,
    wait_for,
    wait_for_coach,
    walk_away,
)

_STEP_MS = 50
_ROUNDS_A_VISIT = 20
# Of each visit's rounds, the demonstration plays these. The challenge has the last ten.
_DEMONSTRATED, _FREE = 3, 7
_VENUE = Venue("The Bell", "Try your luck", challenge=True)
_COUNTED = ("items", "QObjects", "threads", "open files")
_KEYS = {**ACTION_KEYS, Action.DEAL: "Return"}


class Soak:
    def __init__(self, app: App) -> None:
        self.rounds = 0
        self._app, self._director = app, app.stage.director
        self._chance = random.Random(1)
        self._director.stepped = True
        self._director.landed.connect(self._count)

    def visit(self) -> float:
        """Returns the CPU time of a round."""
        app, began, first = self._app, time.process_time(), self.rounds
        while self.rounds < first + _DEMONSTRATED:
            self._step()
        press(app, "Space")
        press(app, "Escape")
        app.settings.change("coach", self._chance.choice(list(Coaching)))
        self._play_until(first + _DEMONSTRATED + _FREE)
        app.visitor.open_challenge()
        choose(app, "Start")
        self._play_until(first + _ROUNDS_A_VISIT)
        self._step()
        press(app, "Return")
        choose(app, "Enter initials", "A", "B", "C", "Join")
        self._open_a_screen()
        app.visitor.finish()
        fire_timer(app)
        self._step()
        walk_away(app)
        self._step()
        return (time.process_time() - began) / _ROUNDS_A_VISIT

    def measure(self) -> Figures:
        owners = self._app, self._app.engine, self._app.window
        return {
            "MB": resident_mb(),
            "items": len(self._app.stage.table.scene().items()),
            "QObjects": sum(len(o.findChildren(QObject)) for o in owners),
            "threads": len(list(Path("/proc/self/task").iterdir())),
            "open files": len(list(Path("/proc/self/fd").iterdir())),
        }

    def _play_until(self, rounds: int) -> None:
        while self.rounds < rounds:
            state, app = self._director.state, self._app
            press(app, "Return" if app.screens.top else _KEYS[self._chance.choice(state.legal)])
            while self._director.moving:
                self._step()
            breathe()

    def _open_a_screen(self) -> None:
        self._app.screens.clear()
        press(self._app, "Escape")
        for _ in range(self._chance.randrange(14)):
            press(self._app, "Down")
        press(self._app, "Return")
        self._step()

    def _step(self) -> None:
        wait_for_coach(self._app)
        self._director.advance(_STEP_MS)
        breathe()

    def _count(self, event: Event) -> None:
        self.rounds += isinstance(event, RoundEnded)


def _yardstick() -> float:
    """The machine's own speed may drift in so long a run."""
    began = time.process_time()
    sum(number * number for number in range(100_000))
    return time.process_time() - began


def soak(rounds: int) -> tuple[Figures, Figures]:
    """The figures a tenth of the way through, and at the end. Times are of the tenth before."""
    tenths = []
    with running_app("--kiosk", "--kiosk-idle", "86400", size=(720, 1280), venue=_VENUE) as app:
        wait_for(app.sound.player.loaded)
        run = Soak(app)
        for _ in range(10):
            times = [(run.visit(), _yardstick()) for _ in range(rounds // _ROUNDS_A_VISIT // 10)]
            speed = {
                "ms a round": 1000 * median(played for played, _ in times),
                "yardsticks a round": median(played / yardstick for played, yardstick in times),
            }
            tenths.append(run.measure() | speed)
            show(f"round {run.rounds:,}", tenths[-1])
    return tenths[0], tenths[-1]


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000)
    early, late = soak(max(200, parser.parse_args().rounds))
    memory, time_taken = (late[name] / early[name] for name in ("MB", "yardsticks a round"))
    met = [
        verdict(f"memory {memory - 1:+.1%}", "within 5%", memory <= 1.05),
        verdict(f"a round {time_taken:.2f}x", "no longer, within 5%", time_taken <= 1.05),
    ]
    for name in _COUNTED:
        change = late[name] - early[name]
        met.append(verdict(f"{name} {change:+.0f}", "no growth", change <= 0))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
