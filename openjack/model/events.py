"""What happens at the table, in the order in which a player sees it. `hand` is an index."""

from dataclasses import dataclass
from fractions import Fraction

from openjack.model.actions import Action, Refusal
from openjack.model.cards import Card
from openjack.model.hands import Outcome
from openjack.model.rules import Rules


class Event:
    __slots__ = ()


@dataclass(frozen=True)
class RoundStarted(Event):
    """The last round is cleared away, and the bet leaves the bankroll."""

    bet: Fraction


@dataclass(frozen=True)
class Shuffled(Event):
    cards_left: int
    discards_only: bool = False


@dataclass(frozen=True)
class CardDealt(Event):
    """A `hand` of None is the dealer's. A `card` of None is the hole card, still a secret."""

    hand: int | None
    card: Card | None


@dataclass(frozen=True)
class DecisionDue(Event):
    """The player must choose. Every action that is not among the refusals is legal."""

    hand: int
    refusals: tuple[tuple[Action, Refusal], ...]


@dataclass(frozen=True)
class InsuranceTaken(Event):
    stake: Fraction


@dataclass(frozen=True)
class DealerPeeked(Event):
    """The dealer looked for a blackjack. If it was there, the hole card turns next."""


@dataclass(frozen=True)
class InsuranceSettled(Event):
    net: Fraction


@dataclass(frozen=True)
class HandSplit(Event):
    hand: int


@dataclass(frozen=True)
class HandDoubled(Event):
    hand: int


@dataclass(frozen=True)
class HoleTurned(Event):
    card: Card


@dataclass(frozen=True)
class HandSettled(Event):
    hand: int
    outcome: Outcome
    net: Fraction


@dataclass(frozen=True)
class RoundEnded(Event):
    net: Fraction


@dataclass(frozen=True)
class RulesChanged(Event):
    rules: Rules


@dataclass(frozen=True)
class BankrollReset(Event):
    bankroll: Fraction
    bet: Fraction


@dataclass(frozen=True)
class BetChanged(Event):
    """`forced` if the table moved the bet to one that it and the bankroll allow."""

    bet: Fraction
    forced: bool = False
