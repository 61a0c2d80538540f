"""Plays many shoes together, one card of each at a time, whatever each is in the midst of."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from openjack.coach.counting import System
from openjack.coach.simulator.lookups import HALVES, HOLE, HOLE_BITS, RANKS, Lookups
from openjack.coach.simulator.shoes import Places, Shoes, Shorts
from openjack.coach.simulator.states import End
from openjack.model.cards import DECK


class Ended(NamedTuple):
    """The rounds that one card has ended."""

    shoes: Places  # Their places among the shoes that were still in play.
    counts: Shorts  # When they were bet on.
    payoffs: NDArray[np.int8]


def play(tables: Lookups, shoes: Shoes) -> Iterator[Ended]:
    """Plays each shoe to the end of the round in which its cut card comes out."""
    rules, system = tables.rules, tables.system
    number, peeks = len(shoes.behind_cut), rules.hole_card == "peek"
    state, splits = np.zeros(number, np.int32), np.zeros(number, np.intp)
    payoffs = np.zeros(number, np.int64)
    seen = np.full(number, int(HALVES * system.first_count(rules.decks)) << HOLE_BITS, np.int16)
    bet_on = _converted(system, seen, shoes.left)
    lowest, highest = np.int16(tables.counts[0]), np.int16(tables.counts[-1])
    while len(state):
        if shoes.are_empty:
            seen -= tables.tags @ shoes.shuffle_discards() << HOLE_BITS
        state += shoes.draw()
        # No index is out of range. To wrap is merely quicker than to check.
        dealt = tables.by_card.take(state, mode="wrap")
        seen += dealt.astype(np.int8)
        dealt >>= 8
        if lowest < highest:
            dealt += _converted(system, seen, shoes.left + peeks).clip(lowest, highest)
        hole = seen & HOLE
        played = tables.by_count.take(dealt, mode="wrap")
        played += hole
        by_end = payoffs.view(np.int8)
        by_end += tables.payoffs.take(played, mode="wrap").view(np.int8)
        state = tables.by_hole.take(played, mode="wrap")

        split = (state < 0).nonzero()[0]
        event = splits.take(split) - state.take(split)
        splits[split] = tables.by_event.take(event)
        state[split] = tables.by_hole.take(tables.after_event.take(event) + hole.take(split))

        is_over = state < RANKS * len(End)
        over = is_over.nonzero()[0]
        paid = by_end.take(over * payoffs.itemsize + state.take(over) // RANKS)
        yield Ended(over, bet_on.take(over), paid)
        all_seen = tables.hole_counted.take(seen.take(over)) if peeks else seen.take(over)
        payoffs[over], seen[over] = 0, all_seen
        if shoes.may_deal_again:
            bet_on[over] = _converted(system, all_seen, shoes.left)
        if (kept := shoes.end_rounds(is_over, over)) is not None:
            state, splits, payoffs = state.take(kept), splits.take(kept), payoffs.take(kept)
            seen, bet_on = seen.take(kept), bet_on.take(kept)


def _converted(system: System, seen: Shorts, unseen: int | Shorts) -> Shorts:
    """`System.converted`, from running counts in halves over the bits of the hole card."""
    running = seen >> HOLE_BITS
    if not system.is_balanced:
        return running // HALVES
    counts: Shorts = np.floor_divide(running * (len(DECK) // HALVES), unseen + (unseen == 0))
    return counts
