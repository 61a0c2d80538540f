"""The table as a player has seen it so far.

The model settles a move at once, while the player sees it card by card. Everything shown, said
or sounded is worked out from this value, which knows only the events that have landed.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple, Self

from openjack.model import events
from openjack.model.actions import Action, Offer, Refusal
from openjack.model.cards import Card, RankCounts, full_counts, without
from openjack.model.hands import Outcome, is_two_card_21
from openjack.model.rules import Rules, shoe_size


class Phase(Enum):
    """What the table is waiting for. While `DEALING`, that is more events."""

    BETTING = auto()
    DEALING = auto()
    EARLY_SURRENDER = auto()
    INSURANCE = auto()
    PLAYING = auto()


_PHASES = {
    Offer.EARLY_SURRENDER: Phase.EARLY_SURRENDER,
    Offer.INSURANCE: Phase.INSURANCE,
    None: Phase.PLAYING,
}


class HandState(NamedTuple):
    """One of the player's hands. `serials` has each card's place in the round's draw."""

    wager: Fraction
    cards: tuple[Card, ...] = ()
    serials: tuple[int, ...] = ()
    outcome: Outcome | None = None
    net: Fraction = Fraction(0)
    id: int = 0
    is_split: bool = False

    @property
    def is_blackjack(self) -> bool:
        return is_two_card_21(self.cards) and not self.is_split


