"""The samples of each sound: the noises of cards and chips, and the tunes of the results."""

import wave
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from openjack.sound.cues import AnySound, ClipSound, Sound
from openjack.sound.waves import SAMPLE_RATE, Wave, faded, mix, noise, ring, struck

_FULL_SCALE = 2**15 - 1

# The hertz, decay and gain of a chip's modes. Clay is stiff and lossy, so they are high,
# unrelated in pitch, and over too soon to be heard as notes.
_CHIP_MODES = (
    (1480, 0.0022, 0.35),
    (2350, 0.0046, 0.85),
    (3710, 0.0052, 1.0),
    (5230, 0.0036, 0.7),
    (6890, 0.0026, 0.45),
    (9140, 0.0015, 0.25),
)
# The start, gain and pitch of each knock. A dropped chip bounces ever sooner and softer.
_CHIP_KNOCKS = (
    (0.000, 1.0, 1.0),
    (0.013, 0.3, 1.09),
    (0.047, 0.66, 0.92),
    (0.083, 0.52, 1.05),
    (0.094, 0.2, 0.96),
    (0.121, 0.36, 0.89),
    (0.148, 0.21, 1.02),
    (0.167, 0.12, 0.99),
    (0.180, 0.06, 1.01),
)
# About one period of the lowest mode: a faster rise is heard as a click, not as clay.
_CHIP_ATTACK = 0.0006
_RIFFLED_CARDS = 38

# MIDI note numbers. Every tune is in C, so that any two agree when they overlap.
C4, E_FLAT4, G4, C5, D5, E5, G5, C6, E6, G6 = 60, 63, 67, 72, 74, 76, 79, 84, 88, 91

# Each partial's multiple of the note's pitch, its gain, and its share of the note's decay.
_Timbre = tuple[tuple[float, float, float], ...]
_MARIMBA: _Timbre = ((1, 1, 1), (2, 0.1, 0.6), (3.98, 0.2, 0.25), (9.2, 0.03, 0.08))
# The slightly sharp twin beats against the note, as the two halves of a real bell do.
_BELL: _Timbre = (
    (1, 1, 1),
    (1.004, 0.25, 0.9),
    (2, 0.26, 0.55),
    (3.01, 0.1, 0.3),
    (5.4, 0.04, 0.1),
)


@cache
def samples(sound: AnySound) -> Wave:
    """Mono samples at SAMPLE_RATE, the same in every run. The array is shared, so read-only."""
    recipe, peak = _RECIPES_AND_PEAKS[sound]
    result = recipe()
    result *= peak / np.abs(result).max()
    result.flags.writeable = False
    return result


def write_wav(sound: Sound, folder: Path) -> Path:
    """Writes the sound as a WAV file, since QSoundEffect plays only from a URL."""
    path = folder / f"{sound}.wav"
    with path.open("wb") as file, wave.open(file, "wb") as wav:
        wav.setnchannels(1)
        wav.setsampwidth(2)
        wav.setframerate(SAMPLE_RATE)
        wav.writeframes((samples(sound) * _FULL_SCALE).round().astype("int16").tobytes())
    return path


def _deal() -> Wave:
    """A card slaps the felt and slides to rest."""
    snap = struck(noise(0.04, 1300, 5200, seed=1), 0.002, 0.006)
    slide = struck(noise(0.15, 1700, 4200, seed=2), 0.016, 0.042)
    return mix([(0, 1.0, snap), (0, 0.55, _pat(seed=3)), (0.004, 0.32, slide)])


def _flip() -> Wave:
    """A card's edge snaps off the finger, and its face falls flat."""
    snap = struck(noise(0.03, 2200, 7000, seed=4), 0.001, 0.0035)
    air = struck(noise(0.08, 600, 2200, seed=5), 0.008, 0.018)
    return mix([(0, 1.0, snap), (0.002, 0.28, air), (0.011, 0.36, _pat(seed=6))])


def _shuffle() -> Wave:
    """Two halves are riffled, pushed together, and squared with two taps."""
    chance = np.random.default_rng(7)
    flicks = [struck(noise(0.02, 1400, 5600, seed), 0.0006, 0.0026) for seed in range(10, 18)]
    riffle = []
    for card in range(_RIFFLED_CARDS):
        progress = card / _RIFFLED_CARDS
        # The thumbs let go faster as the halves thin, and never evenly.
        start = 0.42 * progress**0.8 + chance.uniform(0, 0.005)
        gain = (0.35 + 0.65 * float(np.sin(np.pi * progress))) * chance.uniform(0.6, 1)
        riffle.append((start, gain, flicks[chance.integers(len(flicks))]))
    flutter = faded(noise(0.45, 350, 1600, seed=18), 0.2, 0.12)
    push = faded(noise(0.15, 1200, 3600, seed=19), 0.09, 0.05)
    edge = struck(noise(0.03, 700, 2800, seed=20), 0.001, 0.005)
    tap = mix([(0, 0.7, edge), (0, 0.8, _pat(seed=21))])
    return mix([*riffle, (0, 0.07, flutter), (0.42, 0.15, push), (0.56, 1, tap), (0.64, 0.7, tap)])


