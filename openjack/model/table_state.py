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
from openjack.model.rules import Rules, open_spots, shoe_size
from openjack.model.side_bets import Line
from openjack.model.stakes import Stakes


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
    """A hand of the player's `spot`, or of that computer player.

    `serials` has each card's place in the round's draw.
    """

    wager: Fraction
    cards: tuple[Card, ...] = ()
    serials: tuple[int, ...] = ()
    outcome: Outcome | None = None
    net: Fraction = Fraction(0)
    id: int = 0
    is_split: bool = False
    spot: int = 0
    is_doubled: bool = False

    @property
    def is_blackjack(self) -> bool:
        return is_two_card_21(self.cards) and not self.is_split


class SideState(NamedTuple):
    """A side bet on a spot, or its insurance. `net` is None until it is settled."""

    spot: int
    name: str
    stake: Fraction
    net: Fraction | None = None
    line: Line | None = None


INSURANCE = "insurance"
_MOST_UNDOS = 100


@dataclass(frozen=True)
class TableState:
    """All that is on the table. It works out no rule: amounts and refusals come in the events."""

    rules: Rules
    bankroll: Fraction
    stakes: Stakes  # Of the round in play, or else of the next. The player may have cleared them.
    cards_left: int
    shoe_size: int
    # The shoe and the hole card together, as far as the cards shown since the shuffle tell.
    unseen: RankCounts
    company: int = 0  # How many computer players.
    phase: Phase = Phase.BETTING
    hands: tuple[HandState, ...] = ()  # The player's, in order of play.
    turn: int | None = None  # A place in `hands`.
    others: tuple[HandState, ...] = ()  # The computer players' hands.
    others_turn: int | None = None  # An id.
    refusals: tuple[tuple[Action, Refusal], ...] = ()
    dealer: tuple[Card, ...] = ()  # Face up.
    dealer_serials: tuple[int, ...] = ()  # The hole card's too.
    hole_down: bool = False
    cut_card_out: bool = False
    insurance_cost: Fraction | None = None  # Of the offer that is open.
    insurances: tuple[SideState, ...] = ()
    side_bets: tuple[SideState, ...] = ()
    net: Fraction | None = None
    has_played: bool = False  # Whether a round has just ended, even if it has been cleared away.
    bet_placed: bool = True  # Whether the last round's winnings have been picked up.
    chosen_spot: int = 0  # The one that chips are added to.
    earlier_stakes: tuple[tuple[Stakes, int], ...] = ()  # To undo to, each with its chosen spot.
    notice: events.BankrollReset | events.BetChanged | None = None
    shows_totals: bool = True  # Or the player must add up the hands, and judge the cards left.
    shows_chips: bool = True  # Or it is a table for practice.

    @classmethod
    def opening(cls, rules: Rules, bankroll: Fraction, stakes: Stakes, company: int = 0) -> Self:
        """An empty table with a full shoe."""
        size = shoe_size(rules)
        return cls(rules, bankroll, stakes, size, size, full_counts(rules.decks), company)

    @property
    def bet(self) -> Fraction:
        """The opening bet of the hand in play, or else the chosen spot's. 0 if there is none."""
        spot = self.hand_in_play.spot if self.deciding else self.chosen_spot
        return self.stakes.bets[spot] if self.stakes.bets else Fraction(0)

    @property
    def open_spots(self) -> int:
        return open_spots(self.rules, self.company)

    @property
    def spots_dealt(self) -> int:
        return self.hands[-1].spot + 1 if self.hands else 0

    @property
    def company_dealt(self) -> int:
        return self.others[-1].spot + 1 if self.others else 0

    @property
    def all_hands(self) -> tuple[HandState, ...]:
        """The player's hands, and then the computer players'."""
        return self.hands + self.others

    @property
    def spare_chips(self) -> Fraction:
        """What the next deal would leave in the bankroll."""
        return self.bankroll - self.stakes.total

    @property
    def is_all_in(self) -> bool:
        """Whether the next deal would leave too few chips for another bet."""
        return (
            self.phase is Phase.BETTING
            and bool(self.stakes.bets)
            and 0 <= self.spare_chips < self.rules.min_bet
        )

    @property
    def insurance_net(self) -> Fraction:
        return _net_of(self.insurances)

    @property
    def side_net(self) -> Fraction:
        return _net_of(self.side_bets)

    @property
    def cards_face_up(self) -> list[Card]:
        return [*self.dealer, *(card for hand in self.all_hands for card in hand.cards)]

    @property
    def cards_on_table(self) -> int:
        return len(self.cards_face_up) + self.hole_down

    @property
    def shoe_is_new(self) -> bool:
        """Whether it has dealt no card. Any that are on the table came from the one before."""
        return self.cards_left == self.shoe_size

    @property
    def discards(self) -> int:
        return 0 if self.shoe_is_new else self.shoe_size - self.cards_left - self.cards_on_table

    @property
    def at_stake(self) -> Fraction:
        """All that is staked on a round in play, or else on the next."""
        if self.phase is Phase.BETTING:
            return self.stakes.total
        beside = (each.stake for each in (*self.insurances, *self.side_bets) if each.net is None)
        return sum((*beside, *(hand.wager for hand in self.hands)), Fraction(0))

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
        if self.phase is Phase.BETTING and action is Action.DEAL:
            return None if self.stakes.bets else Refusal.NO_BET
        if self.phase is Phase.BETTING:
            return Refusal.NO_ROUND
        if self.phase is Phase.DEALING:
            return Refusal.ROUND_IN_PLAY
        return dict(self.refusals).get(action)

    def place_of(self, hand_id: int) -> int:
        """Where the hand is in `hands`."""
        return [hand.id for hand in self.hands].index(hand_id)

    def is_own(self, hand_id: int) -> bool:
        return any(hand.id == hand_id for hand in self.hands)

    def hand(self, hand_id: int) -> HandState:
        """The player's hand with this id, or a computer player's."""
        return next(hand for hand in self.all_hands if hand.id == hand_id)

    def after(self, event: events.Event) -> "TableState":
        """The table once the event has landed."""
        match event:
            case events.BetChanged(forced=False):
                return self._after_bet(event)
            case events.BetChanged(stakes):
                return replace(self._with_stakes(stakes), notice=event)
            case events.BankrollReset(bankroll, stakes):
                return replace(self._with_stakes(stakes), bankroll=bankroll, notice=event)
            case events.CompanyChanged(company):
                return replace(self, company=company)
            case events.RulesChanged(rules):
                return replace(self, rules=rules, earlier_stakes=())
            case events.ShoeChanged(unseen):
                return self._with_shoe(unseen)
            case events.TableCleared():
                return replace(self._cleared(), notice=self.notice)
            case events.Shuffled() if self.phase is Phase.BETTING:
                return self._with_shoe(full_counts(self.rules.decks))
            case events.DecisionDue(hand, refusals, offer, cost):
                phase, turn = _PHASES[offer], self.place_of(hand)
                return replace(
                    self,
                    phase=phase,
                    turn=turn,
                    others_turn=None,
                    refusals=refusals,
                    insurance_cost=cost,
                )
            case events.RoundEnded(net):
                return replace(
                    self, phase=Phase.BETTING, turn=None, others_turn=None, net=net, has_played=True
                )
            case events.RoundStarted():
                return self._after_start(event)
        return replace(self._after_move(event), phase=Phase.DEALING, insurance_cost=None)

    def _after_bet(self, event: events.BetChanged) -> "TableState":
        earlier = self.earlier_stakes
        if event.undone:
            earlier = earlier[:-1]
        elif event.stakes != self.stakes:
            earlier = (*earlier, (self.stakes, self.chosen_spot))[-_MOST_UNDOS:]
        # The last round's hands would no longer lie by their own circles.
        is_reseated = (max(1, len(event.stakes.bets)), self.company) != (
            self.spots_dealt,
            self.company_dealt,
        )
        table = replace(self._cleared() if is_reseated else self, bet_placed=True, notice=None)
        return replace(table, stakes=event.stakes, chosen_spot=event.spot, earlier_stakes=earlier)

    def _after_start(self, event: events.RoundStarted) -> "TableState":
        (bets, side_bets), least = event.stakes, Fraction(self.rules.min_bet)
        return replace(
            self._with_stakes(event.stakes)._cleared(),
            bankroll=event.bankroll,
            company=event.company,
            phase=Phase.DEALING,
            hands=tuple(HandState(bet, id=spot, spot=spot) for spot, bet in enumerate(bets)),
            others=tuple(HandState(least, id=len(bets) + n, spot=n) for n in range(event.company)),
            side_bets=tuple(SideState(*bet) for bet in side_bets),
            has_played=False,
            bet_placed=False,
        )

    def _after_move(self, event: events.Event) -> "TableState":
        match event:
            case events.Shuffled(left):
                unseen = without(full_counts(self.rules.decks), self.cards_face_up)
                size = shoe_size(self.rules)
                return replace(self, cards_left=left, shoe_size=size, unseen=unseen)
            case events.CutCardDrawn():
                return replace(self, cut_card_out=True)
            case events.CardDealt():
                return self._after_card(event)
            case events.HoleTurned(card):
                turned = replace(self, hole_down=False, unseen=without(self.unseen, [card]))
                return replace(turned, dealer=(*self.dealer, card), turn=None, others_turn=None)
            case events.ComputersTurn(hand_id):
                return replace(self, turn=None, others_turn=hand_id)
            case events.SideBetSettled(bet, line, net, bankroll):
                side_bets = _settled(self.side_bets, SideState(*bet, net, line))
                return replace(self, bankroll=bankroll, side_bets=side_bets)
            case events.InsuranceTaken(stake, bankroll, spot):
                insurances = (*self.insurances, SideState(spot, INSURANCE, stake))
                return replace(self, bankroll=bankroll, insurances=insurances)
            case events.InsuranceSettled(net, bankroll, spot):
                taken = next(each for each in self.insurances if each.spot == spot)
                insurances = _settled(self.insurances, taken._replace(net=net))
                return replace(self, bankroll=bankroll, insurances=insurances)
            case events.HandDoubled(hand_id, wager, bankroll):
                return self._with(
                    bankroll, self.hand(hand_id)._replace(wager=wager, is_doubled=True)
                )
            case events.HandSplit(hand_id, new_id, wager, bankroll):
                hand = self.hand(hand_id)._replace(is_split=True)
                kept = hand._replace(cards=hand.cards[:1], serials=hand.serials[:1])
                new = hand._replace(
                    wager=wager, cards=hand.cards[1:], serials=hand.serials[1:], id=new_id
                )
                return self._with(bankroll, kept, new)
            case events.HandSettled(hand_id, outcome, net, bankroll):
                return self._with(bankroll, self.hand(hand_id)._replace(outcome=outcome, net=net))
        return self

    def _after_card(self, event: events.CardDealt) -> "TableState":
        shown = (event.card,) if event.card else ()
        drawn = replace(self, cards_left=self.cards_left - 1, unseen=without(self.unseen, shown))
        if event.hand is None:
            dealer, serials = self.dealer + shown, (*self.dealer_serials, event.serial)
            drawn = replace(drawn, turn=None, others_turn=None) if len(dealer) > 1 else drawn
            return replace(drawn, dealer=dealer, dealer_serials=serials, hole_down=not shown)
        hand = self.hand(event.hand)
        if self.is_own(hand.id) and (hand.is_split or len(hand.cards) > 1):
            drawn = replace(drawn, turn=self.place_of(hand.id), others_turn=None)
        hand = hand._replace(cards=hand.cards + shown, serials=(*hand.serials, event.serial))
        return drawn._with(self.bankroll, hand)

    def _cleared(self) -> "TableState":
        """The table with its rules, seats, stakes and shoe, and no round on it."""
        shoe = self.cards_left, self.shoe_size, self.unseen
        table = TableState(self.rules, self.bankroll, self.stakes, *shoe, self.company)
        return replace(
            table,
            chosen_spot=self.chosen_spot,
            has_played=self.has_played,
            shows_totals=self.shows_totals,
            shows_chips=self.shows_chips,
        )

    def _with_stakes(self, stakes: Stakes) -> "TableState":
        spot = min(self.chosen_spot, len(stakes.bets) - 1)
        return replace(self, stakes=stakes, chosen_spot=spot, earlier_stakes=())

    def _with_shoe(self, unseen: RankCounts) -> "TableState":
        left, size = sum(unseen), shoe_size(self.rules)
        return replace(self, cards_left=left, shoe_size=size, unseen=unseen, cut_card_out=False)

    def _with(self, bankroll: Fraction, hand: HandState, *new: HandState) -> "TableState":
        """The table with this form of a hand, and any new ones after it."""

        def among(hands: tuple[HandState, ...]) -> tuple[HandState, ...]:
            return tuple(
                each for old in hands for each in ((hand, *new) if old.id == hand.id else (old,))
            )

        return replace(self, hands=among(self.hands), others=among(self.others), bankroll=bankroll)


def _net_of(bets: tuple[SideState, ...]) -> Fraction:
    return sum((each.net for each in bets if each.net), Fraction(0))


def _settled(bets: tuple[SideState, ...], bet: SideState) -> tuple[SideState, ...]:
    return tuple(bet if each[:2] == bet[:2] else each for each in bets)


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
