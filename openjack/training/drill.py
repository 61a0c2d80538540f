"""Questions for a drill, in an order that brings missed ones back sooner."""

import random
from collections import defaultdict, deque
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement

from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Situation, chart_row, long_hand_sizes
from openjack.model.actions import Action, Offer
from openjack.model.cards import DECK, Card
from openjack.model.events import DealerPeeked, DecisionDue, Event
from openjack.model.hands import total_of_points
from openjack.model.moves import asks_early_surrender
from openjack.model.round import Dealer
from openjack.model.rules import Rules
from openjack.model.shoe import Shoe
from openjack.model.stakes import lone_bet
from openjack.model.table_state import TableState

# How many other questions come before a missed one is asked again, and once more after that.
_GAPS = (2, 7)
_NUMBERS = {"hard": range(5, 20), "soft": range(13, 21), "pair": range(1, 11)}
# A Charlie changes the play of these totals, once it is one or two cards away.
_NEAR_CHARLIE = {"hard": range(12, 18), "soft": range(18, 21), "pair": range(0)}
_STANDARD = Rules()
# A drill deals different cards of one deck.
_OF_A_RANK = 4
# It is never shown, and must only make no blackjack.
_HOLE_CARD = next(card for card in DECK if card.points == 5)


def situations_of(*kinds: str, rules: Rules = _STANDARD) -> list[Situation]:
    """The questions about these kinds of hand, with those that only some rules pose."""
    upcards = range(1, 11)
    cells = [Situation(kind, n, up) for kind in kinds for n in _NUMBERS[kind] for up in upcards]
    early = [cell._replace(early_surrender=True) for cell in cells]
    long_hands = [
        Situation(kind, number, upcard, cards)
        for kind in kinds
        for cards in long_hand_sizes(rules)[-2:]
        for number in _NEAR_CHARLIE[kind]
        for upcard in upcards
    ]
    return drillable([*cells, *early, *long_hands], rules)


def drillable(situations: Iterable[Situation], rules: Rules = _STANDARD) -> list[Situation]:
    """The situations that a fresh deal can lead to under these rules, with no split."""
    return [
        situation
        for situation in dict.fromkeys(situations)
        if (asks_early_surrender(rules, situation.upcard) or not situation.early_surrender)
        and situation.cards in (0, *long_hand_sizes(rules))
        and _hands_for(situation)
    ]


def drill_table(rules: Rules) -> TableState:
    """The table at which questions are dealt, with chips enough to double or split."""
    bet = Fraction(rules.first_bet)
    return TableState.opening(rules, 2 * bet, lone_bet(bet))


class Drill:
    """An endless run of questions, and the score so far."""

    def __init__(self, situations: Iterable[Situation], source: random.Random) -> None:
        self.asked = self.right = self.streak = 0
        self._situations, self._source = list(situations), source
        self._coming: deque[Situation] = deque()
        self._missed: set[Situation] = set()

    @property
    def question(self) -> Situation:
        while len(self._coming) <= 1 + max(_GAPS):
            self._coming += self._source.sample(self._situations, len(self._situations))
        return self._coming[0]

    def answer(self, right: bool) -> None:
        question = self.question
        self._coming.popleft()
        self.asked, self.right = self.asked + 1, self.right + right
        self.streak = self.streak + 1 if right else 0
        if not right:
            self._missed.add(question)
            self._coming.insert(_GAPS[0], question)
        elif question in self._missed:
            self._missed.remove(question)
            self._coming.insert(_GAPS[1], question)

    def deal(self, rules: Rules) -> list[Event]:
        """The question, as the events of a deal that ends in its decision."""
        question, table = self.question, drill_table(rules)
        first, second, *hits = self._hand(question)
        hole = [_HOLE_CARD] * (rules.hole_card == "peek")
        cards = self._cards((first, question.upcard, second, *hits))
        shoe = Shoe([*cards[:3], *hole, *cards[3:]], None, 0, 0)
        dealer = Dealer(rules, shoe, table.bankroll, table.stakes)
        events = [dealer.opening, *dealer.deal()]
        # Each move takes the place of the question that it answers.
        while _open_offer(events) not in (None, _offer_in(question)):
            events[-1:] = dealer.play(Action.DECLINE)
        for _ in hits:
            events[-1:] = dealer.play(Action.HIT)
        return [event for event in events if not isinstance(event, DealerPeeked)]

    def _hand(self, question: Situation) -> list[int]:
        """The points of a hand's cards, in an order that does not stop at 21 on the way."""
        hand = list(self._source.choice(_hands_for(question)))
        while True:
            self._source.shuffle(hand)
            if all(total_of_points(hand[:size]).points < 21 for size in range(2, len(hand))):
                return hand

    def _cards(self, ranks: Iterable[int]) -> list[Card]:
        cards: list[Card] = []
        for points in ranks:
            fitting = [card for card in DECK if card.points == points and card not in cards]
            cards.append(self._source.choice(fitting))
        return cards


def _open_offer(events: list[Event]) -> Offer | None:
    decision = events[-1]
    assert isinstance(decision, DecisionDue)
    return decision.offer


def _offer_in(question: Situation) -> Offer | None:
    if question in (INSURANCE, EVEN_MONEY):
        return Offer.INSURANCE
    return Offer.EARLY_SURRENDER if question.early_surrender else None


def _hands_for(question: Situation) -> list[tuple[int, ...]]:
    """The hands that pose the question, as the points of their cards."""
    if question == EVEN_MONEY:
        return [(1, 10)]
    if question == INSURANCE:
        return list(combinations(range(2, 11), 2))
    hands = _hands_by_row(question.cards or 2).get((question.kind, question.number), [])
    return [hand for hand in hands if hand.count(question.upcard) < _OF_A_RANK]


@cache
def _hands_by_row(cards: int) -> dict[tuple[str, int], list[tuple[int, ...]]]:
    """The hands of this many cards that have a move to make, by their row of the chart."""
    rows = defaultdict(list)
    for hand in combinations_with_replacement(range(1, 11), cards):
        if total_of_points(hand).points < 21 and max(map(hand.count, hand)) <= _OF_A_RANK:
            rows[chart_row(hand, can_split=True)].append(hand)
    return dict(rows)
