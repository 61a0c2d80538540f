"""The situations that can be asked about, and dealing one as a hand."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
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

_NUMBERS = {"hard": range(5, 20), "soft": range(13, 21), "pair": range(1, 11)}
# A Charlie changes the play of these totals, once it is one or two cards away.
_NEAR_CHARLIE = {"hard": range(12, 18), "soft": range(18, 21), "pair": range(0)}
# The totals that only a pair makes, when it cannot be split.
_UNSPLIT = {("hard", 4): (2, 2), ("hard", 20): (10, 10), ("soft", 12): (1, 1)}
_STANDARD = Rules()
# A drill deals different cards of one deck.
_OF_A_RANK = 4
# It is never shown, and must only make no blackjack.
_HOLE_CARD = next(card for card in DECK if card.points == 5)


def situations_of(*kinds: str, rules: Rules = _STANDARD) -> list[Situation]:
    """The questions about these kinds of hand, or all, with those that only some rules pose."""
    kinds, upcards = kinds or tuple(_NUMBERS), range(1, 11)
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
        and hands_for(situation)
    ]


def drill_table(rules: Rules) -> TableState:
    """The table at which questions are dealt, with chips enough to double or split."""
    bet = Fraction(rules.first_bet)
    return replace(TableState.opening(rules, 2 * bet, lone_bet(bet)), shows_chips=False)


def deal(
    rules: Rules, question: Situation, source: random.Random, hand: Sequence[int] = ()
) -> list[Event]:
    """The question, as the events of a deal that ends in its decision."""
    table, hole = drill_table(rules), [_HOLE_CARD] * (rules.hole_card == "peek")
    first, second, *hits, upcard = cards_of(question, source, hand)
    shoe = Shoe([first, upcard, second, *hole, *hits], None, 0, 0)
    dealer = Dealer(rules, shoe, table.bankroll, table.stakes)
    events = [dealer.opening, *dealer.deal()]
    # Each move takes the place of the question that it answers.
    while _open_offer(events) not in (None, _offer_in(question)):
        events[-1:] = dealer.play(Action.DECLINE)
    for _ in hits:
        events[-1:] = dealer.play(Action.HIT)
    return [event for event in events if not isinstance(event, DealerPeeked)]


def cards_of(question: Situation, source: random.Random, hand: Sequence[int] = ()) -> list[Card]:
    """The cards of this hand, or of any that poses the question, and then the upcard."""
    points = list(hand or source.choice(hands_for(question) or [_UNSPLIT[question[:2]]]))
    source.shuffle(points)
    # A hand that reached 21 on the way would have stopped there.
    while any(total_of_points(points[:size]).points >= 21 for size in range(2, len(points))):
        source.shuffle(points)
    cards: list[Card] = []
    for each in (*points, question.upcard):
        cards.append(source.choice([c for c in DECK if c.points == each and c not in cards]))
    return cards


def _open_offer(events: list[Event]) -> Offer | None:
    decision = events[-1]
    assert isinstance(decision, DecisionDue)
    return decision.offer


def _offer_in(question: Situation) -> Offer | None:
    if question in (INSURANCE, EVEN_MONEY):
        return Offer.INSURANCE
    return Offer.EARLY_SURRENDER if question.early_surrender else None


def hands_for(question: Situation) -> list[tuple[int, ...]]:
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
