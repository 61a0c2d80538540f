"""The situations that a player can face, and the interface of a way to play them. No NumPy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from openjack.model.actions import Action
from openjack.model.hands import total_of_points
from openjack.model.rules import Rules
from openjack.model.table_state import Phase, TableState

if TYPE_CHECKING:
    from openjack.coach.index_plays import IndexPlay

# The chart's columns, from left to right.
UPCARDS = (*range(2, 11), 1)
# Actions, best first.
Ranking = tuple[Action, ...]
# Values closer than this are the same but for rounding.
TIE = 1e-9


class Situation(NamedTuple):
    """A cell of the chart, or an offer. Cards are their points, with an Ace as 1."""

    kind: str  # hard, soft, pair, insurance or even money
    number: int  # The total, or a pair's card.
    upcard: int
    cards: int = 0  # How many, in a hand of three or more under a Charlie rule.
    early_surrender: bool = False  # Whether it is that question, and not the hand's move.


INSURANCE = Situation("insurance", 0, 1)
EVEN_MONEY = Situation("even money", 0, 1)


class Mistake(NamedTuple):
    """A mistake, or several of the same. `cost` is in chips."""

    situation: Situation
    chosen: Action
    better: Action
    cost: float
    times: int = 1


def situation_of(state: TableState) -> Situation:
    """The situation of the decision that is due."""
    if state.phase is Phase.INSURANCE:
        return EVEN_MONEY if state.even_money else INSURANCE
    hand, upcard = [card.points for card in state.hand_in_play.cards], state.dealer[0].points
    if state.phase is Phase.EARLY_SURRENDER:
        return Situation(*chart_row(hand, can_add_a_bet(state)), upcard, early_surrender=True)
    return hand_situation(state.rules, hand, upcard, can_split=Action.SPLIT in state.legal)


def hand_situation(rules: Rules, hand: Sequence[int], upcard: int, *, can_split: bool) -> Situation:
    """The situation of a hand that is to move."""
    cards = len(hand) if len(hand) in long_hand_sizes(rules) else 0
    return Situation(*chart_row(hand, can_split), upcard, cards)


def long_hand_sizes(rules: Rules) -> range:
    """The numbers of cards that have rows of their own, since a Charlie is then within reach."""
    return range(3, rules.charlie or 0)


def can_add_a_bet(state: TableState) -> bool:
    """Whether the bankroll would cover a double or a split."""
    return state.bankroll >= state.hand_in_play.wager


def chart_row(hand: Sequence[int], can_split: bool) -> tuple[str, int]:
    """The kind and number of a hand's row. A pair that cannot be split is played by its total."""
    if can_split and len(hand) == 2 and hand[0] == hand[1]:
        return "pair", hand[0]
    points, soft = total_of_points(hand)
    return "soft" if soft else "hard", points


class Strategy(Protocol):
    """A way of playing, for advice, grading, drills and the demonstration alike.

    It is given only a table state, and so knows no more than a player would.
    """

    def choose(self, state: TableState) -> Action:
        """One of the legal actions, for the decision that is due."""

    def deciding_play(self, state: TableState) -> "IndexPlay | None":
        """The index play that makes that choice differ from the chart's, if one does."""
