"""The rules of one round, from the deal to the payout."""

from collections.abc import Iterator
from fractions import Fraction

from openjack.model import events
from openjack.model.actions import Action, Refusal
from openjack.model.cards import Card
from openjack.model.hands import DealerHand, Hand, Outcome, is_two_card_21, total
from openjack.model.rules import MOST_HANDS, Rules
from openjack.model.shoe import Shoe

Events = Iterator[events.Event]
_ZERO = Fraction(0)


class Round:
    """What anyone at the table can see of a round. A net is None until it is settled."""

    def __init__(self, bet: Fraction) -> None:
        self.hands: tuple[Hand, ...] = (Hand(bet),)
        self.dealer = DealerHand()
        self.insurance_net: Fraction | None = _ZERO
        self.net: Fraction | None = None


class Dealer:
    """Runs one round. Its methods yield events, and take effect as those are consumed."""

    def __init__(self, rules: Rules, shoe: Shoe, bankroll: Fraction, bet: Fraction) -> None:
        self.round = Round(bet)
        self.bankroll = bankroll - bet
        self._rules = rules
        self.shoe = shoe
        self._bet = bet
        self._opening_bankroll = bankroll
        self._turn = 0
        self._insurance = _ZERO
        self._hole: Card

    @property
    def _hand(self) -> Hand:
        return self.round.hands[self._turn]

    @property
    def _has_split(self) -> bool:
        return len(self.round.hands) > 1

    def refusal(self, action: Action) -> Refusal | None:
        """Why the action is not legal, or None if it is."""
        hand, insuring = self._hand, self.round.insurance_net is None
        if action is Action.DEAL:
            return Refusal.ROUND_IN_PLAY
        if insuring != (action in (Action.INSURE, Action.DECLINE)):
            return Refusal.INSURANCE_FIRST if insuring else Refusal.NO_INSURANCE
        if action in (Action.HIT, Action.STAND, Action.DECLINE):
            return None
        if action is Action.INSURE:
            return None if is_two_card_21(hand.cards) else self._unless_covered(self._bet / 2)
        if action is Action.SURRENDER and not self._rules.surrender:
            return Refusal.NO_SURRENDER
        if len(hand.cards) > 2:
            return Refusal.NOT_TWO_CARDS
        if action is Action.SURRENDER:
            return Refusal.AFTER_SPLIT if self._has_split else None
        if action is Action.DOUBLE and self._has_split and not self._rules.double_after_split:
            return Refusal.AFTER_SPLIT
        if action is Action.SPLIT and hand.cards[0].points != hand.cards[1].points:
            return Refusal.NOT_A_PAIR
        if action is Action.SPLIT and len(self.round.hands) == MOST_HANDS:
            return Refusal.TOO_MANY_HANDS
        return self._unless_covered(self._bet)

    def _unless_covered(self, stake: Fraction) -> Refusal | None:
        return None if self.bankroll >= stake else Refusal.NOT_ENOUGH_CHIPS

    def deal(self) -> Events:
        yield from self._deal_to_player()
        yield from self._deal_to_dealer()
        yield from self._deal_to_player()
        yield from self._refill_if_empty()
        self._hole = self.shoe.draw()
        yield events.CardDealt(None, None)
        if self.round.dealer.cards[0].rank == "A":
            self.round.insurance_net = None
            yield self._ask()
        else:
            yield from self._check_for_blackjacks()

    def play(self, action: Action) -> Events:
        """Plays a legal action, and goes on to the next decision or the end of the round."""
        hand = self._hand
        match action:
            case Action.INSURE if is_two_card_21(hand.cards):
                self.round.insurance_net = _ZERO
                yield self._settle(0, Outcome.EVEN_MONEY, self._bet)
                yield from self._finish()
            case Action.INSURE | Action.DECLINE:
                self.round.insurance_net = _ZERO
                if action is Action.INSURE:
                    self._insurance = self._bet / 2
                    self.bankroll -= self._insurance
                    yield events.InsuranceTaken(self._insurance)
                yield from self._check_for_blackjacks()
            case Action.HIT:
                yield from self._deal_to_player()
                yield from self._play_on()
            case Action.STAND:
                yield from self._next_hand()
            case Action.DOUBLE:
                self.bankroll -= self._bet
                hand.wager += self._bet
                yield events.HandDoubled(self._turn)
                yield from self._deal_to_player()
                yield from self._next_hand()
            case Action.SPLIT:
                self.bankroll -= self._bet
                hands, after = self.round.hands, self._turn + 1
                self.round.hands = (*hands[:after], Hand(self._bet, hand.cards[1:]), *hands[after:])
                hand.cards = hand.cards[:1]
                yield events.HandSplit(self._turn)
                yield from self._play_on()
            case Action.SURRENDER:
                yield self._settle(0, Outcome.SURRENDER, -self._bet / 2)
                yield from self._finish()

    def _check_for_blackjacks(self) -> Events:
        upcard = self.round.dealer.cards[0]
        player_has, dealer_has = map(is_two_card_21, (self._hand.cards, (upcard, self._hole)))
        if upcard.points in (1, 10):
            yield events.DealerPeeked()
        if player_has or dealer_has:
            yield self._turn_hole()
        if self._insurance:
            self.round.insurance_net = 2 * self._insurance if dealer_has else -self._insurance
            self.bankroll += self._insurance + self.round.insurance_net
            yield events.InsuranceSettled(self.round.insurance_net)
        if player_has and dealer_has:
            yield self._settle(0, Outcome.PUSH, _ZERO)
        elif player_has:
            yield self._settle(0, Outcome.BLACKJACK, self._bet * self._rules.blackjack_pays)
        elif dealer_has:
            yield self._settle(0, Outcome.LOSE, -self._bet)
        yield from self._finish() if player_has or dealer_has else self._play_on()

    def _play_on(self) -> Events:
        hand = self._hand
        if len(hand.cards) == 1:
            yield from self._deal_to_player()
        is_split_ace = self._has_split and hand.cards[0].rank == "A"
        if is_split_ace or total(hand.cards).points >= 21:
            yield from self._next_hand()
        else:
            yield self._ask()

    def _next_hand(self) -> Events:
        if total(self._hand.cards).points > 21:
            yield self._settle(self._turn, Outcome.BUST, -self._hand.wager)
        if self._turn + 1 < len(self.round.hands):
            self._turn += 1
            yield from self._play_on()
        else:
            yield from self._finish()

    def _finish(self) -> Events:
        if len(self.round.dealer.cards) == 1:
            yield self._turn_hole()
        live = [(place, hand) for place, hand in enumerate(self.round.hands) if hand.net is None]
        while live and self._dealer_must_draw():
            yield from self._deal_to_dealer()
        dealer_points = total(self.round.dealer.cards).points
        for place, hand in live:
            points = total(hand.cards).points
            if dealer_points > 21 or points > dealer_points:
                yield self._settle(place, Outcome.WIN, hand.wager)
            elif points == dealer_points:
                yield self._settle(place, Outcome.PUSH, _ZERO)
            else:
                yield self._settle(place, Outcome.LOSE, -hand.wager)
        self.round.net = self.bankroll - self._opening_bankroll
        yield events.RoundEnded(self.round.net)

    def _dealer_must_draw(self) -> bool:
        points, soft = total(self.round.dealer.cards)
        return points < 17 or (points == 17 and soft and self._rules.hit_soft_17)

    def _ask(self) -> events.DecisionDue:
        refusals = tuple((action, why) for action in Action if (why := self.refusal(action)))
        return events.DecisionDue(self._turn, refusals)

    def _settle(self, place: int, outcome: Outcome, net: Fraction) -> events.HandSettled:
        hand = self.round.hands[place]
        hand.net = net
        self.bankroll += hand.wager + net
        return events.HandSettled(place, outcome, net)

    def _turn_hole(self) -> events.HoleTurned:
        self.round.dealer.cards += (self._hole,)
        return events.HoleTurned(self._hole)

    def _deal_to_player(self) -> Events:
        yield from self._refill_if_empty()
        self._hand.cards += (self.shoe.draw(),)
        yield events.CardDealt(self._turn, self._hand.cards[-1])

    def _deal_to_dealer(self) -> Events:
        yield from self._refill_if_empty()
        self.round.dealer.cards += (self.shoe.draw(),)
        yield events.CardDealt(None, self.round.dealer.cards[-1])

    def _refill_if_empty(self) -> Events:
        if not self.shoe.left:
            self.shoe.shuffle_discards()
            yield events.Shuffled(self.shoe.left, discards_only=True)
