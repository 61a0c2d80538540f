"""The ways in which the dealer can finish on 17 to 21, which are the same for every shoe."""

from functools import cache
from typing import NamedTuple

import numpy as np

from openjack.coach.draws import (
    ACE,
    BASE,
    DIGITS,
    ONE_CARD,
    TEN,
    Floats,
    Ints,
    card_count,
    count_orders,
    draws_up_to,
    totals,
)
from openjack.model.hands import Total
from openjack.model.moves import dealer_must_draw

# Few different parts of a hand lie within either group, though the hands are many.
RANK_GROUPS = (slice(0, 3), slice(3, 10))


class Parts(NamedTuple):
    """Rows of counts within one group of ranks: the different ones, and which one each row is."""

    distinct: Ints
    which: Ints


def parts(rows: Ints, ranks: slice) -> Parts:
    keys = rows[:, ranks] @ DIGITS[ranks]
    distinct, which = np.unique(keys, return_inverse=True)
    return Parts(distinct[:, None] // DIGITS[ranks] % BASE, which)


class Finishes(NamedTuple):
    """The sets of cards, hole card included, on which the dealer stands without a blackjack.

    The highest totals come first.
    """

    upcard: int
    sizes: Ints
    parts: tuple[Parts, ...]
    # For a player's total of 16 or less, 17 ... 21: the orders in which the dealer would really
    # draw the set, times what it takes from a winner's 2. That is 2 if he is higher, 1 for a tie.
    # Each array ends where he becomes the lower.
    losses: tuple[Floats, ...]


@cache
def dealer_finishes(upcard: int, hit_soft_17: bool) -> Finishes:
    draws = draws_up_to(21 - upcard)
    total = totals(draws.counts + ONE_CARD[upcard - 1])
    soft = total != draws.points + upcard
    rule = [[dealer_must_draw(Total(p, s), hit_soft_17) for s in (False, True)] for p in range(22)]
    hits = np.array(rule)[total, soft.astype(np.intp)]
    orders = count_orders(draws, np.eye(len(total), 1), hits)[:, 0]
    blackjack = (total == 21) & (draws.sizes == 1)
    rows = np.flatnonzero((orders > 0) & ~blackjack)
    rows = rows[np.argsort(-total[rows], kind="stable")]
    losses = tuple(
        (orders * np.where(total > player, 2, 1))[rows[total[rows] >= player]]
        for player in range(16, 22)
    )
    grouped = tuple(parts(draws.counts[rows], ranks) for ranks in RANK_GROUPS)
    return Finishes(upcard, draws.sizes[rows], grouped, losses)


def no_blackjack(upcard: int, shoes: Ints) -> Floats:
    """For each row of counts, the chance that a hole card from it makes no blackjack."""
    if upcard not in (ACE, TEN):
        return np.ones(shoes.shape[:-1])
    chance: Floats = 1 - shoes[..., 10 - upcard] / np.maximum(card_count(shoes), 1)
    return chance
