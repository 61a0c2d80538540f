"""What a player can ask for at the table."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from openjack.model import Action


@dataclass(frozen=True)
class StepBet:
    """Raise the chosen spot's bet by this many of the table's steps, or lower it."""

    steps: int


@dataclass(frozen=True)
class AddChip:
    """Raise the chosen spot's bet by this chip."""

    chip: Fraction


@dataclass(frozen=True)
class SetBet:
    """Bet this much on the chosen spot."""

    amount: Fraction


@dataclass(frozen=True)
class SetSideBet:
    """Stake this much on a side bet. 0 takes it off."""

    name: str
    stake: Fraction
    spot: int


@dataclass(frozen=True)
class PressSpot:
    """A press on a circle. It takes the chosen spot's top chip back, and chooses any other.

    The circles at -1 and after the last bet are empty, and open a spot there.
    """

    spot: int


class Betting(Enum):
    """A change of the stakes that needs no figure."""

    MINIMUM = auto()
    DOUBLE = auto()
    CLEAR = auto()
    UNDO = auto()
    TAKE_CHIP = auto()
    ADD_SPOT = auto()
    NEXT_SPOT = auto()
    PREVIOUS_SPOT = auto()


@dataclass(frozen=True)
class TypeBet:
    """Open the screen for typing a bet, which begins with these figures."""

    figures: str = ""


@dataclass(frozen=True)
class OpenSideBets:
    """Open the side bets of a spot, or of the chosen one, at the one with this name."""

    spot: int | None = None
    name: str = ""


class UiCommand(Enum):
    """A command that is no move in the game."""

    HINT = auto()
    SAVE_VIDEO = auto()
    AGAIN = auto()
    LEAVE = auto()
    FINISH = auto()


BetCommand = StepBet | AddChip | SetBet | SetSideBet | PressSpot | Betting
BetScreen = TypeBet | OpenSideBets
Command = Action | BetCommand | BetScreen | UiCommand
