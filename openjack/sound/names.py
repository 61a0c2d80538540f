"""The names of the sounds, for code that must not wait for NumPy."""

from enum import StrEnum, auto


class Sound(StrEnum):
    DEAL = auto()
    FLIP = auto()
    SHUFFLE = auto()
    CHIPS = auto()
    WIN = auto()
    BLACKJACK = auto()
    PUSH = auto()
    LOSS = auto()
