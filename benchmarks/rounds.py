"""Stacked rounds, played live through the keyboard."""

from collections.abc import Iterable
from typing import NamedTuple

from benchmarks.meter import FrameMeter
from openjack.app.app import App
from tests.support.running import press, wait


class Round(NamedTuple):
    cards: str
    keys: str


# Eights split to four hands, one doubled, with all three courts in view.
FOUR_HANDS = Round("8S 6D 8H KC 8D 8C 3S QH JD KH AS QS", "Return P P P D S S S")


def stacked(rounds: Iterable[Round]) -> tuple[str, str]:
    """The flag that deals these rounds."""
    return "--cards", " ".join(played.cards for played in rounds)


def play(app: App, rounds: Iterable[Round]) -> FrameMeter:
    """Leaves the menu if it is up, and presses each key once the table is still."""
    stage = app.stage
    meter = FrameMeter()
    stage.director.advanced.connect(meter.tick)
    stage.table.painted.connect(meter.paint)
    if app.screens.top:
        press(app, "Return")
        wait(50)
    for played in rounds:
        for key in played.keys.split():
            meter.begin()
            press(app, key)
            if not stage.director.moving:
                raise RuntimeError(f"{key} moved nothing in {played}")
            while stage.director.moving:
                wait(100)
    stage.director.advanced.disconnect(meter.tick)
    stage.table.painted.disconnect(meter.paint)
    return meter
