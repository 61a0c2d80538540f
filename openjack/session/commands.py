"""What a player can ask for at the table, and whether it would do anything."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from openjack.model import Action
from openjack.model.rules import legal_bet
from openjack.model.table_state import Phase, TableState


@dataclass(frozen=True)
class StepBet:
    """Raise the bet by this many of the table's steps, or lower it."""

    steps: int


@dataclass(frozen=True)
class AddChip:
    """Raise the bet by this chip."""

    chip: Fraction


@dataclass(frozen=True)
class MinimumBet:
    """Go back to the table's minimum."""


class UiCommand(Enum):
    """A command that is no move in the game."""

    HINT = auto()
    SAVE_VIDEO = auto()
    AGAIN = auto()
    LEAVE = auto()


BetCommand = StepBet | AddChip | MinimumBet
Command = Action | BetCommand | UiCommand


def bet_after(command: BetCommand, state: TableState) -> Fraction:
    """The bet that the command would leave: as near to its aim as table and bankroll allow."""
    match command:
        case StepBet(steps):
            wanted = state.bet + steps * state.rules.bet_step
        case AddChip(chip):
            wanted = state.bet + chip
        case MinimumBet():
            wanted = Fraction(0)
    return legal_bet(state.rules, min(wanted, state.bankroll))


def is_possible(command: Command, state: TableState) -> bool:
    """Whether the command would do anything at this table."""
    match command:
        case Action():
            return state.refusal(command) is None
        case UiCommand.HINT:
            return state.deciding
        case UiCommand.SAVE_VIDEO:
            return state.net is not None
        case UiCommand():
            return True
    return state.phase is Phase.BETTING and bet_after(command, state) != state.bet
