"""An index play, as a plain value. `indices.py` derives them. No NumPy."""

from typing import NamedTuple

from openjack.coach.strategy import Situation
from openjack.model.actions import Action


class IndexPlay(NamedTuple):
    """A choice between two actions that turns on the count.

    Against `INSURE` or `SURRENDER` the other is `DECLINE`, which is to play on.
    """

    situation: Situation
    index: int
    above: Action  # At the index or more.
    below: Action
    by_chart: Action  # The one of the two that basic strategy takes.
    worth: float = 0.0  # In units a round, under the starting ramp.

    def action_at(self, count: int) -> Action:
        return self.above if count >= self.index else self.below
