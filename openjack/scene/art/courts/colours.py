"""The colours of the court figures."""

from typing import NamedTuple

LINE = "#23202b"
GOLD = "#efbf4a"
GOLD_SHADE = "#c98f24"
WHITE = "#fffdf6"
SKIN = "#fbdfc2"
SKIN_SHADE = "#edbd98"
RED = "#c8242f"
BLUE = "#2552a0"
NAVY = "#1d3468"
BLACK = "#2a2935"


class Costume(NamedTuple):
    """The colours of one suit's Jack, Queen and King."""

    suit: str
    robe: str
    trim: str
    tunic: str
    hair: str
    hair_line: str
    beard: str


COSTUMES = {
    costume.suit: costume
    for costume in (
        Costume("S", BLUE, RED, BLACK, "#3b3440", "#8a8196", "#e9e8ea"),
        Costume("H", RED, BLUE, NAVY, "#eebb55", "#a8701c", "#f3ead6"),
        Costume("D", RED, BLACK, BLUE, "#b85c26", "#6b2d10", "#d9944a"),
        Costume("C", BLACK, RED, BLUE, "#80502c", "#3f2412", "#c3c2c6"),
    )
}
