"""Several seats along the table's arc, with the computer players in a row above if need be."""

from collections.abc import Sequence
from functools import reduce

from openjack.layout import circles
from openjack.layout.felt import Felt
from openjack.layout.frame import CARD_HEIGHT, TOUCH_TARGET
from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement, HandPlaces, Seat, fan_of, id_in_play
from openjack.model.table_state import HandState, TableState

# In card widths: the least room for the hand in play, and the most for any other and for a spot.
_IN_PLAY, _WIDEST, _WIDEST_SPOT = 1.36, 1.9, 3.1
# The cards of a hand that is waiting, and of a computer player's, as shares of those in play.
_WAITING, _THEIRS = 0.76, 0.68
_TALLEST = 2.1  # Of a hand in tiers.
# In pixels: the least room for a hand, and the narrowest card.
_NARROWEST_CELL, _NARROWEST_CARD = 57, 24


def strip_height(felt: Felt) -> float:
    return max(0.72 * felt.usual_card, TOUCH_TARGET * felt.unit)


def badge_height(felt: Felt) -> float:
    return max(0.27 * felt.usual_card, 17 * felt.unit) * felt.frame.label_zoom


def ceiling(felt: Felt) -> float:
    """The highest that hands may reach. They leave room for a banner that has no other place."""
    gap = 0 if felt.has_room_beside_dealer else max(0.6 * felt.usual_card, 38 * felt.unit)
    return felt.dealer.bottom + 0.08 * felt.card + gap


def arrange_on_arc(felt: Felt, state: TableState, seats: Sequence[Seat]) -> Arrangement | None:
    """None if the hands would be too small."""
    one_row = Arrangement(felt)
    if top := _place_row(one_row, state, seats):
        one_row.printing = felt.printing(top)
        # A tall felt has the room to show a crowd larger, in two rows.
        if felt.frame.rows == 1 or felt.area.width > 1.5 * felt.card * len(seats):
            return one_row
    return _in_two_rows(felt, state, seats) or (one_row if top else None)


def _in_two_rows(felt: Felt, state: TableState, seats: Sequence[Seat]) -> Arrangement | None:
    own, others = ([seat for seat in seats if seat.is_own is kind] for kind in (True, False))
    into = Arrangement(felt)
    if not (others and (top := _place_row(into, state, own))):
        return None
    bottom = min(
        top - 0.24 * felt.card - felt.curve / 2, into.cards_top(felt.area) - 0.1 * felt.card
    )
    return into if _place_company(into, others, bottom) else None


def _place_row(into: Arrangement, state: TableState, seats: Sequence[Seat]) -> float | None:
    """Returns the top of a large hand in the middle, or None if the seats do not fit."""
    felt, in_play = into.felt, id_in_play(state)
    spots = sum(seat.is_own for seat in seats)
    empty, room = circles.empty_circles(state, spots), circles.empty_circle_room(felt)
    width = felt.area.width - 0.2 * felt.card - room * len(empty)
    # Giving every spot the room to be in play keeps the circles still from turn to turn.
    playing = [seat for seat in seats if any(hand.id == in_play for hand in seat.hands)]
    shared = _share(felt, seats, width, seats)
    # Whether they fit must not depend on whose turn it is.
    if not shared and _share(felt, seats, width, [next(seat for seat in seats if seat.is_own)]):
        shared = _share(felt, seats, width, playing)
    strip, badge = strip_height(felt), badge_height(felt)
    top = felt.floor(felt.middle, felt.middle) - strip - 1.2 * badge - CARD_HEIGHT * felt.card
    if shared is None or top - felt.curve / 2 < ceiling(felt):
        return None
    cell, widths = shared
    slack = width - sum(widths)
    narrowest_spot = min(span for seat, span in zip(seats, widths, strict=True) if seat.is_own)
    left = felt.area.left + 0.1 * felt.card + slack / 2 + min(room, slack) / 2 * (len(empty) == 1)
    for seat, span in zip(seats, widths, strict=True):
        if seat[:2] == (True, 0) and -1 in empty:
            into.spots[-1], left = circles.place_empty_circle(felt, left, room, strip), left + room
        foot = min(span, narrowest_spot) if seat.is_own else span
        bottom = _place_foot(into, state, seat, left + (span - foot) / 2, foot)
        _place_hands(into, seat, Rect(left, 0, span, bottom), cell, in_play)
        left += span
        if seat[:2] == (True, spots - 1) and spots in empty:
            into.spots[spots], left = (
                circles.place_empty_circle(felt, left, room, strip),
                left + room,
            )
    return top - (into.spots[0].circle.top - into.spots[0].top)


