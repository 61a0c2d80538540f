"""The one interface for a way of playing."""

from typing import Protocol

from openjack.model.actions import Action
from openjack.model.table_state import TableState


class Strategy(Protocol):
    """A way of playing, for advice, grading, drills and the demonstration alike.

    It is given only a table state, and so knows no more than a player would.
    """

    def choose(self, state: TableState) -> Action:
        """One of the legal actions, for the decision that is due."""
