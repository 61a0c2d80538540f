"""The betting circles along the rail, and the parts of them that can be pressed."""

from collections.abc import Iterator

from openjack.layout.felt import Felt
from openjack.layout.frame import TOUCH_TARGET
from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement, SpotPlaces
from openjack.model.table_state import TableState

# A circle's height, as a share of its width: the table is seen at an angle.
CIRCLE_SHAPE = 0.7
# In pixels: the least width of a spot on the arc, and of one with its side bets beside it.
LEAST_SPOT, _SIDE_BY_SIDE = 88, 132


def empty_circles(state: TableState, spots: int) -> list[int]:
    """The numbers of those that add a spot. A lone spot has one on each side, where it can."""
    free = state.open_spots - spots
    return [-1] * (free > 1) + [spots] * (free > 0)


def empty_circle_room(felt: Felt) -> float:
    return max((TOUCH_TARGET + 2) * felt.unit, 0.66 * felt.usual_card)


def place_spot(felt: Felt, left: float, width: float, strip: float, side_bets: int) -> SpotPlaces:
    """Within this span, and a strip of this height along the rail."""
    card, gap = felt.usual_card, 0.035 * felt.card
    if side_bets and width < _SIDE_BY_SIDE * felt.unit:
        strip = min(strip, max(0.44 * width, TOUCH_TARGET * felt.unit))
        return _with_side_bets_above(
            felt, place_spot(felt, left, width, strip, 0), Rect(left, 0, width, 0), side_bets
        )
    # Keeps one spot's winnings clear of the next one's side bets.
    apart = min(0.07 * card, 0.03 * width)
    left, width = left + apart, width - 2 * apart
    across = min(strip / CIRCLE_SHAPE, (0.42 if side_bets else 0.5) * width)
    beside = (width - across) / 2
    # In a narrow span the side bets need more room than the winnings do.
    before = (
        max(beside, min(0.36 * width, 0.58 * card), TOUCH_TARGET * felt.unit)
        if side_bets
        else min(beside, width - 1.75 * across)
    )
    boxes, payout = min(1.25 * card, before - 2 * gap), min(0.8 * across, width - before - across)
    left += before
    bottom = felt.floor(left - (boxes + gap) * bool(side_bets), left + across + payout)
    circle = Rect(left, bottom - strip, across, strip)
    step = min((strip - gap) / max(1, side_bets), max(0.32 * card, 22 * felt.unit))
    top = bottom - (strip + step * side_bets) / 2
    places = (Rect(left - gap - boxes, top + n * step, boxes, 0.9 * step) for n in range(side_bets))
    return SpotPlaces(circle, tuple(places), Rect(circle.right, circle.top, payout, strip))


def _with_side_bets_above(felt: Felt, places: SpotPlaces, span: Rect, side_bets: int) -> SpotPlaces:
    height, step = 21 * felt.unit, min(0.86 * span.width / side_bets, 70 * felt.unit)
    left, top = (
        span.centre.x - (side_bets - 0.06) * step / 2,
        places.circle.top - height - felt.unit,
    )
    boxes = (Rect(left + n * step, top, 0.94 * step, height) for n in range(side_bets))
    return places._replace(side_bets=tuple(boxes))


def place_empty_circle(felt: Felt, left: float, width: float, strip: float) -> SpotPlaces:
    # Lower than a full circle, so that it stays under the hands where the rail curves up.
    rise = felt.floor(felt.middle, felt.middle) - felt.floor(left, left + width)
    height = min(0.92 * CIRCLE_SHAPE * width, 0.76 * strip, max(0.55 * strip, strip - rise))
    across = height / CIRCLE_SHAPE
    left += (width - across) / 2
    bottom = felt.floor(left, left + across) - 0.3 * max(0, strip - rise - height)
    return SpotPlaces(Rect(left, bottom - height, across, height))


def place_circles(into: Arrangement, state: TableState, spots: int, strip: float) -> None:
    """The player's circles by themselves, evenly about the middle."""
    felt, empty = into.felt, empty_circles(state, spots)
    room, edges = empty_circle_room(felt), felt.area.width - 0.1 * felt.card
    most = max((3.5 if spots == 1 else 2.8) * felt.usual_card, 150 * felt.unit)
    width = min((edges - 2 * room * bool(empty)) / spots, most)
    left = felt.middle - spots * width / 2
    for spot in range(spots):
        side_bets = len(state.rules.side_bets)
        into.spots[spot] = place_spot(felt, left + spot * width, width, strip, side_bets)
    for spot in empty:
        start = left - room if spot < 0 else left + spots * width
        into.spots[spot] = place_empty_circle(felt, start, room, strip)


def targets(places: SpotPlaces, unit: float) -> Iterator[Rect]:
    """What a finger can press: the circle, and then any side bets as one."""
    finger, circle = TOUCH_TARGET * min(unit, 1), places.circle
    height, width = max(finger, circle.height), max(finger, circle.width)
    is_above = places.top < circle.top - 1
    left = circle.left if places.side_bets and not is_above else circle.centre.x - width / 2
    yield Rect(left, circle.bottom - height, width, height)
    if is_above:
        boxes = places.side_bets[0].united(places.side_bets[-1])
        yield Rect(boxes.left, circle.bottom - height - finger, boxes.width, finger)
    elif places.side_bets:
        width = max(finger, left - places.side_bets[0].left)
        yield Rect(left - width, circle.bottom - height, width, height)
