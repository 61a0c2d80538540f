"""How the game is drawn for the player's eyes."""

from typing import NamedTuple


class Sight(NamedTuple):
    """The options for sight and motion as they are in force, or as the system asks for them."""

    text_scale: float = 1.0
    high_contrast: bool = False
    reduced_motion: bool = False
    large_indices: bool = False
    four_colours: bool = False
