"""Plays many shoes together, one card of each at a time, whatever each is in the midst of.

Each step is a few dozen calls on whole arrays. NumPy lets go of the GIL within each, which is
what lets threads fill the cores.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from openjack.coach.counting import System
from openjack.coach.simulator.lookups import HALVES, HOLE_BITS, RANKS, Lookups
from openjack.coach.simulator.shoes import Places, Shoes, Shorts
from openjack.coach.simulator.states import End
from openjack.model.cards import DECK
from openjack.model.rules import Rules

_HOLE = (1 << HOLE_BITS) - 1


class Ended(NamedTuple):
    """The rounds that one card has ended."""

    shoes: Places  # Their places among the shoes that were still in play.
    counts: Shorts  # When they were bet on.
    payoffs: NDArray[np.int8]


def play(tables: Lookups, rules: Rules, system: System, shoes: Shoes) -> Iterator[Ended]:
    """Plays each shoe to the end of the round in which its cut card comes out."""
    number, peeks = len(shoes.behind_cut), rules.hole_card == "peek"
    state, payoffs = np.zeros(number, np.int32), np.zeros(number, np.int64)
    running = np.full(number, HALVES * system.first_count(rules.decks), np.int16)
    seen, bet_on = running << HOLE_BITS, _converted(system, running, shoes.left)
    splits = np.zeros(number, np.int32)
    lowest, highest = tables.counts[0], tables.counts[-1]
    while len(state):
        if shoes.are_empty:
            seen -= tables.tags @ shoes.shuffle_discards() << HOLE_BITS
        state += shoes.draw()
        at = tables.by_card.take(state, mode="wrap")
        seen += at.astype(np.int8)
        at >>= 8
        if lowest < highest:
            counts = _converted(system, seen >> HOLE_BITS, shoes.left + peeks)
            at += np.minimum(np.maximum(counts, lowest), highest)
        places = tables.by_count.take(at, mode="wrap")
        places += seen & _HOLE
        by_end = payoffs.view(np.int8)
        by_end += tables.payoffs.take(places, mode="wrap").view(np.int8)
        state = tables.by_hole.take(places, mode="wrap")

        split = (state < 0).nonzero()[0]
        event = splits.take(split) + ~state.take(split)
        splits[split] = tables.by_event.take(event)
        state[split] = tables.by_hole.take(tables.after_event.take(event) + (seen[split] & _HOLE))

        is_over = state < RANKS * len(End)
        over = is_over.nonzero()[0]
        paid = by_end.take(over * payoffs.itemsize + state.take(over) // RANKS)
        yield Ended(over, bet_on.take(over), paid)
        with_hole = seen.take(over)
        running = with_hole >> HOLE_BITS
        if peeks:
            running += tables.tags.take(with_hole & _HOLE)
        payoffs[over], seen[over] = 0, running << HOLE_BITS
        if shoes.may_deal_again:
            bet_on[over] = _converted(system, running, shoes.left)
        if (kept := shoes.end_rounds(is_over, over)) is not None:
            state, splits, payoffs = state.take(kept), splits.take(kept), payoffs.take(kept)
            seen, bet_on = seen.take(kept), bet_on.take(kept)


def _converted(system: System, running: Shorts, unseen: int | Shorts) -> Shorts:
    """`System.converted`, from running counts in halves."""
    if not system.is_balanced:
        return running // HALVES
    return running * (len(DECK) // HALVES) // (unseen + (unseen == 0))
