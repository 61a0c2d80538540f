"""What happens at the table, in the order in which a player sees it.

A `hand` is an id that lasts the round. An event that moves chips has the `bankroll` after it.
The computer players' hands have the same events as the player's, and leave the bankroll alone.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import dataclass_transform

from openjack.model.actions import Action, Offer, Refusal
from openjack.model.cards import Card, RankCounts
from openjack.model.hands import Outcome
from openjack.model.rules import Rules
from openjack.model.side_bets import Line
from openjack.model.stakes import SideBet, Stakes


@dataclass_transform(frozen_default=True)
class Event:
    """Something that happens at the table. Each subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        # Generating the methods below for each subclass would slow the launch by a hundredth.
        dataclass(frozen=True, eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class RoundStarted(Event):
    """The last round is cleared away. The hands' ids count the spots, and then the `company`."""

    stakes: Stakes
    bankroll: Fraction
    company: int = 0


class Shuffled(Event):
    """A new shoe, or else the discards put back into one that ran out in mid-round.

    A game's first shoe comes at its first deal, and each later one straight after a round.
    """

    cards_left: int
    discards_only: bool = False


class ShoeChanged(Event):
    """A change of rules between rounds leaves these cards in the shoe for the next."""

    unseen: RankCounts


class TableCleared(Event):
    """The last round is taken away, since the table has other rules or seats now."""


class CutCardDrawn(Event):
    """The cut card comes out, so this round is the shoe's last."""


class CardDealt(Event):
    """A card leaves the shoe. Its `serial` is its place in the round's draw, from 0.

    A `hand` of None is the dealer's. A `card` of None is the hole card, still a secret.
    """

    hand: int | None
    card: Card | None
    serial: int


class DecisionDue(Event):
    """The player must choose. Every action that is not among the refusals is legal."""

    hand: int
    refusals: tuple[tuple[Action, Refusal], ...]
    offer: Offer | None = None
    insurance_cost: Fraction | None = None  # Set if that is the offer: 0 for even money.


class ComputersTurn(Event):
    """A computer player's hand is to be played."""

    hand: int


class SideBetSettled(Event):
    """The side bet is paid by this line of its paytable, or else lost."""

    bet: SideBet
    line: Line | None
    net: Fraction
    bankroll: Fraction


class InsuranceTaken(Event):
    """The player has staked insurance."""

    stake: Fraction
    bankroll: Fraction
    spot: int = 0


class DealerPeeked(Event):
    """The dealer looked for a blackjack. If it was there, the hole card turns next."""


class InsuranceSettled(Event):
    """The insurance is paid or lost."""

    net: Fraction
    bankroll: Fraction
    spot: int = 0


class HandSplit(Event):
    """The hand's second card becomes a new hand, with this wager, which is played next after it."""

    hand: int
    new_hand: int
    wager: Fraction
    bankroll: Fraction


class HandDoubled(Event):
    """The hand's stake is doubled, to this wager."""

    hand: int
    wager: Fraction
    bankroll: Fraction


class HoleTurned(Event):
    """The hole card is turned face up."""

    card: Card


class HandSettled(Event):
    """The hand is paid, pushed or lost."""

    hand: int
    outcome: Outcome
    net: Fraction
    bankroll: Fraction


class RoundEnded(Event):
    """Everything is settled, for this result in all."""

    net: Fraction


class RulesChanged(Event):
    """These rules apply from the next round."""

    rules: Rules


class CompanyChanged(Event):
    """This many computer players sit in from the next round."""

    company: int


class BankrollReset(Event):
    """The `old_bankroll` was too small to bet or too large to hold, and has been replaced."""

    bankroll: Fraction
    stakes: Stakes
    old_bankroll: Fraction


class BetChanged(Event):
    """The next stakes are set, and chips now go to this `spot`.

    They are `forced` if the table moved them to what is allowed, and `undone` if they are back to
    what they were before the last change.
    """

    stakes: Stakes
    forced: bool = False
    spot: int = 0
    undone: bool = False
