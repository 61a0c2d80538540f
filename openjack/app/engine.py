"""The QObject around a game: commands come in by slots, and events go out by signals."""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from PySide6.QtCore import QObject, Signal, Slot

from openjack.model import Action, Rules
from openjack.model.events import BetChanged, Event
from openjack.model.recorded_game import HostedGame
from openjack.model.rules import legal_bet
from openjack.model.table_state import Phase, Seen


@dataclass(frozen=True)
class StepBet:
    steps: int


@dataclass(frozen=True)
class AddChip:
    chip: Fraction


@dataclass(frozen=True)
class MinimumBet:
    pass


Command = Action | StepBet | AddChip | MinimumBet


def bet_after(command: Command, seen: Seen) -> Fraction:
    """The bet that the command would leave: as near to the wish as table and bankroll allow."""
    match command:
        case StepBet(steps):
            wanted = seen.bet + steps * seen.rules.bet_step
        case AddChip(chip):
            wanted = seen.bet + chip
        case MinimumBet():
            wanted = Fraction(0)
        case _:
            wanted = seen.bet
    return legal_bet(seen.rules, min(wanted, seen.bankroll))


def is_possible(command: Command, seen: Seen) -> bool:
    if isinstance(command, Action):
        return seen.refusal(command) is None
    return seen.phase is Phase.BETTING and bet_after(command, seen) != seen.bet


class Engine(QObject):
    """`seen` is the table as it will be once every event sent so far has landed."""

    # Objects throughout: Signal(int) would overflow on a large bankroll.
    decided = Signal(object)  # Comes before `happened`, and also when there are no events.
    happened = Signal(object)  # tuple[Event, ...]
    refused = Signal(object)  # Command

    def __init__(self, game: HostedGame) -> None:
        super().__init__()
        self.game = game
        self.seen = game.table()

    @Slot(object)
    def obey(self, command: Command) -> None:
        if not is_possible(command, self.seen):
            self.refused.emit(command)
        elif isinstance(command, Action):
            self._tell(self.game.act(command))
        else:
            self.game.set_bet(bet_after(command, self.seen))
            self._tell((BetChanged(self.game.bet),))

    @Slot(object)
    def set_rules(self, rules: Rules) -> None:
        self._tell(self.game.change_rules(rules))

    def _tell(self, events: tuple[Event, ...]) -> None:
        self.decided.emit(events)
        if events:
            self.seen = reduce(Seen.after, events, self.seen)
            self.happened.emit(events)
