"""How often each count comes with a hand, and what was bet on it. Nothing is sampled.

The unseen cards are a random part of the shoe less the hand and the upcard, so at each depth
their tags add up to a nearly normal total, whose mean and variance are known.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from openjack.coach.counting import System, units_at
from openjack.coach.draws import Floats, Ints
from openjack.coach.tilted_shoes import tag_variance
from openjack.model.cards import DECK

# So many depths, evenly spread before the cut card, stand for them all.
_DEPTHS = 32
# Running counts further from the mean than so many standard deviations are left out.
_SPREAD = 5
# Rounding down skips some counts in a small shoe. This chance lets them take a side all the same.
_SKIPPED = 1e-12


class CountChances(NamedTuple):
    """The counts at which a hand may be played, rising by one, with an item of each array."""

    counts: Ints
    chances: Floats
    # The mean tilt of the shoe, in the sense of `tilted_shoes`.
    tilts: Floats
    # The chance, times the mean bet under the starting ramp.
    stakes: Floats


def count_chances(
    system: System, decks: int, behind_cut: int, cards: float, tags: float
) -> CountChances:
    """For hands that, with the upcard, are on average so many `cards`, which count `tags`."""
    step = _step(system)
    return _count_chances(system, decks, behind_cut, round(cards), round(tags / step) * step)


@lru_cache(512)
def _count_chances(
    system: System, decks: int, behind_cut: int, cards: int, tags: float
) -> CountChances:
    size, step = decks * len(DECK), _step(system)
    depths = (np.arange(_DEPTHS)[:, None] + 0.5) / _DEPTHS
    unseen = np.maximum(np.rint(size - depths * (size - behind_cut)) - cards, 1)
    others = size - cards
    mean = system.pivot - unseen * (decks * system.pivot - tags) / others
    variance = tag_variance(system) * unseen * (others - unseen) / (others - 1)
    # At the top of the shoe the count is certain, and a variance of 0 cannot be divided by.
    deviation = np.maximum(np.sqrt(variance), step / 4)
    lowest, highest = (mean - _SPREAD * deviation).min(), (mean + _SPREAD * deviation).max()
    running = step * np.arange(np.floor(lowest / step), np.ceil(highest / step) + 1)
    chances = np.exp(-(((running - mean) / deviation) ** 2) / 2)
    chances /= _DEPTHS * chances.sum(axis=1, keepdims=True)
    counts = _converted(system, running, unseen)
    tilts = system.pivot + (running - system.pivot) * len(DECK) / unseen
    # The bet was made before these cards were seen.
    bets = _bets(system.ramp(decks), _converted(system, running - tags, unseen + cards))
    chance, tilted, staked = (
        np.bincount((counts - counts.min()).ravel(), (chances * each).ravel())
        for each in (1, tilts, bets)
    )
    every, met = np.arange(counts.min(), counts.max() + 1), chance > _SKIPPED
    mean_tilts = np.interp(every, every[met], tilted[met] / chance[met])
    return CountChances(every, np.maximum(chance, _SKIPPED), mean_tilts, staked.astype(float))


def _step(system: System) -> float:
    """The least by which a running count can change."""
    return 0.5 if any(tag % 1 for tag in system.tags) else 1


def _converted(system: System, running: Floats, unseen: Floats) -> Ints:
    """`System.converted`, with a row for each depth."""
    counts = running * len(DECK) / unseen if system.is_balanced else running + np.zeros_like(unseen)
    return np.floor(counts).astype(np.intp)


def _bets(ramp: dict[int, int], counts: Ints) -> Ints:
    units = np.array([units_at(ramp, count) for count in range(min(ramp), max(ramp) + 1)])
    return units.take(counts - min(ramp), mode="clip")
