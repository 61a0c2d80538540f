"""A kiosk's screen, divided among the table, the venue's sign, the boards and a visitor's bar."""

from typing import NamedTuple

from openjack.layout.frame import SMALLEST_SIZES, Frame, frame_for, unit_for
from openjack.layout.rect import Rect

# A screen of this shape and height stands on the floor, with its foot too low to reach.
_STANDING_SHAPE, _STANDING_HEIGHT = 1.7, 1200
_BAR_HEIGHT = 56
_BAR_GROWTH = 16  # At twice the size of text.
# A stage as high as this keeps its buttons along its foot, where they are easiest to reach.
_ROOMY_HEIGHT = 560


class KioskLayout(NamedTuple):
    """The parts of the screen. `frame` divides the stage, and a part that is None is not shown."""

    stage: Rect
    frame: Frame
    sign: Rect | None = None
    boards: Rect | None = None
    bar: Rect | None = None
    is_standing: bool = False


def kiosk_layout(
    width: int, height: int, *, attracts: bool, has_boards: bool, text_scale: float = 1
) -> KioskLayout:
    unit = unit_for(width, height)
    has_room = height >= (_ROOMY_HEIGHT + _BAR_HEIGHT + _BAR_GROWTH) * unit
    deep = round((_BAR_HEIGHT + _BAR_GROWTH * (text_scale - 1) * has_room) * unit)

    def band(top: float, bottom: float) -> Rect:
        return Rect(0, round(top * height), width, round(bottom * height) - round(top * height))

    sign = boards = bar = None
    is_standing = height >= max(_STANDING_HEIGHT, _STANDING_SHAPE * width)
    if is_standing:
        sign, stage = band(0, 0.16), band(0.16, 0.71)
        bar = None if attracts else Rect(0, stage.bottom, width, deep)
        boards = band(0.71 + deep / height, 0.98) if has_boards else None
    elif not attracts:
        stage, bar = Rect(0, 0, width, height - deep), Rect(0, height - deep, width, deep)
    elif height > width:
        sign, stage = band(0, 0.2), band(0.2, 0.78 if has_boards else 1)
        boards = band(0.78, 1) if has_boards else None
    else:
        side, top = round(0.33 * width), round(0.62 * height) if has_boards else height
        sign, stage = Rect(0, 0, side, top), Rect(side, 0, width - side, height)
        boards = Rect(0, top, side, height - top) if has_boards else None
    most = max(min(stage.width / wide, stage.height / high) for wide, high in SMALLEST_SIZES)
    unit = min(unit, most)
    is_low = stage.height < _ROOMY_HEIGHT * unit
    frame = frame_for(round(stage.width), round(stage.height), unit, column=is_low)
    return KioskLayout(stage, frame, sign, boards, bar, is_standing)
