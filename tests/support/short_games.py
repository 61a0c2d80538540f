"""Playing a short game to its end, with or without a window."""

from openjack.coach.advice import BASIC_STRATEGY, advise
from openjack.model import Action


def by_chart(state):
    return BASIC_STRATEGY.choose(state) if state.deciding else Action.DEAL


def badly(state):
    """The move that is worth the least."""
    if not state.deciding:
        return Action.DEAL
    values = advise(state).values()
    return min(state.legal, key=values.__getitem__)


def play_on(sessions, do, choose=by_chart, rounds=None):
    """Gives `do` each move, until the game is over or this many of its rounds have ended."""
    session = sessions.short
    while not session.play.is_over:
        if len(session.short.rounds) == rounds and not session.state.deciding:
            return
        do(choose(session.state))


def play_in_window(app, choose=by_chart, rounds=None):
    def do(action):
        app.engine.handle(action)
        app.stage.director.finish()

    play_on(app.sessions, do, choose, rounds)
