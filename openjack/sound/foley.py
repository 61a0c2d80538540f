"""The sounds of things on the table: card, felt and clay."""

import numpy as np

from openjack.sound.waves import Wave, faded, mix, noise, ring, struck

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


def deal() -> Wave:
    """A card slaps the felt and slides to rest."""
    snap = struck(noise(0.04, 1300, 5200, seed=1), 0.002, 0.006)
    slide = struck(noise(0.15, 1700, 4200, seed=2), 0.016, 0.042)
    return mix([(0, 1.0, snap), (0, 0.55, _pat(seed=3)), (0.004, 0.32, slide)])


def flip() -> Wave:
    """A card's edge snaps off the finger, and its face falls flat."""
    snap = struck(noise(0.03, 2200, 7000, seed=4), 0.001, 0.0035)
    air = struck(noise(0.08, 600, 2200, seed=5), 0.008, 0.018)
    return mix([(0, 1.0, snap), (0.002, 0.28, air), (0.011, 0.36, _pat(seed=6))])


def shuffle() -> Wave:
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


def chips() -> Wave:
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
