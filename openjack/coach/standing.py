"""What standing returns, for many hands at once. Nearly all of the solver's time is spent here.

A *return* is what a bet of 1 brings back (2 for a win, 1 for a push), counted as 0 where the
dealer has blackjack. Draws can then use the shoe's plain odds, a bust is simply 0, and the peek
is allowed for once, at the end, by dividing by the chance of no blackjack.

With n cards of a rank left and N in all, the dealer draws a given sequence of K cards, k of them
of that rank, with chance: the product over ranks of fall(n, k), over fall(N, K), where fall(n, k)
is n (n - 1) ... (n - k + 1). That splits into a factor for each group of ranks and one for the
sizes. Each has few different rows, so it is tabulated and the rows are gathered.
"""

import numpy as np

from openjack.coach.dealer import RANK_GROUPS, Finishes, Parts, no_blackjack, parts
from openjack.coach.draws import Floats, Ints

# Hands times finishes in one block: small enough to stay in the processor's cache.
_BLOCK = 16_000


def stand_returns(dealer: Finishes, shoe: Ints, drawn: Ints, totals: Ints) -> Floats:
    """The return of standing on each total, once its row of `drawn` has left the shoe."""
    sizes = drawn.sum(axis=1)
    falls = _falls(np.append(shoe, shoe.sum()), sizes.max(), dealer.sizes.max())
    (low, low_row), (high, high_row) = (
        _rank_factor(falls[ranks], parts(drawn, ranks), theirs)
        for ranks, theirs in zip(RANK_GROUPS, dealer.parts, strict=True)
    )
    loss, loss_row = _loss_factor(falls[-1], dealer, sizes, totals)
    lost = np.empty(len(drawn))
    step = _BLOCK // len(dealer.sizes)
    for start in range(0, len(drawn), step):
        block = slice(start, start + step)
        ways = low.take(low_row[block], axis=0)
        ways *= high.take(high_row[block], axis=0)
        np.vecdot(ways, loss.take(loss_row[block], axis=0), out=lost[block])
    return 2 * no_blackjack(dealer.upcard, shoe - drawn) - lost


def _falls(counts: Ints, most_gone: int, most_drawn: int) -> Floats:
    """Item [i, gone, k] is fall(counts[i] - gone, k)."""
    left = counts[:, None, None] - np.arange(most_gone + 1)[:, None] - np.arange(most_drawn)
    falls = np.ones((len(counts), most_gone + 1, most_drawn + 1))
    np.cumprod(np.maximum(left, 0.0), axis=2, out=falls[:, :, 1:])
    return falls


def _rank_factor(falls: Floats, ours: Parts, theirs: Parts) -> tuple[Floats, Ints]:
    """A table with a column for each finish, and each hand's row in it."""
    table = np.ones((len(ours.distinct), len(theirs.distinct)))
    for fall, gone, wanted in zip(falls, ours.distinct.T, theirs.distinct.T, strict=True):
        table *= fall.take(wanted, axis=1).take(gone, axis=0)
    return table.take(theirs.which, axis=1), ours.which


def _loss_factor(falls: Floats, dealer: Finishes, sizes: Ints, totals: Ints) -> tuple[Floats, Ints]:
    """The same for the losses over fall(N, K), which depend on a hand's size and total alone."""
    kinds = len(dealer.losses)
    distinct, which = np.unique(sizes * kinds + np.maximum(totals - 16, 0), return_inverse=True)
    # Where fall(N, K) is 0, so is some rank's factor.
    shares = (1 / np.maximum(falls, 1)).take(dealer.sizes, axis=1)
    return shares[distinct // kinds] * dealer.losses[distinct % kinds], which
