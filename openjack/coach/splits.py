"""The value of a split, with each hand played as the same cards would be played unsplit.

When no hand's play depends on the others, the cards dealt to them do not change its expectation,
so single hands are enough. With j further pair cards out of the shoe, let X(j) be the value of
one hand that takes any second card, P(j) its value when that is a pair card, and g(j) the chance
that the next j cards are pair cards. Two hands are worth 2 X(0), and always resplitting adds a
multiple of g(j) (2 X(j) - P(j - 1)) for each j from 1 to 4. The method is Eric Farmer's.
"""

from typing import NamedTuple

import numpy as np

from openjack.coach.best_play import BestPlay
from openjack.coach.dealer import no_blackjack
from openjack.coach.draws import (
    ACE,
    ONE_CARD,
    POINTS,
    Floats,
    Ints,
    card_count,
    count_orders,
    may_run_out,
    totals,
)
from openjack.coach.standing import falling_factorials, stand_returns
from openjack.model.actions import Action

# Those multiples, for four hands at most. They come from the second cards that lead to a resplit
# (p, np, pp, pnp, npp, pnnp, npnp), with each non-pair n written as any card less a pair card p.
_RESPLITS = np.array([2, 4, -6, 2])
# Closer values than this are a tie, which goes to the action that risks less.
_ROUNDING = 1e-13
# Under any rules, the estimate for a split that is right trails the unsplit pair by 0.03 at most.
_HOPELESS = 0.05


class Endings(NamedTuple):
    """The draws on which a split hand stands. Column 0 is for X, and column 1 for P."""

    rows: Ints
    # The orders in which the hand would really take the draw, times the bets then on it.
    weights: Floats
    # The bets on the hand, for each second card.
    stakes: Floats


def split_value(single: BestPlay, double_after_split: bool) -> float:
    """The better of always and never resplitting, times the chance of no dealer blackjack.

    `single` is the play of one of the pair's cards, with the other still in the shoe.
    """
    card = int(single.hand @ POINTS)
    shoe = single.shoe - single.hand
    further = 0 if card == ACE else min(len(_RESPLITS), int(shoe[card - 1]))
    if may_run_out(card, single.dealer.upcard, shoe - further * single.hand):
        further = 0
    endings = _endings(single, card, double_after_split)
    any_card, pair_card = _hand_values(single, shoe, endings, further).T
    # Each hand's value is already times g(j), and P(j - 1) times one more pair card's chance.
    gains = 2 * any_card[1:] - pair_card[:-1]
    return float(2 * any_card[0] + max(0, _RESPLITS[:further] @ gains))


def is_hopeless(single: BestPlay, double_after_split: bool) -> bool:
    """Whether, off a full shoe, splitting is plainly worse than playing the pair as one hand."""
    values = single.values(single.draws.children[0])
    undoubled = np.maximum(values[Action.STAND], values[Action.HIT])
    best = np.maximum(undoubled, values[Action.DOUBLE])
    # Each split hand is taken to be worth what its cards are worth unsplit.
    shoe = single.shoe - single.hand
    estimate = 2 * shoe @ (best if double_after_split else undoubled) / shoe.sum()
    return bool(estimate < best @ single.hand - _HOPELESS)


def _endings(single: BestPlay, card: int, may_double: bool) -> Endings:
    draws = single.draws
    seconds = draws.children[0]
    hits = (single.hit > single.stand + _ROUNDING) & (card != ACE)
    values = single.values(seconds)
    undoubled = np.maximum(values[Action.STAND], values[Action.HIT])
    doubles = (values[Action.DOUBLE] > undoubled + _ROUNDING) & (may_double and card != ACE)
    begun = np.stack([np.ones(10), single.hand], axis=1)
    starts = np.zeros((len(hits), 2))
    starts[seconds] = begun * ~doubles[:, None]
    orders = count_orders(draws, starts, hits)
    for second in np.flatnonzero(doubles):
        thirds = draws.children[seconds[second]]
        orders[thirds[thirds < len(orders)]] += 2 * begun[second]
    rows = np.flatnonzero(orders[:, 0])
    return Endings(rows, orders[rows], begun * (1 + doubles[:, None]))


def _hand_values(single: BestPlay, shoe: Ints, endings: Endings, further: int) -> Floats:
    """A row for each j up to `further`: g(j) X(j), and g(j + 1) P(j)."""
    taken = single.draws.counts[endings.rows]
    pair_cards = np.arange(further + 1)[:, None, None] * single.hand
    drawn = pair_cards + taken
    returns = _chances(shoe, single.hand, further, taken)
    possible = returns > 0
    total = np.broadcast_to(totals(single.hand + taken), possible.shape)
    if possible.any():
        returns[possible] *= stand_returns(single.dealer, shoe, drawn[possible], total[possible])
    at_stake = _chances(shoe, single.hand, further, ONE_CARD)
    at_stake *= no_blackjack(single.dealer.upcard, shoe - pair_cards - ONE_CARD)
    return returns @ endings.weights - at_stake @ endings.stakes


def _chances(shoe: Ints, pair_card: Ints, further: int, taken: Ints) -> Floats:
    """Item [j, i] is the chance that j pair cards come next, then row i in one given order."""
    rank, sizes, extra = pair_card.argmax(), card_count(taken), np.arange(further + 1)[:, None]
    falls = falling_factorials(np.append(shoe, shoe.sum()), 0, sizes.max() + further)[:, 0]
    others = np.delete(np.arange(10), rank)
    of_others = falls[others[:, None], taken.T[others]].prod(axis=0)
    ways = of_others * falls[rank, taken[:, rank] + extra]
    chances: Floats = ways / np.maximum(falls[-1, sizes + extra], 1)
    return chances
