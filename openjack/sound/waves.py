"""What every sound is built from: noise, ringing, envelopes and mixing. Times are in seconds."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 48000

Wave = NDArray[np.float32]


def sample_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def times(seconds: float) -> Wave:
    return np.arange(sample_count(seconds), dtype=np.float32) / np.float32(SAMPLE_RATE)


def noise(seconds: float, low_hz: float, high_hz: float, seed: int) -> Wave:
    """Noise of unit power that falls away by 12 dB an octave outside the band."""
    count = sample_count(seconds)
    hertz = np.fft.rfftfreq(count, 1 / SAMPLE_RATE)
    response = hertz**2 / np.sqrt((hertz**4 + low_hz**4) * (1 + (hertz / high_hz) ** 4))
    white = np.random.default_rng(seed).standard_normal(count)
    band = np.fft.irfft(np.fft.rfft(white) * response, count)
    return np.asarray(band / band.std(), dtype=np.float32)


def struck(wave: Wave, attack: float, decay: float) -> Wave:
    """The wave as after a blow: it swells in `attack`, and falls by a factor of e every `decay`."""
    envelope = np.exp(-times(len(wave) / SAMPLE_RATE) / decay)
    return faded(wave * envelope, attack, len(wave) / SAMPLE_RATE / 4)


def faded(wave: Wave, fade_in: float, fade_out: float) -> Wave:
    """The wave brought smoothly from and to exactly zero, since any step is heard as a click."""
    rise, fall = _ramp(fade_in), _ramp(fade_out)[::-1]
    result = wave.copy()
    result[: len(rise)] *= rise
    result[-len(fall) :] *= fall
    return result


def _ramp(seconds: float) -> Wave:
    return np.square(np.sin(np.linspace(0, np.pi / 2, sample_count(seconds), dtype=np.float32)))


def ring(hertz: float, decay: float, attack: float) -> Wave:
    """One mode of a struck object, for as long as it can be heard."""
    return struck(np.sin(2 * np.pi * hertz * times(attack + 6 * decay)), attack, decay)


def mix(parts: Iterable[tuple[float, float, Wave]]) -> Wave:
    """The sum of waves, each given with its start time and its gain."""
    placed = [(sample_count(start), gain, wave) for start, gain, wave in parts]
    total = np.zeros(max(first + len(wave) for first, _, wave in placed), dtype=np.float32)
    for first, gain, wave in placed:
        total[first : first + len(wave)] += gain * wave
    return total
