"""A lone spot's round as a state machine, whose inputs are cards and the count.

The order of play and the payouts are a copy of the model's, which the tests hold to it round by
round. Which moves are legal and which is made are not copied: `Player` asks for those.
"""

from collections.abc import Sequence
from functools import cache
from operator import add

from openjack.coach.simulator.player import Player
from openjack.coach.simulator.states import (
    BLACKJACK_PAYOFF,
    CARDS,
    Cards,
    Deal,
    DealersTurn,
    End,
    Need,
    Opening,
    Payoffs,
    SplitEvent,
    SplitHandDone,
    Splits,
    Splitting,
    State,
    Turn,
    total_of,
)
from openjack.model.actions import Action
from openjack.model.moves import BLACKJACK_UPCARDS, dealer_must_draw, is_charlie
from openjack.model.rules import Rules


def _payoffs(usually: int, against_blackjack: int) -> Payoffs:
    return (usually,) * End.BLACKJACK + (against_blackjack,)


NOTHING, _INSURED = _payoffs(0, 0), _payoffs(-1, 2)
_EVEN_MONEY, _SURRENDERED = _payoffs(2, 2), _payoffs(-1, -1)
# Where the dealer has no blackjack and need not draw, every other end pays alike.
_DECIDED = End.SEVENTEEN


