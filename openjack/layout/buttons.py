"""The buttons' places within their band or column."""

from collections.abc import Sequence
from typing import TypeVar

from openjack.layout.frame import TOUCH_TARGET, Bar, Frame
from openjack.layout.rect import Rect

Name = TypeVar("Name")
# Each button with its share of the row's width.
Rows = Sequence[Sequence[tuple[Name, float]]]


def place_buttons(frame: Frame, rows: Rows[Name]) -> dict[Name, Rect]:
    """Each button's rectangle, relative to `frame.buttons`."""
    unit, area = frame.unit, frame.buttons
    shrink = min(unit, 1)
    finger = TOUCH_TARGET * shrink
    cramped = area.height < len(rows) * (TOUCH_TARGET + 8) * shrink
    gap = round(4 * shrink if cramped else (10 if frame.bar is Bar.BAND else 6) * unit)
    margin = round(8 * unit)
    if frame.bar is Bar.COLUMN:
        height = min(round(66 * unit), (area.height - gap) // len(rows) - gap)
        top = (area.height - len(rows) * (height + gap) + gap) // 2
    else:
        height = (area.height - margin + gap) // len(rows) - gap
        top = 0
    places = {}
    for row in rows:
        shares = sum(share for _, share in row)
        room = area.width - 2 * margin - gap * (len(row) - 1)
        if frame.bar is Bar.BAND:
            room = min(room, round(shares * 64 * unit))
        # Each gets a finger's width first, so that no share can make one too small.
        extra = [max(0.0, room * share / shares - finger) for _, share in row]
        stretch = (room - finger * len(row)) / (sum(extra) or 1)
        left = (area.width - room - gap * (len(row) - 1)) / 2
        for (name, _), more in zip(row, extra, strict=True):
            width = finger + more * stretch
            places[name] = Rect(round(left), top, round(left + width) - round(left), height)
            left += width + gap
        top += height + gap
    return places