def _chips() -> Wave:
    """A few chips drop on a stack and settle."""
    knocks = [
        (start, gain, _knock(pitch, seed))
        for seed, (start, gain, pitch) in enumerate(_CHIP_KNOCKS, start=30)
    ]
    return mix([*knocks, (0, 0.25, _pat(seed=29))])


def _pat(seed: int) -> Wave:
    """The padded table taking a light blow."""
    return struck(noise(0.06, 160, 520, seed), 0.003, 0.011)


def _knock(pitch: float, seed: int) -> Wave:
    """One chip meeting another, each time at a different point of its face."""
    chance = np.random.default_rng(seed)
    modes = [
        (0.0, gain * chance.uniform(0.7, 1), ring(hertz * pitch, decay, _CHIP_ATTACK))
        for hertz, decay, gain in _CHIP_MODES
    ]
    contact = struck(noise(0.016, 1500, 7500, seed), _CHIP_ATTACK, 0.002)
    return mix([*modes, (0, 0.7, contact)])


def _win() -> Wave:
    """A rising major chord."""
    notes = [
        (0.0, 0.5, _note(_MARIMBA, C4, decay=0.14)),
        (0.0, 0.7, _note(_BELL, C5, decay=0.11)),
        (0.085, 0.75, _note(_BELL, E5, decay=0.12)),
        (0.17, 0.95, _note(_BELL, G5, decay=0.17)),
    ]
    return mix(notes)


def _blackjack() -> Wave:
    """The win's chord carried up to the octave, and struck again in full with a sparkle on top."""
    notes = [
        (0.0, 0.5, _note(_MARIMBA, C4, decay=0.12)),
        (0.0, 0.65, _note(_BELL, C5, decay=0.1)),
        (0.075, 0.7, _note(_BELL, E5, decay=0.1)),
        (0.15, 0.75, _note(_BELL, G5, decay=0.1)),
        (0.27, 0.55, _note(_MARIMBA, C4, decay=0.22)),
        (0.275, 0.35, _note(_MARIMBA, G4, decay=0.22)),
        (0.28, 0.4, _note(_MARIMBA, E5, decay=0.22)),
        (0.27, 0.8, _note(_BELL, C6, decay=0.25)),
        (0.4, 0.3, _note(_BELL, E6, decay=0.18)),
        (0.5, 0.22, _note(_BELL, G6, decay=0.18)),
    ]
    return mix(notes)


def _push() -> Wave:
    """One note twice: neither up nor down."""
    note = _note(_MARIMBA, D5, decay=0.07)
    return mix([(0, 1, note), (0.13, 0.8, note)])


def _loss() -> Wave:
    """A falling minor third, played with a soft mallet."""
    notes = [
        (0.0, 1.0, _note(_MARIMBA, E_FLAT4, decay=0.08, attack=0.009)),
        (0.16, 0.95, _note(_MARIMBA, C4, decay=0.12, attack=0.009)),
    ]
    return mix(notes)


def _callout() -> Wave:
    """A hand raps the table."""
    return mix(
        [(0, 1.0, ring(150, 0.035, 0.003)), (0, 0.3, _pat(seed=50)), (0, 0.2, _knock(0.4, 51))]
    )


def _tick() -> Wave:
    return _note(_MARIMBA, G5, decay=0.03)


def _answer() -> Wave:
    """The note that the ticks lead up to."""
    return _note(_BELL, C6, decay=0.16)


def _suspense() -> Wave:
    """A soft drum roll, which swells while a slow card is lifted and turned."""
    strokes = [(0.045 * n, 0.15 + 0.85 * (n / 26) ** 2, _pat(seed=60 + n % 4)) for n in range(27)]
    return mix(strokes)


def _note(timbre: _Timbre, midi_note: int, decay: float, attack: float = 0.003) -> Wave:
    hertz = 440 * 2 ** ((midi_note - 69) / 12)
    return mix(
        (0, gain, ring(hertz * multiple, decay * share, attack)) for multiple, gain, share in timbre
    )


# The peaks of any result, the chips and a card add up to less than full scale.
_RECIPES_AND_PEAKS: dict[AnySound, tuple[Callable[[], Wave], float]] = {
    Sound.DEAL: (_deal, 0.28),
    Sound.FLIP: (_flip, 0.30),
    Sound.SHUFFLE: (_shuffle, 0.26),
    Sound.CHIPS: (_chips, 0.34),
    Sound.WIN: (_win, 0.22),
    Sound.BLACKJACK: (_blackjack, 0.32),
    Sound.PUSH: (_push, 0.14),
    Sound.LOSS: (_loss, 0.11),
    ClipSound.CALLOUT: (_callout, 0.36),
    ClipSound.TICK: (_tick, 0.18),
    ClipSound.ANSWER: (_answer, 0.2),
    ClipSound.SUSPENSE: (_suspense, 0.12),
}
