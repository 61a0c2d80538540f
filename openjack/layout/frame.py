"""The window divided into title bar, felt, status line and buttons, and the size of a card."""

from enum import Enum, auto
from typing import NamedTuple

from openjack.layout.rect import Rect

# A window should hold one of these. In one that does not, everything is scaled down.
SMALLEST_SIZES = ((360, 480), (640, 360))
# A window with a shorter side is laid out as if it had this, since nothing in it could be read.
_SHORTEST_SIDE = 90
TOUCH_TARGET = 44

# In card widths.
CARD_HEIGHT = 1.4
TIER_STEP = 0.2
BADGE_HEIGHT = 0.29
STRIP_HEIGHT = 0.6  # Of a lone spot's circle.
# The height of the dealer's side with the gap under it, and of each row of hands.
_DEALERS_HEIGHT, _ROW_HEIGHT = 2.0, 2.14
WIDTH_OF_HANDS = {1: 4 * 1.95, 2: 2 * 1.82}


class Bar(Enum):
    """Where the buttons go: in one or two rows under the felt, or in a column beside it."""

    BAND = auto()
    DOUBLE_BAND = auto()
    COLUMN = auto()


class Frame(NamedTuple):
    """The parts of a window of one size.

    `unit` scales bars and text. `rows` is how many four hands take; `card` is a card's width.
    For larger text, `label_zoom` is how much more room the labels on the felt have.
    """

    whole: Rect
    unit: float
    title: Rect
    felt: Rect
    status: Rect
    buttons: Rect
    bar: Bar
    rows: int
    card: int
    large_indices: bool = False
    text_scale: float = 1
    label_zoom: float = 1
    before_growing: "Frame | None" = None

    @property
    def usual(self) -> "Frame":
        """As it is at the usual size of text."""
        return self.before_growing or self


def height_needed(rows: int) -> float:
    """The felt's least height for this many rows of hands, in card widths."""
    return _DEALERS_HEIGHT + rows * _ROW_HEIGHT


def unit_for(width: int, height: int) -> float:
    if not is_large_enough(width, height):
        return max(min(width / least[0], height / least[1]) for least in SMALLEST_SIZES)
    return max(1.0, min(max(width, height) / 1280, min(width, height) / 720))


def is_large_enough(width: int, height: int) -> bool:
    return any(width >= least[0] and height >= least[1] for least in SMALLEST_SIZES)


def frame_for(width: int, height: int, unit: float | None = None, *, column: bool = True) -> Frame:
    """The arrangement that leaves the cards largest, with its buttons in a `column` if allowed.

    A part of a window is given its `unit`.
    """
    width, height = max(width, _SHORTEST_SIDE), max(height, _SHORTEST_SIDE)
    unit = unit or unit_for(width, height)
    bars = Bar.BAND if width >= 600 * unit else Bar.DOUBLE_BAND, *[Bar.COLUMN] * column
    frames = (_frame(width, height, unit, bar, rows) for bar in bars for rows in (1, 2))
    return max(frames, key=lambda frame: frame.card)


def _frame(width: int, height: int, unit: float, bar: Bar, rows: int) -> Frame:
    roomy = min(width, height) >= 560
    top = round((48 if roomy else TOUCH_TARGET) * unit)
    line = round((28 if roomy else 24) * unit)
    if bar is Bar.COLUMN:
        side = round(max(120 * min(unit, 1), min(0.165 * width, 212 * unit)))
        felt = Rect(0, top, width - side, height - top - line)
        buttons = Rect(felt.width, top, side, felt.height)
    else:
        deep = round((114 if bar is Bar.DOUBLE_BAND else 68 if roomy else 56) * unit)
        felt = Rect(0, top, width, height - top - line - deep)
        buttons = Rect(0, height - deep, width, deep)
    card = int(min(felt.width / WIDTH_OF_HANDS[rows], felt.height / height_needed(rows)))
    status = Rect(0, top + felt.height, width, line)
    whole, title = Rect(0, 0, width, height), Rect(0, 0, width, top)
    return Frame(whole, unit, title, felt, status, buttons, bar, rows, card)
