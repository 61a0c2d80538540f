"""The course of one round, from the deal to the payout."""

from collections.abc import Iterator
from fractions import Fraction

from openjack.model import events, results
from openjack.model.actions import Action, Offer, Refusal
from openjack.model.cards import Card
from openjack.model.company import Company
from openjack.model.hands import Outcome, is_two_card_21, total
from openjack.model.moves import (
    BLACKJACK_UPCARDS,
    asks_early_surrender,
    dealer_must_draw,
    is_charlie,
    move_refusal,
)
from openjack.model.rules import Rules
from openjack.model.shoe import Shoe
from openjack.model.side_bets import PAYTABLES, Line, best_line
from openjack.model.spots import Round, RoundState, SpotHand
from openjack.model.stakes import SideBet, Stakes

Events = Iterator[events.Event]
_ZERO = Fraction(0)
# The action that accepts each offer, and why no move can be made while it is open.
_OFFERS = {
    Offer.EARLY_SURRENDER: (Action.SURRENDER, Refusal.SURRENDER_FIRST),
    Offer.INSURANCE: (Action.INSURE, Refusal.INSURANCE_FIRST),
}


class Dealer:
    """Runs one round, for the player's spots and any company. Only it changes the bankroll.

    Its methods yield events, and take effect as those are consumed. The cut card comes out once
    the round has drawn `cut_after` cards.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bankroll: Fraction,
        stakes: Stakes,
        cut_after: int = 0,
        company: Company | None = None,
    ) -> None:
        self.company = company or Company()
        self._state = RoundState(stakes, self.company.size, Fraction(rules.min_bet))
        self.round, self.shoe, self.bankroll = Round(self._state), shoe, bankroll - stakes.total
        self.opening = events.RoundStarted(stakes, self.bankroll, self.company.size)
        self._rules, self._opening_bankroll, self._cut_after = rules, bankroll, cut_after
        self._hand = self._state.hands[0]
        self._drawn = 0
        self._hole: Card | None = None  # While it is face down.
        self._may_have_blackjack = False
        self._offer: Offer | None = None
        self._offers_to_come: list[tuple[Offer, SpotHand]] = []
        self._question: events.DecisionDue
        self.refusals: dict[Action, Refusal] = {}  # Of the decision that is due.

    def refusal(self, action: Action) -> Refusal | None:
        """Why the action is not legal, or None if it is."""
        hand = self._hand
        if action is Action.DEAL:
            return Refusal.ROUND_IN_PLAY
        if self._offer:
            accept, refusal = _OFFERS[self._offer]
            if action not in (accept, Action.DECLINE):
                return refusal
        elif action in (Action.INSURE, Action.DECLINE):
            return Refusal.NO_INSURANCE
        elif why := move_refusal(
            action, self._rules, hand.points, self._upcard, len(hand.spot.hands)
        ):
            return why
        if not hand.spot.is_own:
            return None
        cost = self._cost(action)
        return Refusal.NOT_ENOUGH_CHIPS if cost and cost > self.bankroll else None

    def deal(self) -> Events:
        """Deals the opening cards, and goes on to the first decision or the end of the round."""
        hands = self._state.hands
        for hand in hands:
            yield from self._deal_to(hand)
        yield from self._deal_to(None)
        for hand in hands:
            yield from self._deal_to(hand)
        if self._rules.hole_card == "peek":
            yield from self._deal_to(None, face_down=True)
        self._may_have_blackjack = self._upcard in BLACKJACK_UPCARDS
        for bet in self._state.side_nets:
            line = best_line(
                bet.name, self._state.own[bet.spot].hands[0].cards, *self._state.dealer
            )
            if not (line is Line.QUEENS_OF_HEARTS and self._may_have_blackjack):
                yield self._settle_side_bet(bet, line)
        if asks_early_surrender(self._rules, self._upcard):
            asked = (hand for hand in hands if not is_two_card_21(hand.cards))
            self._offers_to_come += ((Offer.EARLY_SURRENDER, hand) for hand in asked)
        if self._upcard == 1:
            self._offers_to_come += ((Offer.INSURANCE, hand) for hand in hands)
            for spot in self._state.own:
                spot.insurance_net = None
        yield from self._make_next_offer()
        yield from self._let_company_play()

    def play(self, action: Action) -> Events:
        """Plays a legal action, and goes on to the player's next decision or the round's end."""
        yield from self._play(action)
        yield from self._let_company_play()

    def _let_company_play(self) -> Events:
        while self._state.net is None and not self._hand.spot.is_own:
            upcard = self._state.dealer[0]
            yield from self._play(
                self.company.move(self._rules, self._hand, upcard, self._question)
            )

    def _play(self, action: Action) -> Events:
        hand, spot, cost = self._hand, self._hand.spot, self._cost(action)
        self.bankroll -= cost * spot.is_own
        match action:
            case Action.INSURE if cost and spot.is_own:
                spot.insurance = cost
                yield events.InsuranceTaken(cost, self.bankroll, spot.number)
            case Action.INSURE if cost:
                pass  # A computer player's insurance is nobody's gain or loss.
            case Action.INSURE:
                yield self._settle(hand, Outcome.EVEN_MONEY, hand.wager)
            case Action.HIT:
                yield from self._deal_to(hand)
            case Action.DOUBLE:
                hand.wager += cost
                yield events.HandDoubled(hand.id, hand.wager, self.bankroll)
                yield from self._deal_to(hand)
            case Action.SPLIT:
                new = SpotHand(spot, len(self._state.hands), hand.cards[1:])
                spot.hands.insert(spot.hands.index(hand) + 1, new)
                hand.cards = hand.cards[:1]
                yield events.HandSplit(hand.id, new.id, new.wager, self.bankroll)
            case Action.SURRENDER:
                yield self._settle(hand, Outcome.SURRENDER, -hand.wager / 2)
        if self._offer:
            if not spot.insurance and (self._offer is Offer.INSURANCE or hand.net is not None):
                spot.insurance_net = _ZERO
            yield from self._make_next_offer()
        elif action in (Action.HIT, Action.SPLIT):
            yield from self._play_on()
        else:
            yield from self._end_hand()

    @property
    def _upcard(self) -> int:
        return self._state.dealer[0].points

    @property
    def _unsettled(self) -> list[SpotHand]:
        return [hand for hand in self._state.hands if hand.net is None]

    @property
    def _waiting_side_bets(self) -> list[SideBet]:
        """Those on two Queens of hearts, which pay more if the dealer has blackjack."""
        return [bet for bet, net in self._state.side_nets.items() if net is None]

    def _cost(self, action: Action) -> Fraction:
        """What the action adds to the stake. To insure a blackjack is to take even money, free."""
        if action is Action.INSURE and not is_two_card_21(self._hand.cards):
            return self._hand.spot.bet / 2
        return self._hand.spot.bet if action in (Action.DOUBLE, Action.SPLIT) else _ZERO

    def _make_next_offer(self) -> Events:
        """Asks the next hand that has an offer to answer, or else goes on to the play."""
        while self._offers_to_come:
            self._offer, self._hand = self._offers_to_come.pop(0)
            if self._hand.net is None:
                yield from self._ask()
                return
        self._offer = None
        if self._hole and (self._unsettled or self._waiting_side_bets):
            yield from self._peek(self._hole)
        elif not self._may_have_blackjack:
            yield from self._settle_on_second_card(is_blackjack=False)
        yield from self._move_to(self._unsettled)

    def _peek(self, hole: Card) -> Events:
        is_blackjack = is_two_card_21((*self._state.dealer, hole))
        if self._may_have_blackjack:
            yield events.DealerPeeked()
        if is_blackjack or all(is_two_card_21(hand.cards) for hand in self._unsettled):
            yield self._turn(hole)
        yield from self._settle_on_second_card(is_blackjack=is_blackjack)

    def _settle_on_second_card(self, *, is_blackjack: bool) -> Events:
        """Settles all that waited to learn whether the dealer has blackjack."""
        self._may_have_blackjack = False
        line = Line.QUEENS_AND_BLACKJACK if is_blackjack else Line.QUEENS_OF_HEARTS
        for bet in self._waiting_side_bets:
            yield self._settle_side_bet(bet, line)
        for spot in self._state.own:
            if spot.insurance_net is None:
                spot.insurance_net = 2 * spot.insurance if is_blackjack else -spot.insurance
                self.bankroll += spot.insurance + spot.insurance_net
                yield events.InsuranceSettled(spot.insurance_net, self.bankroll, spot.number)
        for hand in self._unsettled:
            if is_blackjack:
                yield self._settle(hand, *results.against_blackjack(hand, self._rules))
            else:
                yield from self._settle_if_decided(hand)

    def _settle_if_decided(self, hand: SpotHand) -> Events:
        if result := results.before_dealer_draws(hand, self._rules, self._may_have_blackjack):
            yield self._settle(hand, *result)

    def _move_to(self, hands_to_play: list[SpotHand]) -> Events:
        if hands_to_play:
            self._hand = hands_to_play[0]
            if not self._hand.spot.is_own:
                yield events.ComputersTurn(self._hand.id)
        yield from self._play_on() if hands_to_play else self._finish()

    def _play_on(self) -> Events:
        hand = self._hand
        if len(hand.cards) == 1:
            yield from self._deal_to(hand)
        is_complete = total(hand.cards).points >= 21 or is_charlie(self._rules, hand.points)
        if is_complete or (self.refusal(Action.HIT) and self.refusal(Action.SPLIT)):
            yield from self._end_hand()
        else:
            yield from self._ask()

    def _end_hand(self) -> Events:
        hand, hands = self._hand, self._state.hands
        if hand.net is None:
            yield from self._settle_if_decided(hand)
        later = hands[hands.index(hand) + 1 :]
        yield from self._move_to([each for each in later if each.net is None])

    def _finish(self) -> Events:
        state = self._state
        is_awaited = self._unsettled or None in (self.round.insurance_net, self.round.side_net)
        if self._hole:
            yield self._turn(self._hole)
        elif len(state.dealer) == 1 and is_awaited:
            yield from self._deal_to(None)
            yield from self._settle_on_second_card(is_blackjack=is_two_card_21(state.dealer))
        live = self._unsettled
        while live and dealer_must_draw(total(state.dealer), self._rules.hit_soft_17):
            yield from self._deal_to(None)
        for hand in live:
            yield self._settle(hand, *results.against_total(hand, total(state.dealer).points))
        state.net = self.bankroll - self._opening_bankroll
        yield events.RoundEnded(state.net)

    def _ask(self) -> Events:
        self.refusals = {action: why for action in Action if (why := self.refusal(action))}
        cost = self._cost(Action.INSURE) if self._offer is Offer.INSURANCE else None
        refusals = tuple(self.refusals.items())
        self._question = events.DecisionDue(self._hand.id, refusals, self._offer, cost)
        if self._hand.spot.is_own:
            yield self._question

    def _settle_side_bet(self, bet: SideBet, line: Line | None) -> events.SideBetSettled:
        net = self._state.side_nets[bet] = bet.stake * (PAYTABLES[bet.name][line] if line else -1)
        self.bankroll += bet.stake + net
        return events.SideBetSettled(bet, line, net, self.bankroll)

    def _settle(self, hand: SpotHand, outcome: Outcome, net: Fraction) -> events.HandSettled:
        hand.net = net
        if hand.spot.is_own:
            self.bankroll += hand.wager + net
        return events.HandSettled(hand.id, outcome, net, self.bankroll)

    def _turn(self, hole: Card) -> events.HoleTurned:
        self._state.dealer, self._hole = (*self._state.dealer, hole), None
        return events.HoleTurned(hole)

    def _deal_to(self, hand: SpotHand | None, *, face_down: bool = False) -> Events:
        """Deals a card to the hand, or for None to the dealer."""
        if not self.shoe.left:
            self.shoe.shuffle_discards()
            yield events.Shuffled(self.shoe.left, discards_only=True)
        card, serial = self.shoe.draw(), self._drawn
        self._drawn += 1
        if hand:
            hand.cards += (card,)
        elif face_down:
            self._hole = card
        else:
            self._state.dealer += (card,)
        yield events.CardDealt(hand.id if hand else None, None if face_down else card, serial)
        if self._drawn == self._cut_after:
            yield events.CutCardDrawn()
