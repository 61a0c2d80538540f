"""The cards of one hand, laid so that every rank shows."""

import math
from functools import reduce
from typing import NamedTuple

from openjack.layout.frame import CARD_HEIGHT, TIER_STEP
from openjack.layout.rect import Rect

# In card widths. The tightest step still shows a whole "10".
TIGHTEST_STEP = 0.21
_TIDY_BELOW = 0.27
_ROUNDING = 1e-6
# As multiples of the usual index. The largest fills its card.
_LEAST_ENLARGEMENT, LARGEST_INDEX = 1.3, 4.2
# The least index for a player who asks for large ones, and the tiers that leave its suit in view.
LARGE_INDEX, _TIER_STEP_WITH_SUIT = 2.0, 0.35
# A sideways card leaves this much of the others showing above it.
_ABOVE_SIDEWAYS = CARD_HEIGHT - 1


class Fan(NamedTuple):
    """The places of a hand's cards, which are `width` wide, and the size of their index.

    It is `tidy` if a card lying askew would hide a rank. If `sideways`, its last card lies so.
    """

    cards: list[Rect]
    tidy: bool
    width: float
    index_size: float = 1
    sideways: bool = False

    @property
    def bounds(self) -> Rect:
        return reduce(Rect.united, self.cards)


def fan(
    number: int, box: Rect, card: float, step: float, readable: float = 0, *, large: bool = False
) -> Fan:
    """Fits cards in a box: closer together first, then in tiers, and smaller only if it is full.

    A card much narrower than `readable` gets an index as large as that one's. If `large`, every
    card has a large index, with its suit in view as well as its rank.
    """
    width = min(card, box.width, box.height / CARD_HEIGHT + _ROUNDING)
    while True:
        index, spare = _index(width, readable), max(0, box.width / width - 1)
        index = max(index, LARGE_INDEX) if large else index
        tier = (_TIER_STEP_WITH_SUIT if large else TIER_STEP) * index
        per_tier = int(spare / (TIGHTEST_STEP * index) + _ROUNDING) + 1
        most_tiers = int((box.height / width - CARD_HEIGHT) / tier + _ROUNDING) + 1
        if per_tier * most_tiers >= number:
            break
        width *= 0.94
    tiers = max(1, math.ceil(number / per_tier))
    per_tier = max(1, math.ceil(number / tiers))
    step = min(max(step, (TIGHTEST_STEP + 0.02) * index), spare / max(1, per_tier - 1))
    left = box.centre.x - width * (1 + step * (per_tier - 1)) / 2
    top = box.bottom - width * (CARD_HEIGHT + tier * (tiers - 1))
    cards = [
        Rect(
            left + width * step * (place % per_tier),
            top + width * tier * (place // per_tier),
            width,
            width * CARD_HEIGHT,
        )
        for place in range(number)
    ]
    return Fan(cards, tiers > 1 or step < _TIDY_BELOW or index > 1, width, index)


def doubled_fan(
    box: Rect, card: float, step: float, readable: float = 0, *, large: bool = False
) -> Fan:
    """Two cards with a third across them, unless they are so small that it would hide a rank."""
    two = fan(2, box, min(card, box.width / CARD_HEIGHT), step, readable, large=large)
    (first, second), width = two.cards, two.width
    length, apart = CARD_HEIGHT * width, second.left - first.left
    if large:
        # It lies clear of both indices, since it would cover their suits.
        offset = 2 * apart
        hides = offset + length > box.width
    else:
        offset = min(apart + 0.1 * width, box.width - length)
        hides = TIER_STEP * two.index_size > _ABOVE_SIDEWAYS
    if hides or first.top != second.top:
        return fan(3, box, card, step, readable, large=large)
    last = Rect(first.left + offset, box.bottom - width, length, width)
    shift = box.centre.x - first.united(second).united(last).centre.x
    return two._replace(
        cards=[each.moved(shift, 0) for each in (first, second, last)], sideways=True
    )


def _index(width: float, readable: float) -> float:
    wanted = readable / width
    return 1 if wanted < _LEAST_ENLARGEMENT else min(LARGEST_INDEX, round(wanted, 2))
