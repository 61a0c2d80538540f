"""A frame for larger text: its bars and labels take what room the cards can spare."""

from openjack.layout.frame import (
    BADGE_HEIGHT,
    STRIP_HEIGHT,
    TOUCH_TARGET,
    WIDTH_OF_HANDS,
    Bar,
    Frame,
    height_needed,
)
from openjack.layout.rect import Rect

# In pixels: what each part gains at twice the size of text. A narrow status line has to wrap.
_TITLE, _STATUS, _NARROW_STATUS, _BAND, _DOUBLE_BAND, _COLUMN = 20, 22, 40, 22, 36, 30
_LABELS = 0.35  # As a share of their usual size.
# The least share of its usual width that a card keeps, and that one of up to 70 pixels does.
_KEPT, _KEPT_IF_SMALL, _SMALL_CARD = 0.82, 0.9, 70
_STEPS = 20
_COLUMN_ROWS = 7


def enlarged(frame: Frame, text_scale: float, *, large_indices: bool = False) -> Frame:
    """The frame with the same arrangement of buttons and hands, for this size of text."""
    frame = frame._replace(large_indices=large_indices)
    if text_scale <= 1:
        return frame
    card = frame.card
    least = int(max(_KEPT * card, min(_KEPT_IF_SMALL * card, _SMALL_CARD * frame.unit)))
    growths = ((text_scale - 1) * step / _STEPS for step in range(_STEPS, 0, -1))
    frames = (_grown(frame, growth, least) for growth in growths)
    grown = next((each for each in frames if each.card >= least), frame)
    return grown._replace(text_scale=text_scale, before_growing=frame)


def _grown(usual: Frame, growth: float, least_card: int) -> Frame:
    """`growth` is 1 for twice the size of text."""
    (_, _, width, height), more = usual.whole, growth * usual.unit
    top = usual.title.height + round(_TITLE * more)
    line = usual.status.height + round((_NARROW_STATUS if usual.rows == 2 else _STATUS) * more)
    zoom = 1 + _LABELS * growth
    if usual.bar is Bar.COLUMN:
        felt = usual.felt._replace(top=top, height=height - top - line)
        card = max(least_card, _card(usual, felt, zoom))
        spare = max(0, int(felt.width - WIDTH_OF_HANDS[usual.rows] * card))
        wider = min(spare, round(_COLUMN * more)) if usual.rows == 1 else 0
        felt = felt._replace(width=felt.width - wider)
        # A low column goes on beside the status line, so that each button still fits a finger.
        is_low = felt.height < _COLUMN_ROWS * (TOUCH_TARGET + 5) * usual.unit
        buttons = Rect(felt.width, top, width - felt.width, felt.height + line * is_low)
        status = Rect(0, felt.bottom, felt.width if is_low else width, line)
    else:
        deep = usual.buttons.height
        deep += round((_DOUBLE_BAND if usual.bar is Bar.DOUBLE_BAND else _BAND) * more)
        felt = Rect(0, top, width, height - top - line - deep)
        buttons, status = Rect(0, height - deep, width, deep), Rect(0, felt.bottom, width, line)
    return usual._replace(
        title=Rect(0, 0, width, top),
        felt=felt,
        status=status,
        buttons=buttons,
        card=_card(usual, felt, zoom),
        label_zoom=zoom,
    )


def _card(usual: Frame, felt: Rect, zoom: float) -> int:
    """The width that is left to a card, when the circles keep their size and the badges grow."""
    badges = usual.rows * BADGE_HEIGHT
    fixed = (STRIP_HEIGHT + badges * zoom) * usual.card
    by_height = (felt.height - fixed) / (height_needed(usual.rows) - STRIP_HEIGHT - badges)
    return min(usual.card, int(by_height))
