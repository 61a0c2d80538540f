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
from openjack.coach.draws import Floats, Ints, card_count

# Hands times finishes in one block: small enough to stay in the processor's cache.
_BLOCK = 32_000


def stand_returns(dealer: Finishes, shoe: Ints, drawn: Ints, totals: Ints) -> Floats:
    """The return of standing on each total, once its row of `drawn` has left the shoe."""
    sizes = card_count(drawn)
    falls = falling_factorials(np.append(shoe, shoe.sum()), sizes.max(), dealer.sizes.max())
    (low, low_row), (high, high_row) = (
        _rank_factor(falls[ranks], parts(drawn, ranks), theirs)
        for ranks, theirs in zip(RANK_GROUPS, dealer.parts, strict=True)
    )
    # Where fall(N, K) is 0, so is some rank's factor.
    shares = (1 / np.maximum(falls[-1], 1)).take(dealer.sizes, axis=1)
    returns = 2 * no_blackjack(dealer.upcard, shoe - drawn)
    for total, losses in enumerate(dealer.losses, start=16):
        hands = np.flatnonzero(totals == total if total > 16 else totals <= total)
        if not (len(hands) and len(losses)):
            continue
        width = len(losses)
        loss, step = shares[:, :width] * losses, _BLOCK // width
        for start in range(0, len(hands), step):
            block = hands[start : start + step]
            ways = low[low_row[block], :width]
            ways *= high[high_row[block], :width]
            returns[block] -= np.vecdot(ways, loss.take(sizes[block], axis=0))
    return returns


def falling_factorials(counts: Ints, most_gone: int, most_drawn: int) -> Floats:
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
