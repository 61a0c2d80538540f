"""The QObject around a game: commands come in by slots, and events go out by signals."""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from PySide6.QtCore import QObject, Signal, Slot

from openjack.model import Action, Rules
from openjack.model.events import BetChanged, Event
from openjack.model.recorded_game import RecordedGame
from openjack.model.rules import legal_bet
from openjack.model.table_state import Phase, TableState


@dataclass(frozen=True)
class StepBet:
    steps: int


@dataclass(frozen=True)
class AddChip:
    chip: Fraction


@dataclass(frozen=True)
class MinimumBet:
    pass


GameCommand = Action | StepBet | AddChip | MinimumBet


def bet_after(command: GameCommand, state: TableState) -> Fraction:
    """The bet that the command would leave: as near to the wish as table and bankroll allow."""
    match command:
        case StepBet(steps):
            wanted = state.bet + steps * state.rules.bet_step
        case AddChip(chip):
            wanted = state.bet + chip
        case MinimumBet():
            wanted = Fraction(0)
        case _:
            wanted = state.bet
    return legal_bet(state.rules, min(wanted, state.bankroll))


def is_possible(command: GameCommand, state: TableState) -> bool:
    if isinstance(command, Action):
        return state.refusal(command) is None
    return state.phase is Phase.BETTING and bet_after(command, state) != state.bet


class Engine(QObject):
    """`state` is the table as it will be once every event sent so far has landed."""

    # Objects throughout: Signal(int) would overflow on a large bankroll.
    decided = Signal(object)  # Comes before `happened`, and also when there are no events.
    happened = Signal(object)  # tuple[Event, ...]
    refused = Signal(object)  # Command

    def __init__(self, game: RecordedGame) -> None:
        super().__init__()
        self.game = game
        self.state = game.table()

    @Slot(object)
    def handle(self, command: GameCommand) -> None:
        if not is_possible(command, self.state):
            self.refused.emit(command)
        elif isinstance(command, Action):
            self._tell(self.game.act(command))
        else:
            self.game.set_bet(bet_after(command, self.state))
            self._tell((BetChanged(self.game.bet),))

    @Slot(object)
    def set_rules(self, rules: Rules) -> None:
        self._tell(self.game.change_rules(rules))

    def _tell(self, events: tuple[Event, ...]) -> None:
        self.decided.emit(events)
        if events:
            self.state = reduce(TableState.after, events, self.state)
            self.happened.emit(events)
