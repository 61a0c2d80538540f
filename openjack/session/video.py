"""What can be chosen for a video of stored rounds, and the limits of it."""

from enum import StrEnum, auto
from typing import NamedTuple

LONGEST_TITLE = 100
MOST_ROUNDS = 100  # In Save as video.
MOST_GIF_ROUNDS = 10
GIF_SIDE = 640  # Its usual longer side.

Size = tuple[int, int]
LANDSCAPE, PORTRAIT, SQUARE = (1920, 1080), (1080, 1920), (1080, 1080)


class Style(StrEnum):
    """How a video looks: like the game's window, or composed for posting."""

    TABLE = auto()
    CLIP = auto()


class VideoOptions(NamedTuple):
    """How a video is made. The `title`, `quiz` and `verdicts` are for a clip alone."""

    style: Style = Style.CLIP
    size: Size = PORTRAIT
    is_gif: bool = False
    title: str = ""
    quiz: bool = False
    verdicts: bool = False


def scaled_to(shape: Size, longer_side: int) -> Size:
    width, height = (max(1, round(side * longer_side / max(shape))) for side in shape)
    return width, height
