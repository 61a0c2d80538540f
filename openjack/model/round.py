"""The rules of one round, from the deal to the payout."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from openjack.model import events
from openjack.model.actions import Action, Refusal
from openjack.model.cards import Card
from openjack.model.hands import Outcome, Total, is_two_card_21, total
from openjack.model.rules import MOST_HANDS, Rules
from openjack.model.shoe import Shoe
from openjack.model.spots import Round, RoundState, SpotHand

Events = Iterator[events.Event]
_ZERO = Fraction(0)


def dealer_must_draw(hand: Total, hit_soft_17: bool) -> bool:
    return hand.points < 17 or (hand.points == 17 and hand.soft and hit_soft_17)


def move_refusal(
    move: Action, rules: Rules, points: Sequence[int], hands_on_spot: int = 1
) -> Refusal | None:
    """Why the rules do not let a hand of these cards make the move, whatever the bankroll."""
    has_split = hands_on_spot > 1
    if move in (Action.HIT, Action.STAND):
        return None
    if move is Action.SURRENDER and not rules.surrender:
        return Refusal.NO_SURRENDER
    if len(points) > 2:
        return Refusal.NOT_TWO_CARDS
    if move is Action.SURRENDER and has_split:
        return Refusal.AFTER_SPLIT
    if move is Action.DOUBLE and has_split and not rules.double_after_split:
        return Refusal.AFTER_SPLIT
    if move is Action.SPLIT and points[0] != points[1]:
        return Refusal.NOT_A_PAIR
    if move is Action.SPLIT and hands_on_spot == MOST_HANDS:
        return Refusal.TOO_MANY_HANDS
    return None


class Dealer:
    """Runs one round, with a spot for each of `bets`. All of its arithmetic on chips is here.

    Its methods yield events, and take effect as those are consumed.
    """

    def __init__(
        self, rules: Rules, shoe: Shoe, bankroll: Fraction, bets: Sequence[Fraction]
    ) -> None:
        self._state = RoundState(bets)
        self.round, self.shoe, self.bankroll = Round(self._state), shoe, bankroll - sum(bets)
        self.opening = events.RoundStarted(tuple(bets), self.bankroll)
        self._rules, self._opening_bankroll = rules, bankroll
        self._hand = self._state.hands[0]
        self._drawn = 0
        self._hole: Card
        self.refusals: dict[Action, Refusal] = {}  # Of the decision that is due.

    def refusal(self, action: Action) -> Refusal | None:
        """Why the action is not legal, or None if it is."""
        hand, insuring = self._hand, self._hand.spot.insurance_net is None
        if action is Action.DEAL:
            return Refusal.ROUND_IN_PLAY
        if insuring != (action in (Action.INSURE, Action.DECLINE)):
            return Refusal.INSURANCE_FIRST if insuring else Refusal.NO_INSURANCE
        if not insuring:
            points = [card.points for card in hand.cards]
            if refusal := move_refusal(action, self._rules, points, len(hand.spot.hands)):
                return refusal
        cost = self._cost(action)
        return Refusal.NOT_ENOUGH_CHIPS if cost and cost > self.bankroll else None

    def deal(self) -> Events:
        """Deals the opening cards, and goes on to the first decision or the end of the round."""
        for hand in self._state.hands:
            yield from self._deal_to(hand)
        yield from self._deal_to_dealer()
        for hand in self._state.hands:
            yield from self._deal_to(hand)
        yield from self._refill_if_empty()
        self._hole = self._draw()
        yield events.CardDealt(None, None, self._drawn - 1)
        if self._state.dealer[0].rank == "A":
            for spot in self._state.spots:
                spot.insurance_net = None
        yield from self._offer_insurance()

    def play(self, action: Action) -> Events:
        """Plays a legal action, and goes on to the next decision or the end of the round."""
        hand, spot, cost = self._hand, self._hand.spot, self._cost(action)
        self.bankroll -= cost
        match action:
            case Action.INSURE | Action.DECLINE:
                spot.insurance, spot.insurance_net = cost, _ZERO
                if cost:
                    yield events.InsuranceTaken(cost, self.bankroll)
                elif action is Action.INSURE:
                    yield self._settle(hand, Outcome.EVEN_MONEY, hand.wager)
                yield from self._offer_insurance()
            case Action.HIT:
                yield from self._deal_to(hand)
                yield from self._play_on()
            case Action.STAND:
                yield from self._end_hand()
            case Action.DOUBLE:
                hand.wager += cost
                yield events.HandDoubled(hand.id, hand.wager, self.bankroll)
                yield from self._deal_to(hand)
                yield from self._end_hand()
            case Action.SPLIT:
                new = SpotHand(spot, len(self._state.hands), hand.cards[1:])
                spot.hands.insert(spot.hands.index(hand) + 1, new)
                hand.cards = hand.cards[:1]
                yield events.HandSplit(hand.id, new.id, new.wager, self.bankroll)
                yield from self._play_on()
            case Action.SURRENDER:
                yield self._settle(hand, Outcome.SURRENDER, -hand.wager / 2)
                yield from self._end_hand()

    @property
    def _live_hands(self) -> list[SpotHand]:
        return [hand for hand in self._state.hands if hand.net is None]

    def _cost(self, action: Action) -> Fraction:
        """What the action adds to the stake. To insure a blackjack is to take even money, free."""
        if action is Action.INSURE and not is_two_card_21(self._hand.cards):
            return self._hand.spot.bet / 2
        return self._hand.spot.bet if action in (Action.DOUBLE, Action.SPLIT) else _ZERO

    def _offer_insurance(self) -> Events:
        """Asks the next spot that has yet to answer, and then goes on."""
        if waiting := [spot for spot in self._state.spots if spot.insurance_net is None]:
            self._hand = waiting[0].hands[0]
            yield self._ask(insurance_cost=self._cost(Action.INSURE))
            return
        if self._live_hands:
            yield from self._check_for_blackjacks()
        yield from self._move_to(self._live_hands)

    def _check_for_blackjacks(self) -> Events:
        upcard, hands = self._state.dealer[0], self._live_hands
        dealer_has = is_two_card_21((upcard, self._hole))
        blackjacks = [hand for hand in hands if is_two_card_21(hand.cards)]
        if upcard.points in (1, 10):
            yield events.DealerPeeked()
        if dealer_has or blackjacks == hands:
            yield self._turn_hole()
        for spot in self._state.spots:
            if spot.insurance:
                spot.insurance_net = 2 * spot.insurance if dealer_has else -spot.insurance
                self.bankroll += spot.insurance + spot.insurance_net
                yield events.InsuranceSettled(spot.insurance_net, self.bankroll)
        for hand in hands:
            if dealer_has and hand in blackjacks:
                yield self._settle(hand, Outcome.PUSH, _ZERO)
            elif dealer_has:
                yield self._settle(hand, Outcome.LOSE, -hand.wager)
            elif hand in blackjacks:
                yield self._settle(hand, Outcome.BLACKJACK, hand.wager * self._rules.blackjack_pays)

    def _move_to(self, hands_to_play: list[SpotHand]) -> Events:
        if hands_to_play:
            self._hand = hands_to_play[0]
        yield from self._play_on() if hands_to_play else self._finish()

    def _play_on(self) -> Events:
        hand = self._hand
        if len(hand.cards) == 1:
            yield from self._deal_to(hand)
        is_split_ace = len(hand.spot.hands) > 1 and hand.cards[0].rank == "A"
        if is_split_ace or total(hand.cards).points >= 21:
            yield from self._end_hand()
        else:
            yield self._ask()

    def _end_hand(self) -> Events:
        hand, hands = self._hand, self._state.hands
        if total(hand.cards).points > 21:
            yield self._settle(hand, Outcome.BUST, -hand.wager)
        later = hands[hands.index(hand) + 1 :]
        yield from self._move_to([each for each in later if each.net is None])

    def _finish(self) -> Events:
        state, live = self._state, self._live_hands
        if len(state.dealer) == 1:
            yield self._turn_hole()
        while live and dealer_must_draw(total(state.dealer), self._rules.hit_soft_17):
            yield from self._deal_to_dealer()
        dealer_points = total(state.dealer).points
        for hand in live:
            points = total(hand.cards).points
            if dealer_points > 21 or points > dealer_points:
                yield self._settle(hand, Outcome.WIN, hand.wager)
            elif points == dealer_points:
                yield self._settle(hand, Outcome.PUSH, _ZERO)
            else:
                yield self._settle(hand, Outcome.LOSE, -hand.wager)
        state.net = self.bankroll - self._opening_bankroll
        yield events.RoundEnded(state.net)

    def _ask(self, insurance_cost: Fraction | None = None) -> events.DecisionDue:
        self.refusals = {action: why for action in Action if (why := self.refusal(action))}
        return events.DecisionDue(self._hand.id, tuple(self.refusals.items()), insurance_cost)

    def _settle(self, hand: SpotHand, outcome: Outcome, net: Fraction) -> events.HandSettled:
        hand.net = net
        self.bankroll += hand.wager + net
        return events.HandSettled(hand.id, outcome, net, self.bankroll)

    def _turn_hole(self) -> events.HoleTurned:
        self._state.dealer += (self._hole,)
        return events.HoleTurned(self._hole)

    def _deal_to(self, hand: SpotHand) -> Events:
        yield from self._refill_if_empty()
        hand.cards += (self._draw(),)
        yield events.CardDealt(hand.id, hand.cards[-1], self._drawn - 1)

    def _deal_to_dealer(self) -> Events:
        yield from self._refill_if_empty()
        self._state.dealer += (self._draw(),)
        yield events.CardDealt(None, self._state.dealer[-1], self._drawn - 1)

    def _draw(self) -> Card:
        self._drawn += 1
        return self.shoe.draw()

    def _refill_if_empty(self) -> Events:
        if not self.shoe.left:
            self.shoe.shuffle_discards()
            yield events.Shuffled(self.shoe.left, discards_only=True)
