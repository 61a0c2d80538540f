"""The cards of one hand, laid so that every rank shows."""

import math
from functools import reduce
from itertools import count
from typing import NamedTuple

from openjack.layout.frame import CARD_HEIGHT, TIER_STEP
from openjack.layout.rect import Rect

# In card widths. The tightest step still shows a whole "10".
TIGHTEST_STEP = 0.21
_TIDY_BELOW = 0.27
_ROUNDING = 1e-6


class Fan(NamedTuple):
    """The places of a hand's cards. `tidy` if one lying askew would hide a rank."""

    cards: list[Rect]
    tidy: bool

    @property
    def bounds(self) -> Rect:
        return reduce(Rect.united, self.cards)


def fan(number: int, box: Rect, card: float, step: float) -> Fan:
    """Fits cards in a box: closer together first, then in tiers, and smaller only if it is full."""
    for shrinks in count():
        width = card * 0.94**shrinks
        spare = box.width / width - 1
        per_tier = int(spare / TIGHTEST_STEP + _ROUNDING) + 1
        most_tiers = int((box.height / width - CARD_HEIGHT) / TIER_STEP + _ROUNDING) + 1
        if per_tier * most_tiers >= number:
            break
    tiers = max(1, math.ceil(number / per_tier))
    per_tier = max(1, math.ceil(number / tiers))
    step = min(step, spare / max(1, per_tier - 1))
    left = box.centre.x - width * (1 + step * (per_tier - 1)) / 2
    top = box.bottom - width * (CARD_HEIGHT + TIER_STEP * (tiers - 1))
    cards = [
        Rect(
            left + width * step * (place % per_tier),
            top + width * TIER_STEP * (place // per_tier),
            width,
            width * CARD_HEIGHT,
        )
        for place in range(number)
    ]
    return Fan(cards, tiers > 1 or step < _TIDY_BELOW)