def _share(
    felt: Felt, seats: Sequence[Seat], width: float, large: Sequence[Seat]
) -> tuple[float, list[float]] | None:
    """The room for a hand that waits, and each seat's. The `large` can hold a hand in play."""

    least = max(_NARROWEST_CELL * felt.unit, 0.62 * felt.card)

    def widths(cell: float) -> list[float]:
        spot = circles.LEAST_SPOT * felt.unit
        # A spot takes most of any spare room, since it has the side bets and winnings too.
        roomy = min(1.5 * least + 2.6 * (cell - least), _WIDEST_SPOT * felt.card)
        firsts = {True: max(spot, _IN_PLAY * felt.card, roomy), False: max(spot, cell)}
        return [
            (firsts[seat in large] if seat.is_own else cell) + (seat.cells - 1) * cell
            for seat in seats
        ]

    low, high = least, _WIDEST * felt.card
    if sum(widths(least)) > width:
        return None
    for _ in range(12):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(widths(middle)) <= width else (low, middle)
    return low, widths(low)


def _place_foot(
    into: Arrangement, state: TableState, seat: Seat, left: float, span: float
) -> float:
    """Places a seat's circle, and returns the line that its hands stand on."""
    felt, strip = into.felt, strip_height(into.felt)
    if seat.is_own:
        places = circles.place_spot(felt, left, span, strip, len(state.rules.side_bets))
        into.spots[seat.number] = places
        return places.top
    width = min(0.9 * span, 1.1 * felt.label)
    name = max(0.2 * strip, 12 * felt.unit) * felt.frame.label_zoom
    left += (span - width) / 2
    bottom = felt.floor(left, left + width)
    into.names[seat.number] = Rect(left, bottom - name, width, name)
    into.their_chips[seat.number] = Rect(left, bottom - strip, width, strip - name)
    return bottom - strip


def _place_hands(
    into: Arrangement, seat: Seat, span: Rect, cell: float, in_play: int | None
) -> None:
    felt, left = into.felt, span.left
    has_turn = any(hand.id == in_play for hand in seat.hands)
    for hand in seat.hands:
        width = cell if has_turn else span.width / seat.cells
        card = felt.card * (_THEIRS if not seat.is_own else 1 if in_play is None else _WAITING)
        card = min(card, width / 1.58, 1.15 * cell)
        if hand.id == in_play:
            width = span.width - (seat.cells - 1) * cell
            card = min(felt.card, width / _IN_PLAY)
        bottom = span.bottom
        if seat.cells > 1:
            bottom = min(bottom, felt.floor(left, left + width) - 0.6 * strip_height(felt))
        top = max(ceiling(felt), bottom - 1.2 * badge_height(felt) - _TALLEST * felt.card)
        _place_hand(into, hand, Rect(left, top, width, bottom - top), card, seat.is_own)
        left += width
    if seat.is_own and seat.cells > 1:
        taken = reduce(Rect.united, (into.hands[hand.id].badge for hand in seat.hands))
        into.groups[seat.number] = Rect(
            span.left + 2,
            taken.top - 0.5 * felt.card,
            span.width - 4,
            taken.height + 0.53 * felt.card,
        )


def _place_hand(into: Arrangement, hand: HandState, cell: Rect, card: float, is_own: bool) -> None:
    felt, line = into.felt, 1.2 * badge_height(into.felt)
    margin, height = 0.045 * felt.card, badge_height(felt) * (1 if is_own else 0.86)
    box = Rect(cell.left + margin, cell.top, cell.width - 2 * margin, cell.height - line)
    badge = Rect(cell.left + 1, box.bottom + 0.14 * line, cell.width - 2, height)
    into.hands[hand.id] = HandPlaces(fan_of(hand, box, round(card), felt), badge)


def _place_company(into: Arrangement, seats: Sequence[Seat], bottom: float) -> bool:
    """In a row of their own, over their names. Returns whether they fit."""
    felt, cells = into.felt, sum(seat.cells for seat in seats)
    cell = min((felt.area.width - 0.2 * felt.card) / cells, 1.7 * felt.card)
    name = max(0.17 * felt.usual_card, 12 * felt.unit) * felt.frame.label_zoom
    line = 1.2 * badge_height(felt)
    room = bottom - name - line - ceiling(felt)
    card = min(_THEIRS * felt.card, cell / 1.58, room / CARD_HEIGHT)
    if card < _NARROWEST_CARD * felt.unit or cell < _NARROWEST_CELL * felt.unit:
        return False
    height = min(room, 2.1 * card)
    bottom -= min(0.3 * (room - height), 0.3 * felt.card)
    left = felt.middle - cells * cell / 2
    for seat in seats:
        into.names[seat.number] = Rect(left, bottom - name, seat.cells * cell, name)
        if not seat.hands:
            into.their_chips[seat.number] = Rect(left, bottom - name - card, cell, card)
        for place, hand in enumerate(seat.hands):
            top = bottom - name - line - height
            _place_hand(
                into, hand, Rect(left + place * cell, top, cell, height + line), card, False
            )
        left += seat.cells * cell
    into.printing = felt.printing(bottom - name - line - CARD_HEIGHT * card)
    return True
