"""The finished samples of each sound, balanced against the others."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from openjack.sound import chimes, foley
from openjack.sound.names import Sound
from openjack.sound.waves import SAMPLE_RATE

__all__ = ["SAMPLE_RATE", "samples"]

# The peaks of any result, the chips and a card add up to less than full scale.
_RECIPES_AND_PEAKS = {
    Sound.DEAL: (foley.deal, 0.28),
    Sound.FLIP: (foley.flip, 0.30),
    Sound.SHUFFLE: (foley.shuffle, 0.26),
    Sound.CHIPS: (foley.chips, 0.34),
    Sound.WIN: (chimes.win, 0.22),
    Sound.BLACKJACK: (chimes.blackjack, 0.32),
    Sound.PUSH: (chimes.push, 0.14),
    Sound.LOSS: (chimes.loss, 0.11),
}


@cache
def samples(sound: Sound) -> NDArray[np.float32]:
    """Mono samples at SAMPLE_RATE, the same in every run. The array is shared, so read-only."""
    recipe, peak = _RECIPES_AND_PEAKS[sound]
    wave = recipe()
    wave *= peak / np.abs(wave).max()
    wave.flags.writeable = False
    return wave
