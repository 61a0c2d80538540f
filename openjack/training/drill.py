"""Questions for a drill, in an order that brings missed ones back sooner."""

import random
from collections import deque
from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations

from openjack.coach.strategy import EVEN_MONEY, INSURANCE, Situation
from openjack.model.actions import Action
from openjack.model.cards import DECK, Card
from openjack.model.events import DealerPeeked, Event
from openjack.model.round import Dealer
from openjack.model.rules import Rules
from openjack.model.shoe import Shoe
from openjack.model.table_state import TableState

# How many other questions come before a missed one is asked again, and once more after that.
_GAPS = (2, 7)
_HARD_HANDS = tuple(combinations(range(2, 11), 2))
_NUMBERS = {"hard": range(5, 20), "soft": range(13, 21), "pair": range(1, 11)}


def situations_of(*kinds: str) -> list[Situation]:
    return [
        Situation(kind, number, upcard)
        for kind in kinds
        for number in _NUMBERS[kind]
        for upcard in range(1, 11)
    ]


def drillable(situations: Iterable[Situation]) -> list[Situation]:
    """The situations that a fresh deal of two cards can make."""
    possible = {*situations_of(*_NUMBERS), INSURANCE, EVEN_MONEY}
    return [situation for situation in dict.fromkeys(situations) if situation in possible]


def drill_table(rules: Rules) -> TableState:
    """The table at which questions are dealt, with chips enough to double or split."""
    bet = Fraction(rules.first_bet)
    return TableState.opening(rules, 2 * bet, bet)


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
        first, second = self._source.sample(self._hand(question), 2)
        cards: list[Card] = []
        # The hole card is never shown, and must only make no blackjack.
        for points in (first, question.upcard, second, 5):
            fitting = [card for card in DECK if card.points == points and card not in cards]
            cards.append(self._source.choice(fitting))
        dealer = Dealer(rules, Shoe(cards, None, 0, 0), table.bankroll, [table.bet])
        events = [dealer.opening, *dealer.deal()]
        if question.upcard == 1 and question.kind in _NUMBERS:
            events[-1:] = dealer.play(Action.DECLINE)
        return [event for event in events if not isinstance(event, DealerPeeked)]

    def _hand(self, question: Situation) -> tuple[int, int]:
        if question == EVEN_MONEY:
            return 1, 10
        if question.kind == "pair":
            return question.number, question.number
        if question.kind == "soft":
            return 1, question.number - 11
        fitting = [hand for hand in _HARD_HANDS if question.number in (0, sum(hand))]
        return self._source.choice(fitting)