@dataclass(frozen=True)
class TableState:
    """All that is on the table. It works out no rule: amounts and refusals come in the events."""

    rules: Rules
    bankroll: Fraction
    bet: Fraction
    cards_left: int
    shoe_size: int
    # The shoe and the hole card together, as far as the cards shown since the shuffle tell.
    unseen: RankCounts
    phase: Phase = Phase.BETTING
    hands: tuple[HandState, ...] = ()  # In order of play.
    turn: int | None = None  # A place in `hands`.
    refusals: tuple[tuple[Action, Refusal], ...] = ()
    dealer: tuple[Card, ...] = ()  # Face up.
    dealer_serials: tuple[int, ...] = ()  # The hole card's too.
    hole_down: bool = False
    cut_card_out: bool = False
    insurance_cost: Fraction | None = None  # Of the offer that is open.
    insurance: Fraction = Fraction(0)
    insurance_net: Fraction = Fraction(0)
    net: Fraction | None = None
    # The last round's chips have been picked up, and the next bet is in their place.
    bet_placed: bool = True
    notice: events.BankrollReset | events.BetChanged | None = None

    @classmethod
    def opening(cls, rules: Rules, bankroll: Fraction, bet: Fraction) -> Self:
        """An empty table with a full shoe."""
        size = shoe_size(rules)
        return cls(rules, bankroll, bet, size, size, full_counts(rules.decks))

    @property
    def cards_on_table(self) -> int:
        return len(self.dealer) + self.hole_down + sum(len(hand.cards) for hand in self.hands)

    @property
    def shoe_is_new(self) -> bool:
        """Whether it has dealt no card. Any that are on the table came from the one before."""
        return self.cards_left == self.shoe_size

    @property
    def discards(self) -> int:
        return 0 if self.shoe_is_new else self.shoe_size - self.cards_left - self.cards_on_table

    @property
    def at_stake(self) -> Fraction:
        """All that is staked on a round in play, or else the next bet."""
        if self.phase is Phase.BETTING:
            return self.bet
        insurance = Fraction(0) if self.insurance_net else self.insurance
        return sum((hand.wager for hand in self.hands), insurance)

    @property
    def even_money(self) -> bool:
        """Whether what is on offer is even money and not insurance."""
        return self.phase is Phase.INSURANCE and self.insurance_cost == 0

    @property
    def deciding(self) -> bool:
        return self.phase not in (Phase.BETTING, Phase.DEALING)

    @property
    def hand_in_play(self) -> HandState:
        return self.hands[self.turn or 0]

    @property
    def legal(self) -> tuple[Action, ...]:
        return tuple(action for action in Action if not self.refusal(action))

    def refusal(self, action: Action) -> Refusal | None:
        if self.phase is Phase.BETTING:
            return None if action is Action.DEAL else Refusal.NO_ROUND
        if self.phase is Phase.DEALING:
            return Refusal.ROUND_IN_PLAY
        return dict(self.refusals).get(action)

    def place_of(self, hand_id: int) -> int:
        """Where the hand is in `hands`."""
        return [hand.id for hand in self.hands].index(hand_id)

    def after(self, event: events.Event) -> "TableState":
        """The table once the event has landed."""
        match event:
            case events.BetChanged(bet, forced=False):
                return replace(self, bet=bet, bet_placed=True, notice=None)
            case events.BetChanged(bet):
                return replace(self, bet=bet, notice=event)
            case events.BankrollReset(bankroll, bet):
                return replace(self, bankroll=bankroll, bet=bet, notice=event)
            case events.RulesChanged(rules):
                return replace(self, rules=rules)
            case events.ShoeChanged(unseen):
                return self._with_shoe(unseen)
            case events.TableCleared():
                return replace(self._cleared(self.bankroll, self.bet), notice=self.notice)
            case events.Shuffled() if self.phase is Phase.BETTING:
                return self._with_shoe(full_counts(self.rules.decks))
            case events.DecisionDue(hand, refusals, offer, cost):
                phase, turn = _PHASES[offer], self.place_of(hand)
                return replace(self, phase=phase, turn=turn, refusals=refusals, insurance_cost=cost)
            case events.RoundEnded(net):
                return replace(self, phase=Phase.BETTING, turn=None, net=net)
            case events.RoundStarted(bets, bankroll):
                hands = tuple(HandState(bet, id=place) for place, bet in enumerate(bets))
                clear = self._cleared(bankroll, bets[0])
                return replace(clear, phase=Phase.DEALING, hands=hands, bet_placed=False)
        return replace(self._after_move(event), phase=Phase.DEALING, insurance_cost=None)

    def _after_move(self, event: events.Event) -> "TableState":
        match event:
            case events.Shuffled(left):
                shown = [*self.dealer, *(card for hand in self.hands for card in hand.cards)]
                unseen, size = without(full_counts(self.rules.decks), shown), shoe_size(self.rules)
                return replace(self, cards_left=left, shoe_size=size, unseen=unseen)
            case events.CutCardDrawn():
                return replace(self, cut_card_out=True)
            case events.CardDealt():
                return self._after_card(event)
            case events.HoleTurned(card):
                turned = replace(self, hole_down=False, unseen=without(self.unseen, [card]))
                return replace(turned, dealer=(*self.dealer, card), turn=None)
            case events.InsuranceTaken(stake, bankroll):
                return replace(self, bankroll=bankroll, insurance=self.insurance + stake)
            case events.InsuranceSettled(net, bankroll):
                return replace(self, bankroll=bankroll, insurance_net=self.insurance_net + net)
            case events.HandDoubled(hand_id, wager, bankroll):
                return self._with(bankroll, self._hand(hand_id)._replace(wager=wager))
            case events.HandSplit(hand_id, new_id, wager, bankroll):
                hand = self._hand(hand_id)._replace(is_split=True)
                kept = hand._replace(cards=hand.cards[:1], serials=hand.serials[:1])
                new = HandState(wager, hand.cards[1:], hand.serials[1:], id=new_id, is_split=True)
                return self._with(bankroll, kept, new)
            case events.HandSettled(hand_id, outcome, net, bankroll):
                return self._with(bankroll, self._hand(hand_id)._replace(outcome=outcome, net=net))
        return self

    def _after_card(self, event: events.CardDealt) -> "TableState":
        shown = (event.card,) if event.card else ()
        drawn = replace(self, cards_left=self.cards_left - 1, unseen=without(self.unseen, shown))
        if event.hand is None:
            dealer, serials = self.dealer + shown, (*self.dealer_serials, event.serial)
            drawn = replace(drawn, turn=None) if len(dealer) > 1 else drawn
            return replace(drawn, dealer=dealer, dealer_serials=serials, hole_down=not shown)
        hand = self._hand(event.hand)
        hand = hand._replace(cards=hand.cards + shown, serials=(*hand.serials, event.serial))
        return replace(drawn._with(self.bankroll, hand), turn=self.place_of(hand.id))

    def _cleared(self, bankroll: Fraction, bet: Fraction) -> "TableState":
        """The table with its rules and shoe, and no round on it."""
        return TableState(self.rules, bankroll, bet, self.cards_left, self.shoe_size, self.unseen)

    def _with_shoe(self, unseen: RankCounts) -> "TableState":
        left, size = sum(unseen), shoe_size(self.rules)
        return replace(self, cards_left=left, shoe_size=size, unseen=unseen, cut_card_out=False)

    def _hand(self, hand_id: int) -> HandState:
        return self.hands[self.place_of(hand_id)]

    def _with(self, bankroll: Fraction, hand: HandState, *new: HandState) -> "TableState":
        """The table with this form of a hand, and any new ones after it."""
        place = self.place_of(hand.id)
        hands = (*self.hands[:place], hand, *new, *self.hands[place + 1 :])
        return replace(self, hands=hands, bankroll=bankroll)


class Step(NamedTuple):
    """An event, and the table once it has landed."""

    event: events.Event
    state: TableState


def steps_of(happened: Iterable[events.Event], state: TableState) -> tuple[Step, ...]:
    """The events in turn, each with the table that it leaves."""
    steps = []
    for event in happened:
        state = state.after(event)
        steps.append(Step(event, state))
    return tuple(steps)