class RoundMachine:
    """What follows each state, under some rules and for some player."""

    def __init__(self, rules: Rules, player: Player) -> None:
        self._rules, self._player = rules, player
        self._peeks = rules.hole_card == "peek"
        self._loses_one_bet = rules.hole_card == "original-bets"
        self._alike: dict[object, Cards] = {}
        self._grown, self._result = cache(self._add_each_card), cache(self._settle)

    def deals_hole(self, state: State) -> bool:
        """Whether the next card goes face down."""
        return isinstance(state, Deal) and len(state.cards) == 3

    def turns_hole(self, state: State) -> bool:
        """Whether the next card is the hole card that lies on the table, and not the shoe's."""
        return self._peeks and isinstance(state, DealersTurn) and len(state.cards) == 1

    def after_cards(self, state: State) -> Sequence[State]:
        """What each of `CARDS` leads to."""
        match state:
            case Turn(upcard, hand, hands, need, is_doubled):
                grown = self._grown(hand, is_doubled)
                return [Turn(upcard, each, hands, need, is_doubled) for each in grown]
            case DealersTurn(cards, need):
                return [self._dealer_holding((*cards, card), need) for card in CARDS]
            case Deal((first, upcard, second)):
                peeks = ({upcard, hole} == {*BLACKJACK_UPCARDS} for hole in CARDS)
                return [Opening(upcard, (first, second), finds) for finds in peeks]
            case Deal((first, upcard)) if self._peeks:
                return [Deal((one, upcard, two)) for one, two in self._grown((first,), False)]
            case Deal((first, upcard)):
                return [Opening(upcard, hand, False) for hand in self._grown((first,), False)]
            case Deal(cards):
                return [Deal((*cards, card)) for card in CARDS]
        return [Deal((card,)) for card in CARDS]

    def after_choices(self, state: State, count: int) -> tuple[State, Payoffs]:
        """Makes every choice that is due before the next card, and says what that has earned."""
        if isinstance(state, Turn):
            return self._play(state, count)
        return self._open(state, count) if isinstance(state, Opening) else (state, NOTHING)

    def events_within(self, splits: Splits) -> Sequence[SplitEvent]:
        """What may happen at a spot that has split."""
        may_split = splits.hands < self._rules.max_hands
        again = Splitting(splits.upcard, splits.pair, Need.NOTHING)
        return [*map(SplitHandDone, Need), *[again] * may_split]

    def after_event(self, splits: Splits, event: SplitEvent) -> tuple[Splits, State]:
        need = max(splits.need, event.need)
        if isinstance(event, Splitting):
            splits = Splits(event.upcard, event.pair, need, splits.hands + 1, splits.waiting + 1)
        elif splits.waiting:
            splits = Splits(splits.upcard, splits.pair, need, splits.hands, splits.waiting - 1)
        else:
            return Splits(), _dealers_turn(splits.upcard, need)
        hands = splits.hands if splits.hands == self._rules.max_hands else 2
        return splits, Turn(splits.upcard, (splits.pair,), hands)

    def _open(self, opening: Opening, count: int) -> tuple[State, Payoffs]:
        upcard, hand, finds_blackjack = opening
        if self._player.surrenders_early(hand, upcard, count):
            return _DECIDED, _SURRENDERED
        is_blackjack = total_of(hand).points == 21
        insures = self._player.insures(hand, upcard, count)
        if insures and is_blackjack:
            return _DECIDED, _EVEN_MONEY
        after: State
        if finds_blackjack:
            after, payoffs = End.BLACKJACK, _payoffs(0, 0 if is_blackjack else -2)
        else:
            need = self._need_of_second_card(upcard) if insures else Need.NOTHING
            after, payoffs = self._play(Turn(upcard, hand, need=need), count)
        return after, tuple(map(add, payoffs, _INSURED)) if insures else payoffs

    def _play(self, turn: Turn, count: int) -> tuple[State, Payoffs]:
        upcard, hand, hands, need, is_doubled = turn
        move = Action.STAND if is_doubled else self._player.move(hand, upcard, hands, count)
        if move is Action.SPLIT:
            original_bet = 2 * (self._loses_one_bet and hands == 1)
            return Splitting(upcard, hand[0], need), _payoffs(0, -original_bet)
        if move is Action.HIT or move is Action.DOUBLE:
            hand = self._alike.setdefault(("drawing", self._likeness(hand)), hand)
            return Turn(upcard, hand, min(hands, 2), need, move is Action.DOUBLE), NOTHING
        if move is Action.SURRENDER:
            return _dealers_turn(upcard, need), _SURRENDERED
        payoffs, own_need = self._result(hand, upcard, is_doubled, hands > 1)
        need = max(need, own_need)
        return SplitHandDone(need) if hands > 1 else _dealers_turn(upcard, need), payoffs

    def _settle(
        self, hand: Cards, upcard: int, is_doubled: bool, is_split: bool
    ) -> tuple[Payoffs, Need]:
        """What a finished hand pays, and what it waits for."""
        points, stake = total_of(hand).points, 4 if is_doubled else 2
        lost = 2 * (not is_split) if self._loses_one_bet else stake
        second_card = self._need_of_second_card(upcard)
        if points > 21:
            may_come_back = self._loses_one_bet and (is_doubled or is_split)
            return _payoffs(-stake, -lost), second_card if may_come_back else Need.NOTHING
        if points == 21 and len(hand) == 2 and not is_split:
            return _payoffs(BLACKJACK_PAYOFF, 0), second_card
        if is_charlie(self._rules, hand):
            return _payoffs(stake, -lost), second_card
        compared = (stake * ((points > total) - (points < total)) for total in range(17, 22))
        return (*compared, stake, -lost), Need.WHOLE_HAND

    def _need_of_second_card(self, upcard: int) -> Need:
        may_have_blackjack = not self._peeks and upcard in BLACKJACK_UPCARDS
        return Need.SECOND_CARD if may_have_blackjack else Need.NOTHING

    def _dealer_holding(self, cards: Cards, need: Need) -> State:
        total = total_of(cards)
        if total.points == 21 and len(cards) == 2:
            return End.BLACKJACK
        if need is Need.SECOND_CARD:
            return _DECIDED
        if dealer_must_draw(total, self._rules.hit_soft_17):
            return DealersTurn(self._alike.setdefault(("dealer", total), cards), need)
        return End(min(total.points - 17, End.BUST))

    def _add_each_card(self, hand: Cards, is_doubled: bool) -> Sequence[Cards]:
        return [self._first_like((*hand, card), is_doubled) for card in CARDS]

    def _first_like(self, hand: Cards, is_doubled: bool) -> Cards:
        """The first that was met of all the hands that play and pay alike."""
        total = total_of(hand)
        if is_doubled or total.points > 21:
            return self._alike.setdefault(min(max(total.points, 16), 22), hand)
        # A pair may be split, and a first card that is an Ace may be a split one.
        marks = (hand[0] == hand[1], hand[0] == 1) if len(hand) == 2 else ()
        return self._alike.setdefault((self._likeness(hand), marks), hand)

    def _likeness(self, hand: Cards) -> object:
        """All that matters of a hand once it has drawn."""
        return total_of(hand), self._rules.charlie and len(hand)


def _dealers_turn(upcard: int, need: Need) -> State:
    return DealersTurn((upcard,), need) if need else _DECIDED
