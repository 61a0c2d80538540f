"""The sound track, mixed from the game's own buffers."""

import numpy as np

from openjack.sound.cues import Sound
from openjack.sound.synthesis import samples
from openjack.sound.waves import SAMPLE_RATE, Wave


class Mixer:
    """Adds up sounds that begin at given times, and gives out the sum block by block."""

    def __init__(self) -> None:
        self.position = 0
        # Each sound that is not over, with the sample at which it begins.
        self._playing: list[tuple[int, Wave]] = []

    def add(self, sound: Sound, seconds: float) -> None:
        self._playing.append((max(self.position, round(seconds * SAMPLE_RATE)), samples(sound)))

    def take(self, length: int) -> Wave:
        """The next samples."""
        block = np.zeros(length, np.float32)
        for start, wave in self._playing:
            offset = start - self.position
            part = wave[max(0, -offset) : max(0, length - offset)]
            block[max(0, offset) :][: len(part)] += part
        self.position += length
        self._playing = [
            (start, wave) for start, wave in self._playing if start + len(wave) > self.position
        ]
        return block.clip(-1, 1)
