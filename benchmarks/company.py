"""How long a round takes at Normal pace with four computer players, against one played alone."""

import sys

from benchmarks.trials import verdict
from openjack.coach.advice import BASIC_STRATEGY
from openjack.model import Action
from openjack.session.tables import TableName
from tests.support.running import press, running_app, wait_for_coach

_ROUNDS = 200
_STEP_MS = 10


def seconds_a_round(company: int) -> float:
    """By the table's own clock, with each of the player's moves made at once, by the chart."""
    with running_app(
        "--seed", "1", size=(640, 360), company=((TableName.STANDARD, company),)
    ) as app:
        director, play, ms = app.stage.director, app.sessions.play, 0
        director.stepped = True
        press(app, "Return")
        while play.store.last_sequence < _ROUNDS:
            wait_for_coach(app)
            if play.is_broke:
                play.refill()
                director.finish()
            play.handle(BASIC_STRATEGY.choose(play.state) if play.state.deciding else Action.DEAL)
            while director.busy:
                director.advance(_STEP_MS)
                ms += _STEP_MS
        return ms / 1000 / _ROUNDS


def main() -> bool:
    alone, in_company = seconds_a_round(0), seconds_a_round(4)
    ratio = in_company / alone
    return verdict(
        f"{in_company:.2f} s against {alone:.2f} s: {ratio:.2f}x", "at most 3x", ratio <= 3
    )


if __name__ == "__main__":
    sys.exit(not main())
