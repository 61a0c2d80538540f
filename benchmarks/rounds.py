"""Stacked rounds, played live through the keyboard."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from benchmarks.meter import FrameMeter
from openjack.app.app import App
from openjack.session.commands import Betting, SetSideBet
from openjack.session.tables import TableName
from tests.support.running import press, running_app, wait, wait_for, wait_for_coach


class Round(NamedTuple):
    cards: str
    keys: str


# Three spots with side bets among four computer players: a blackjack, a split and a double.
# Then the table is cleared, and dealt again.
SEVEN_SEATS = Round(
    "TS 4H AS 9H 5C QD 2C 6D 7S 3H KS 9D 6C 5D JD KC 8S QH JC 9C 4D QS "
    "2H 3D 4S 5H 6H 7H 8H 9S 2D 3C 4C 5S 6S 7D 8D 9C",
    "Return P S S D Return",
)
FULL_TABLE: dict[str, Any] = {"table": TableName.STRIP, "company": ((TableName.STRIP, 4),)}


def take_three_spots(app: App) -> None:
    """Leaves the menu, and bets on every spot and side bet."""
    press(app, "Return")
    for command in (Betting.ADD_SPOT, Betting.ADD_SPOT):
        app.engine.handle(command)
    for spot, name in product(range(3), app.sessions.play.state.rules.side_bets):
        app.engine.handle(SetSideBet(name, Fraction(5), spot))
    wait_for_coach(app)
    wait(500)


@contextmanager
def full_table(**options: Any) -> Iterator[App]:
    """The game with `SEVEN_SEATS` about to be dealt."""
    with running_app(*stacked([SEVEN_SEATS]), **FULL_TABLE, **options) as app:
        wait_for(app.sound.player.loaded)
        take_three_spots(app)
        yield app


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
