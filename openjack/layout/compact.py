"""Too many hands for the arc: a row for each, and the hand in play large beside or below them."""

import math
from collections.abc import Sequence

from openjack.layout.arc import badge_height, ceiling, strip_height
from openjack.layout.circles import place_circles
from openjack.layout.fan import LARGEST_INDEX, TIGHTEST_STEP, fan
from openjack.layout.felt import Felt
from openjack.layout.frame import CARD_HEIGHT
from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement, CompactRow, HandPlaces, Seat, fan_of, id_in_play
from openjack.model.table_state import Phase, TableState

# In pixels.
_TALLEST_ROW, _WIDEST_ROW, _TALLEST_BADGE = 58, 270, 23
# How much larger than it need be a rank is printed, since a row has room for little else.
_INDEX = 1.4
# Rows keep room for this many cards, so that they seldom change their shape at a hit.
_USUAL_CARDS = 4
# As a share of a row's height.
MARK_WIDTH = 0.62


def arrange_compactly(felt: Felt, state: TableState, seats: Sequence[Seat]) -> Arrangement:
    into, margin = Arrangement(felt), 0.08 * felt.card
    place_circles(into, state, sum(seat.is_own for seat in seats), strip_height(felt))
    # While hands are played there is no banner, and the rows can have its room.
    is_split = any(seat.cells > 1 for seat in seats)
    top = felt.dealer.bottom + margin if is_split and state.net is None else ceiling(felt)
    bottom = min(places.top for places in into.spots.values()) - margin / 2
    room = Rect(felt.area.left + margin, top, felt.area.width - 2 * margin, bottom - top)
    # The player's come first. Until the deal, a spot's circle says all that there is to say of it.
    own = [seat for seat in seats if seat.is_own and state.hands]
    listed = own + [seat for seat in seats if not seat.is_own]
    hands = [(seat, hand) for seat in listed for hand in seat.hands or [None]]
    if not hands:
        into.printing = felt.printing(bottom)
        return into
    longest = max(_USUAL_CARDS, *(len(hand.cards) for _, hand in hands if hand), 0)
    choices = [(room, room)] if state.phase is Phase.BETTING else _divided(felt, room, len(hands))
    shapes = [(rows, large, n) for rows, large in choices for n in range(1, 8)]
    rows, large, columns = max(
        shapes, key=lambda s: _card_size(felt, s[0], len(hands), s[2], longest)
    )
    for (seat, hand), place in zip(hands, _grid(felt, rows, len(hands), columns), strict=False):
        into.rows.append(CompactRow(place, seat, hand))
        if hand and hand.id == id_in_play(state):
            line = 1.25 * badge_height(felt)
            box = large._replace(height=large.height - line)
            badge = Rect(
                large.left, large.bottom - badge_height(felt), large.width, badge_height(felt)
            )
            into.hands[hand.id] = HandPlaces(fan_of(hand, box, felt.card, felt), badge)
        elif hand:
            box = _cards_place(place, is_settled=state.net is not None)
            readable, is_large = _INDEX * felt.readable, felt.frame.large_indices
            cards = fan(len(hand.cards), box, box.width, 0.5, readable, large=is_large)
            shift = box.left - cards.bounds.left if hand.cards else 0
            rise = (box.height - cards.bounds.height) / 2 if hand.cards else 0
            cards = cards._replace(cards=[card.moved(shift, -rise) for card in cards.cards])
            start = cards.bounds.right + 2 if hand.cards else box.right
            height = min(0.84 * place.height, _TALLEST_BADGE * felt.unit * felt.frame.label_zoom)
            badge = Rect(start, place.centre.y - height / 2, place.right - 2 - start, height)
            into.hands[hand.id] = HandPlaces(cards, badge, is_centred=False)
    return into


def _divided(felt: Felt, room: Rect, hands: int) -> list[tuple[Rect, Rect]]:
    """The ways to share the room between the rows and the hand in play: below them, or beside."""
    card = felt.card
    height = min(
        room.height,
        (1.42 if hands > 12 and room.height < 5 * card else 1.7) * card + 1.25 * badge_height(felt),
    )
    width = max(1.55 * card, min(2.6 * card, 0.22 * room.width))
    beside = Rect(room.left + 0.05 * card, room.centre.y - height / 2, width - 0.1 * card, height)
    ways = [(room._replace(left=room.left + width, width=room.width - width), beside)]
    if room.height > 1.3 * height:
        below = Rect(felt.middle - 1.7 * card, room.bottom - height, 3.4 * card, height)
        ways.insert(0, (room._replace(height=room.height - height - 0.06 * card), below))
    return ways


def _grid(felt: Felt, room: Rect, hands: int, columns: int) -> list[Rect]:
    """The rows' places, down one column and then the next."""
    lines, gap = math.ceil(hands / columns), 1.5 * felt.unit
    width = min(room.width / columns, _WIDEST_ROW * felt.unit * felt.frame.label_zoom)
    height = min(room.height / lines, _TALLEST_ROW * felt.unit)
    left, top = room.centre.x - width * columns / 2, room.centre.y - height * lines / 2
    return [
        Rect(
            left + n // lines * width + gap, top + n % lines * height, width - 2 * gap, height - gap
        )
        for n in range(hands)
    ]


def _cards_place(row: Rect, *, is_settled: bool = False) -> Rect:
    """Between the mark of the row's seat, and the least room for its badge."""
    inset, mark = 0.05 * row.height, MARK_WIDTH * min(row.height, 0.2 * row.width)
    return Rect(
        row.left + mark,
        row.top + inset,
        (0.62 if is_settled else 0.76) * row.width - mark,
        row.height - 2 * inset,
    )


def _card_size(felt: Felt, room: Rect, hands: int, columns: int, longest: int) -> float:
    box = _cards_place(_grid(felt, room, hands, columns)[0])
    return min(
        box.height / CARD_HEIGHT, box.width / (1 + TIGHTEST_STEP * LARGEST_INDEX * (longest - 1))
    )
