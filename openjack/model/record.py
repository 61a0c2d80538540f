"""A round as it is remembered, and playing it again."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, reduce
from typing import NamedTuple

from openjack.model.actions import Action
from openjack.model.cards import Card, RankCounts
from openjack.model.company import Company
from openjack.model.events import CardDealt, Event, Shuffled
from openjack.model.round import Dealer
from openjack.model.rules import Rules, shoe_size
from openjack.model.shoe import Shoe, cards_behind_cut
from openjack.model.spots import Round
from openjack.model.stakes import Stakes
from openjack.model.table_state import TableState


class Counting(NamedTuple):
    """The name of the system that a player counts by, and how many index plays they know."""

    system: str
    plays: int


class Record(NamedTuple):
    """A round as it is stored. `unseen`, `stacked`, `advised` and `counting` are for grading."""

    rules: Rules
    bankroll: Fraction  # Before the stakes.
    stakes: Stakes
    cards: tuple[Card, ...]  # In draw order.
    actions: tuple[Action, ...]  # The player's, without the deal.
    unseen: RankCounts  # The shoe at the deal.
    reshuffled_at: int | None  # How many cards had been drawn when the discards were shuffled.
    stacked: bool  # Whether it drew a card that was put on top of the shoe.
    advised: tuple[int, ...] = ()  # Which of the actions, from 0, were made with advice showing.
    company: int = 0  # How many computer players.
    company_actions: tuple[Action, ...] = ()
    counting: Counting | None = None


class Replay:
    """A record fed back through the rules, as `moves`. One that they refuse is a ValueError.

    A record does not say where in a range the cut card lay: that needs the shoe's `cut_depth`.
    """

    def __init__(self, record: Record, cut_depth: float | None = None) -> None:
        self.record, rules, cut_after = record, record.rules, 0
        if rules.cut is None or cut_depth is not None:
            cut_after = sum(record.unseen) - cards_behind_cut(rules, cut_depth or 0)
        shoe = Shoe(list(record.cards), None, 0, 0)
        spots = len(record.stakes.bets)
        company = Company.checked(rules, spots, record.company, record.company_actions)
        self.dealer = Dealer(rules, shoe, record.bankroll, record.stakes, cut_after, company)
        self._dealt = False
        try:
            self.moves = [
                (action, tuple(self._play(action))) for action in (Action.DEAL, *record.actions)
            ]
        except IndexError:
            raise ValueError("the round has too few cards") from None

    @cached_property
    def opening(self) -> TableState:
        """The table before the deal."""
        record = self.record
        empty = TableState.opening(record.rules, record.bankroll, record.stakes, record.company)
        return replace(empty, cards_left=sum(record.unseen), unseen=record.unseen)

    @property
    def ending(self) -> TableState:
        """The table after the last move."""
        events = (event for _, happened in self.moves for event in happened)
        return reduce(TableState.after, events, self.opening)

    def _play(self, action: Action) -> Iterator[Event]:
        dealer, record = self.dealer, self.record
        if action is Action.DEAL and not self._dealt:
            self._dealt = True
            yield dealer.opening
            events = dealer.deal()
        elif dealer.round.net is not None or dealer.refusal(action):
            raise ValueError(f"the round could not {action}")
        else:
            events = dealer.play(action)
        for event in events:
            if isinstance(event, CardDealt) and event.serial == record.reshuffled_at:
                yield Shuffled(shoe_size(record.rules) - event.serial, discards_only=True)
            yield event


def played_out(record: Record) -> Round:
    """The settled round of a record, or a ValueError if the rules would not have left it so."""
    dealer = Replay(record).dealer
    if dealer.round.net is None or dealer.shoe.left:
        raise ValueError("the round does not end with its last card")
    return dealer.round
