"""Many shoes, from each of which a card is drawn at once.

No shoe is put in order. To draw each card at random from those left is the same as to shuffle,
and takes nine comparisons that the processor makes for many shoes together.
"""

import numpy as np
from numpy.typing import NDArray

from openjack.model.cards import full_counts
from openjack.model.rules import Rules, shoe_size
from openjack.model.shoe import cards_behind_cut

Shorts = NDArray[np.int16]
Places = NDArray[np.intp]
# Of four hands that bust with a ten, and the dealer's.
_MOST_POINTS_ON_TABLE = 4 * 30 + 26
_DEEPEST = 1 - 1e-9


class Shoes:
    """Fresh shoes. Each has as many cards `left` as any other, until they run out."""

    def __init__(self, rules: Rules, number: int, source: np.random.Generator) -> None:
        self._source, self._drawn, self._size = source, 0, shoe_size(rules)
        full = np.array(full_counts(rules.decks), np.int16)
        self._full = full.cumsum(dtype=np.int16)[:-1, None]
        # A row for each rank but the tens: how many cards of that rank or lower are left.
        self.up_to_rank = self._full.repeat(number, axis=1)
        self.left: int | Shorts = self._size
        self._last_cut, self._first_cut = (cards_behind_cut(rules, at) for at in (0, _DEEPEST))
        self.behind_cut = source.integers(self._last_cut, self._first_cut + 1, number, np.int16)
        lowest_first = np.arange(1, len(full) + 1).repeat(full).cumsum()
        self._longest_round = int((lowest_first <= _MOST_POINTS_ON_TABLE).sum())
        self._may_run_out = self._last_cut < self._longest_round
        # As `up_to_rank`, with a row for the tens too, when the round in play began.
        self._at_deal = np.zeros((len(full), number * self._may_run_out), np.int16)

    @property
    def are_empty(self) -> bool:
        return self._drawn == self._size

    @property
    def may_deal_again(self) -> bool:
        return self._size - self._drawn > self._last_cut

    def draw(self) -> NDArray[np.uint8]:
        """A card from each, as its points less 1."""
        is_within = (self._pick() < self.up_to_rank).view(np.uint8)
        self.up_to_rank -= is_within
        self.left, self._drawn = self.left - 1, self._drawn + 1
        cards: NDArray[np.uint8] = len(is_within) - np.add.reduce(is_within, dtype=np.uint8)
        return cards

    def end_rounds(self, is_over: NDArray[np.bool], over: Places) -> Places | None:
        """Puts away those of these shoes that are past their cut. Returns the rest, if any are."""
        left = self._size - self._drawn
        if self._may_run_out and 0 <= left <= self._longest_round:
            self._at_deal[:-1, over] = self.up_to_rank.take(over, axis=1)
            self._at_deal[-1, over] = left
        if left > self._first_cut:
            return None
        kept = (~is_over | (self.behind_cut < max(left, -1))).nonzero()[0]
        self.up_to_rank, self.behind_cut = self.up_to_rank.take(kept, axis=1), self.behind_cut[kept]
        if self._may_run_out:
            self._at_deal = self._at_deal.take(kept, axis=1)
        if not isinstance(self.left, int):
            self.left = self.left[kept]
        return kept

    def shuffle_discards(self) -> Shorts:
        """Refills the empty shoes to finish their rounds. Returns their cards, by rank."""
        self.up_to_rank, self.left = self._full - self._at_deal[:-1], self._size - self._at_deal[-1]
        by_rank: Shorts = np.diff(self.up_to_rank, axis=0, prepend=0, append=[self.left])
        return by_rank

    def _pick(self) -> Shorts:
        """For each shoe, a card's place among those left, in order of rank."""
        number, left = len(self.behind_cut), self.left
        if isinstance(left, int) and left > 1:
            # Quicker than `integers`. Each place has an equal share of the 32-bit numbers, and
            # if one of the few left over comes up, all are drawn again.
            bits = self._source.bit_generator.random_raw(number // 2 + 1).view(np.uint32)
            places: Shorts = (bits[:number] // ((1 << 32) // left)).astype(np.int16)
            if places.max() < left:
                return places
        return self._source.integers(0, left, number, np.int16)
