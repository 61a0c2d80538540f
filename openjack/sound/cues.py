"""The names of the sounds, and which one each event makes. It needs neither Qt nor NumPy."""

from enum import StrEnum, auto

from openjack.model import events
from openjack.model.events import Event
from openjack.model.hands import Outcome
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import Phase, TableState


class Sound(StrEnum):
    """A sound's name, which is also that of its WAV file."""

    DEAL = auto()
    FLIP = auto()
    SHUFFLE = auto()
    CHIPS = auto()
    WIN = auto()
    BLACKJACK = auto()
    PUSH = auto()
    LOSS = auto()


class ClipSound(StrEnum):
    """A sound that only clips have, so that the game need not load it."""

    CALLOUT = auto()
    TICK = auto()
    ANSWER = auto()
    SUSPENSE = auto()


AnySound = Sound | ClipSound

_MOVING_CHIPS = (
    events.BankrollReset,
    events.BetChanged,
    events.HandDoubled,
    events.HandSettled,
    events.HandSplit,
    events.InsuranceSettled,
    events.InsuranceTaken,
    events.RoundStarted,
    events.SideBetSettled,
)


def sound_of(event: Event, state: TableState) -> Sound | None:
    match event:
        case events.CardDealt():
            return Sound.DEAL
        case events.HoleTurned() | events.CutCardDrawn():
            return Sound.FLIP
        case events.Shuffled():
            by_machine = has_shuffling_machine(state.rules) and state.phase is Phase.BETTING
            return None if by_machine else Sound.SHUFFLE
        case events.HandSettled(hand) if any(each.id == hand for each in state.others):
            return None
        case events.HandSettled(outcome=Outcome.PUSH | Outcome.RETURNED):
            return None
        case events.BetChanged(forced=True):
            return None
        case events.RoundEnded(net) if net > 0:
            is_blackjack = any(hand.outcome is Outcome.BLACKJACK for hand in state.hands)
            return Sound.BLACKJACK if is_blackjack else Sound.WIN
        case events.RoundEnded(net):
            return Sound.LOSS if net else Sound.PUSH
    return Sound.CHIPS if isinstance(event, _MOVING_CHIPS) and state.shows_chips else None
