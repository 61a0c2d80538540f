"""The table as a player has seen it so far.

The model settles a move at once, while the player sees it card by card. Everything shown, said
or sounded is worked out from this value, which knows only the events that have landed.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple, Self

from openjack.model import events
from openjack.model.actions import Action, Refusal
from openjack.model.cards import DECK, Card, RankCounts, full_counts, without
from openjack.model.hands import Outcome, is_two_card_21
from openjack.model.rules import Rules, legal_bet, shoe_size


class Phase(Enum):
    BETTING = auto()
    DEALING = auto()
    INSURANCE = auto()
    PLAYING = auto()


class HandState(NamedTuple):
    """`serials` numbers the cards in draw order, so that each can be followed through a split."""

    wager: Fraction
    cards: tuple[Card, ...] = ()
    serials: tuple[int, ...] = ()
    outcome: Outcome | None = None
    net: Fraction = Fraction(0)


@dataclass(frozen=True)
class TableState:
    rules: Rules
    bankroll: Fraction
    bet: Fraction
    cards_left: int
    shoe_size: int
    # The shoe and the hole card together, as far as the cards shown since the shuffle tell.
    unseen: RankCounts
    phase: Phase = Phase.BETTING
    hands: tuple[HandState, ...] = ()
    turn: int | None = None
    refusals: tuple[tuple[Action, Refusal], ...] = ()
    dealer: tuple[Card, ...] = ()
    hole_down: bool = False
    insurance: Fraction = Fraction(0)
    insurance_net: Fraction = Fraction(0)
    net: Fraction | None = None
    # The last round's chips have been picked up, and the next bet is in their place.
    bet_placed: bool = True
    notice: events.BankrollReset | events.BetChanged | None = None

    @classmethod
    def opening(cls, rules: Rules, bankroll: Fraction, bet: Fraction) -> Self:
        return cls(
            rules, bankroll, bet, shoe_size(rules), shoe_size(rules), full_counts(rules.decks)
        )

    @property
    def cards_on_table(self) -> int:
        return len(self.dealer) + self.hole_down + sum(len(hand.cards) for hand in self.hands)

    @property
    def discards(self) -> int:
        return self.shoe_size - self.cards_left - self.cards_on_table

    @property
    def at_stake(self) -> Fraction:
        """All that is staked on a round in play, or else the next bet."""
        if self.phase is Phase.BETTING:
            return self.bet
        return sum((hand.wager for hand in self.hands), self.insurance)

    @property
    def even_money(self) -> bool:
        """Whether what is on offer is even money and not insurance."""
        return self.phase is Phase.INSURANCE and is_two_card_21(self.hands[0].cards)

    @property
    def deciding(self) -> bool:
        return self.phase in (Phase.INSURANCE, Phase.PLAYING)

    @property
    def legal(self) -> tuple[Action, ...]:
        return tuple(action for action in Action if not self.refusal(action))

    @property
    def running_count(self) -> int:
        """Hi-Lo is balanced, so the cards shown count the opposite of those unseen."""
        return self.unseen[0] + self.unseen[9] - sum(self.unseen[1:6])

    @property
    def true_count(self) -> float:
        return self.running_count * len(DECK) / max(1, sum(self.unseen))

    @property
    def highest_bet(self) -> Fraction:
        return legal_bet(self.rules, self.bankroll)

    def refusal(self, action: Action) -> Refusal | None:
        if self.phase is Phase.BETTING:
            return None if action is Action.DEAL else Refusal.NO_ROUND
        if self.phase is Phase.DEALING:
            return Refusal.ROUND_IN_PLAY
        return dict(self.refusals).get(action)

    def after(self, event: events.Event) -> "TableState":
        """The table once the event has landed."""
        match event:
            case events.BetChanged(bet, forced=False):
                return replace(self, bet=bet, bet_placed=True, notice=None)
            case events.BetChanged(bet) | events.BankrollReset(bet=bet):
                bankroll = getattr(event, "bankroll", self.bankroll)
                return replace(self, bankroll=bankroll, bet=bet, notice=event)
            case events.RulesChanged(rules):
                if self.hands:
                    return replace(self, rules=rules)
                return TableState.opening(rules, self.bankroll, self.bet)
            case events.DecisionDue(hand, refusals):
                insuring = Action.DECLINE not in dict(refusals)
                phase = Phase.INSURANCE if insuring else Phase.PLAYING
                return replace(self, phase=phase, turn=hand, refusals=refusals)
            case events.RoundEnded(net):
                return replace(self, phase=Phase.BETTING, turn=None, net=net)
            case events.RoundStarted(bet):
                shoe = self.cards_left, self.shoe_size, self.unseen
                clear = TableState(self.rules, self.bankroll - bet, bet, *shoe)
                return replace(
                    clear, phase=Phase.DEALING, hands=(HandState(bet),), bet_placed=False
                )
        return replace(self._after_move(event), phase=Phase.DEALING)

    def _after_move(self, event: events.Event) -> "TableState":
        match event:
            case events.Shuffled(left):
                shown = [*self.dealer, *(card for hand in self.hands for card in hand.cards)]
                unseen = without(full_counts(self.rules.decks), shown)
                return replace(
                    self, cards_left=left, shoe_size=shoe_size(self.rules), unseen=unseen
                )
            case events.CardDealt(place, card):
                drawn = replace(self, cards_left=self.cards_left - 1)
                if card is None:
                    return replace(drawn, hole_down=True)
                drawn = replace(drawn, unseen=without(self.unseen, [card]))
                if place is None:
                    return replace(drawn, dealer=(*self.dealer, card))
                hand, serial = self.hands[place], self.cards_on_table
                hand = hand._replace(cards=(*hand.cards, card), serials=(*hand.serials, serial))
                return replace(drawn._with(place, hand), turn=place)
            case events.HoleTurned(card):
                turned = replace(self, hole_down=False, unseen=without(self.unseen, [card]))
                return replace(turned, dealer=(*self.dealer, card), turn=None)
            case events.InsuranceTaken(stake):
                return replace(self, bankroll=self.bankroll - stake, insurance=stake)
            case events.InsuranceSettled(net):
                bankroll = self.bankroll + self.insurance + net
                return replace(self, bankroll=bankroll, insurance=Fraction(0), insurance_net=net)
            case events.HandDoubled(place):
                hand = self.hands[place]
                return self._with(place, hand._replace(wager=2 * hand.wager), paid=-hand.wager)
            case events.HandSplit(place):
                hand = self.hands[place]
                halves = (
                    HandState(hand.wager, (hand.cards[i],), (hand.serials[i],)) for i in (0, 1)
                )
                return self._with(place, *halves, paid=-hand.wager)
            case events.HandSettled(place, outcome, net):
                hand = self.hands[place]._replace(outcome=outcome, net=net)
                return self._with(place, hand, paid=hand.wager + net)
        return self

    def _with(self, place: int, *hands: HandState, paid: Fraction = Fraction(0)) -> "TableState":
        every_hand = (*self.hands[:place], *hands, *self.hands[place + 1 :])
        return replace(self, hands=every_hand, bankroll=self.bankroll + paid)
