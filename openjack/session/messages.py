"""What a session has to tell the player, as values. `text/messages.py` puts them into words."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from openjack.coach.reasons import Reason
from openjack.coach.strategy import Situation
from openjack.model import Action
from openjack.model.table_state import TableState
from openjack.session.commands import Command

if TYPE_CHECKING:
    from openjack.coach.advice import Advice


class Prompt(Enum):
    """A message that is always the same."""

    DRILL_QUESTION = auto()
    DRILL_BEGINS = auto()
    CHOOSE_A_MOVE = auto()
    RIGHT_ANSWER = auto()
    ONLY_A_REPLAY = auto()
    KEEP_LAST_COUNT = auto()
    RIGHT_COUNT = auto()
    NO_HINTS = auto()
    FLAT_BETS = auto()
    LAST_ROUND_OVER = auto()
    OUT_OF_CHIPS = auto()


class Refused(NamedTuple):
    """The command would do nothing at this table."""

    command: Command
    state: TableState


class Recommendation(NamedTuple):
    """The coach's advice on the decision that is due."""

    advice: "Advice"
    by_shoe: bool
    reason: Reason | None = None


class Verdict(NamedTuple):
    """The player's last move was not the one that the coach would have advised."""

    chosen: Action
    advice: "Advice"
    by_shoe: bool
    reason: Reason | None = None


class Correction(NamedTuple):
    """The answer to a drill's question that was missed."""

    situation: Situation
    action: Action
    reason: Reason | None = None


class Guidance(NamedTuple):
    """What the first lesson says after this many moves, deals included."""

    moves: int
    is_reminder: bool = False  # If so, only what to press.


class CountSoFar(NamedTuple):
    """The running count, for a player who takes up a shoe under casino conditions."""

    running: float
    includes_table: bool  # Whether cards that it counts are still on the table.


class ScoreSoFar(NamedTuple):
    """How many of a short game's moves have been right, as of its last round."""

    right: int
    asked: int


class ChartMove(NamedTuple):
    """The move that the demonstration is about to make."""

    situation: Situation
    action: Action


class ReplayTitle(NamedTuple):
    """Which round of the history is being replayed."""

    sequence: int


class ReplayedMove(NamedTuple):
    """The move that a replay is making."""

    action: Action
    even_money: bool


_FromCoach = Recommendation | Verdict | Correction | ChartMove | Guidance | CountSoFar | ScoreSoFar
Message = Prompt | Refused | _FromCoach | ReplayTitle | ReplayedMove
