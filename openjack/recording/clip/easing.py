"""The curves of a clip's motion, each of a share from 0 to 1."""

from openjack.recording.clip.layers import Layer


def mixed(one: Layer, other: Layer, share: float) -> Layer:
    numbers = (a + (b - a) * share for a, b in zip(one[1:], other[1:], strict=True))
    return Layer(one.picture, *numbers)


def within(now: float, start: float, end: float) -> float:
    """How far `now` is from `start` to `end`, from 0 to 1."""
    return 1 if now >= end else max(0, (now - start) / (end - start))


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshooting(share: float) -> float:
    """From 0 to 1, by way of a twentieth more."""
    return 1 + 2.2 * (share - 1) ** 3 + 1.2 * (share - 1) ** 2
