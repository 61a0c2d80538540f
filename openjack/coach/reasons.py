"""Why one action beats another: the plainest fact that bears it out. No NumPy."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from openjack.coach.strategy import INSURANCE, TIE, Situation
from openjack.model.actions import Action

# Insurance pays 2 to 1.
_BREAK_EVEN = 1 / 3
# A dealer who busts more often is an argument for standing, and one who busts less for hitting.
_WEAK_DEALER = 1 / 3
# In bets.
_CLOSE = 0.1


class Odds(NamedTuple):
    """The chances that a hand faces. Once the dealer has peeked, they assume no blackjack."""

    total: int
    dealer_blackjack: float
    dealer_busts: float
    # Of standing.
    wins: float
    wins_or_ties: float
    # Of the next card.
    busts: float
    improves: float  # To a higher total, and at least 17.
    # Of taking one card and then standing.
    one_card_wins: float
    one_card_loses: float
    is_short_of_charlie: bool  # By one card.


class Why(Enum):
    """A kind of reason. Each comment names its figures."""

    AVERAGES = auto()  # The two actions' values.
    BY_TOTALS = auto()  # None: these very cards would do otherwise than the chart.
    INDEX = auto()  # The count, and the index.
    INSURANCE = auto()  # The chance of a blackjack, and the one that would break even.
    DEALER_BUSTS = auto()  # The dealer's chance of busting, and the hand's.
    DEALER_BUSTS_MORE = auto()  # That chance, and the hand's of improving.
    WOULD_BUST = auto()  # The hand's chance of busting, and of winning or tying as it is.
    GOOD_ENOUGH = auto()  # The chance of winning or tying as it is, and of improving.
    CANNOT_BUST = auto()  # The chance of winning as it is.
    IMPROVES = auto()  # The dealer's chance of busting, and the hand's of improving.
    CHARLIE = auto()  # The chance of making one, and of winning as it is.
    FAVOURITE = auto()  # The chances of winning and of losing with one card.
    UNDERDOG = auto()  # The chances of losing and of winning with one card.


class Reason(NamedTuple):
    """Why `action` is advised in a situation, and not the `other`."""

    why: Why
    situation: Situation
    action: Action
    other: Action
    figures: tuple[float, ...] = ()


def reason_for(
    situation: Situation,
    action: Action,
    values: Mapping[Action, float],
    odds: Odds,
    other: Action | None = None,
) -> Reason | None:
    """The reason against `other`, or else against the likeliest. None if there is no choice."""
    if len(values) == 1:
        return None
    other = other or _rival(action, values)
    if values[other] > values[action] + TIE:
        return Reason(Why.BY_TOTALS, situation, action, other)
    for why, holds, *figures in _facts(situation, action, other, odds):
        if holds:
            return Reason(why, situation, action, other, tuple(figures))
    return Reason(Why.AVERAGES, situation, action, other, (values[action], values[other]))


def _rival(action: Action, values: Mapping[Action, float]) -> Action:
    """The next best action if that is close, or else the one that a player would think of."""
    next_best = max((each for each in values if each is not action), key=values.__getitem__)
    usual = {Action.HIT: Action.STAND, Action.STAND: Action.HIT}.get(action, next_best)
    return usual if usual in values and values[action] - values[next_best] > _CLOSE else next_best


def _facts(
    situation: Situation, action: Action, other: Action, odds: Odds
) -> Iterator[tuple[Why, bool, *tuple[float, ...]]]:
    """The reasons that could be given, plainest first, each with whether it speaks for `action`."""
    busts, dealer, improves, safe = odds.busts, odds.dealer_busts, odds.improves, odds.wins_or_ties
    won, lost, is_stiff = odds.one_card_wins, odds.one_card_loses, odds.total < 17 and busts > 0
    if situation == INSURANCE:
        yield Why.INSURANCE, True, odds.dealer_blackjack, _BREAK_EVEN
    elif action is Action.DOUBLE:
        yield Why.FAVOURITE, won > lost, won, lost
    elif other is Action.DOUBLE and action in (Action.HIT, Action.STAND):
        yield Why.UNDERDOG, lost > won, lost, won
    elif (action, other) == (Action.STAND, Action.HIT):
        yield Why.DEALER_BUSTS, is_stiff and busts > dealer > _WEAK_DEALER, dealer, busts
        yield Why.DEALER_BUSTS_MORE, is_stiff and dealer > improves, dealer, improves
        yield Why.WOULD_BUST, odds.total >= 17 and safe > 1 - busts, busts, safe
        yield Why.GOOD_ENOUGH, odds.total >= 17 and not busts and safe > improves, safe, improves
    elif (action, other) == (Action.HIT, Action.STAND):
        yield Why.CHARLIE, odds.is_short_of_charlie and 1 - busts > odds.wins, 1 - busts, odds.wins
        yield Why.CANNOT_BUST, not busts and odds.wins < 0.5, odds.wins
        yield Why.IMPROVES, is_stiff and dealer < min(improves, _WEAK_DEALER), dealer, improves
