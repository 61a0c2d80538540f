"""Every set of cards that a hand can take without busting.

Order does not matter, so a draw is ten counts. The table is sorted by points, an Ace counting 1:
the draws open to a hand are then its first rows, and a draw comes before those that extend it.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from openjack.model.hands import best_total

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

ACE, TEN = 1, 10
POINTS = np.arange(ACE, TEN + 1)
# Row c - 1 is the counts of the single card c.
ONE_CARD = np.eye(10, dtype=np.intp)
# Counts times these make one number for a draw. No count reaches the base.
BASE = 32
DIGITS = BASE ** np.arange(10)
# The model's total for each number of points, first with no Ace and then with one.
_TOTALS = np.array([best_total(hard, ace).points for hard in range(BASE) for ace in (False, True)])


class Draws(NamedTuple):
    """A table of draws, with a row for each. Row 0 is the empty draw."""

    counts: Ints
    points: Ints
    sizes: Ints
    # The row that each further card leads to. A bust is the row after the last.
    children: Ints
    # The row without one card of each rank, or -1 where the draw has none.
    parents: Ints
    # The rows of 0 points, of 1 point, and so on.
    levels: tuple[slice, ...]


@cache
def draws_up_to(room: int) -> Draws:
    """The draws of at most `room` points, which is 21 or less."""
    if room == 21:
        return _every_draw()
    every = draws_up_to(21)
    end = every.levels[room].stop
    return Draws(
        counts=every.counts[:end],
        points=every.points[:end],
        sizes=every.sizes[:end],
        children=np.minimum(every.children[:end], end),
        parents=every.parents[:end],
        levels=every.levels[: room + 1],
    )


def _every_draw() -> Draws:
    counts = np.zeros((1, 10), dtype=np.intp)
    for card in POINTS:
        room = 21 - counts @ POINTS
        counts = np.concatenate(
            [counts[room >= n * card] + n * ONE_CARD[card - 1] for n in range(21 // card + 1)]
        )
    counts = counts[np.argsort(counts @ POINTS, kind="stable")]
    points, keys = counts @ POINTS, counts @ DIGITS
    children, parents = np.full(counts.shape, len(keys)), np.full(counts.shape, -1)
    rows, ranks = np.nonzero(counts)
    by_key = np.argsort(keys)
    shorter = by_key[np.searchsorted(keys[by_key], keys[rows] - DIGITS[ranks])]
    parents[rows, ranks], children[shorter, ranks] = shorter, rows
    starts = np.searchsorted(points, np.arange(23)).tolist()
    levels = tuple(slice(start, stop) for start, stop in pairwise(starts))
    return Draws(counts, points, card_count(counts), children, parents, levels)


def count_orders(draws: Draws, starts: Floats, hits: Flags) -> Floats:
    """In how many orders a hand ends on each draw, if it takes a card just where `hits` says.

    `starts` has a row for each draw, and a column for each case to be counted.
    """
    reached = starts.copy()
    # The spare last row is the parent that does not exist.
    going_on = np.zeros((len(starts) + 1, starts.shape[1]))
    for level in draws.levels:
        reached[level] += going_on.take(draws.parents[level].T, axis=0).sum(axis=0)
        np.multiply(reached[level], hits[level, None], out=going_on[level])
    return reached - going_on[:-1]


def card_count(rows: Ints) -> Ints:
    # Several times quicker than `sum`, for rows as short as these.
    count: Ints = np.einsum("...r->...", rows)
    return count


def totals(hands: Ints) -> Ints:
    """What each row of counts totals."""
    found: Ints = _TOTALS.take(2 * (hands @ POINTS) + (hands[..., 0] > 0))
    return found


def may_run_out(hand_points: int, upcard: int, shoe: Ints) -> bool:
    """Whether some way of playing the hand might need more cards than these. Aces count 1.

    It errs towards yes, and so serves all rules: a Charlie only ends a hand sooner, and a dealer
    with no hole card finds the card that is kept back for one.
    """
    points = int(shoe @ POINTS)
    highest_hole_card = int(POINTS[shoe > 0].max(initial=0))
    player_short = hand_points + points - highest_hole_card <= 20
    # The player takes all that he can without busting, and the rest leave the dealer below 17.
    dealer_short = upcard + points - (21 - hand_points) <= 16
    return player_short or dealer_short
