"""Playing a short game to its end, with or without a window."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from openjack.coach.advice import BASIC_STRATEGY, advise
from openjack.model import Action
from openjack.model.table_state import TableState
from openjack.session.switcher import SessionSwitcher

if TYPE_CHECKING:
    from openjack.app.app import App

Choose = Callable[[TableState], Action]


def by_chart(state: TableState) -> Action:
    return BASIC_STRATEGY.choose(state) if state.deciding else Action.DEAL


def badly(state: TableState) -> Action:
    """The move that is worth the least."""
    if not state.deciding:
        return Action.DEAL
    values = advise(state).values()
    return min(state.legal, key=values.__getitem__)


def play_on(
    sessions: SessionSwitcher, do: Callable[[Action], object], choose: Choose, rounds: int | None
) -> None:
    """Gives `do` each move, until the game is over or this many of its rounds have ended."""
    session = sessions.short
    assert session
    while not session.play.is_over:
        if len(session.short.rounds) == rounds and not session.state.deciding:
            return
        do(choose(session.state))


def play_in_window(app: "App", choose: Choose = by_chart, rounds: int | None = None) -> None:
    def do(action: Action) -> None:
        app.engine.handle(action)
        app.stage.director.finish()

    play_on(app.sessions, do, choose, rounds)
