"""One spot alone, whose cards keep their full size through any split."""

from collections.abc import Sequence

from openjack.layout.circles import place_circles
from openjack.layout.felt import Felt
from openjack.layout.frame import BADGE_HEIGHT, CARD_HEIGHT, STRIP_HEIGHT, TIER_STEP, TOUCH_TARGET
from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement, HandPlaces, fan_of
from openjack.model.table_state import HandState, TableState


def arrange_lone(felt: Felt, state: TableState) -> Arrangement:
    into, card, hands = Arrangement(felt), felt.card, state.hands
    has_two_rows = felt.frame.rows == 2 and len(hands) > 2
    usual = felt.usual_card
    strip = (0.56 if hands[1:] else STRIP_HEIGHT) * usual + min(0.3 * felt.spare, 0.14 * usual)
    if felt.frame.rows == 2 and not has_two_rows:
        strip = max(0.76 * usual, TOUCH_TARGET * felt.unit)
    place_circles(into, state, 1, strip)
    bottom = into.spots[0].top
    if felt.frame.rows == 1 and len(hands) < 2:
        top = _place_single(into, hands, bottom - 0.03 * card - 0.2 * felt.spare)
    elif has_two_rows:
        _place_row(into, hands[2:], bottom)
        _place_row(
            into,
            hands[:2],
            min(into.hands[hand.id].fan.cards[0].top for hand in hands[2:]) - 0.02 * card,
        )
        top = None
    else:
        top = _place_row(
            into, hands, bottom - 0.15 * card * (felt.frame.rows - 1) - 0.1 * felt.spare
        )
    if top and not hands and felt.frame.rows == 1:
        top += 0.6 * card  # An empty table has room to print its rules large.
    if top and (felt.frame.rows == 2 or len(hands) < 2):
        into.printing, into.lines_below_printing = felt.printing(top), 3 * (felt.frame.rows - 1)
    return into


def _place_single(into: Arrangement, hands: Sequence[HandState], bottom: float) -> float:
    """With its badge at the left, and room for words on both sides. Returns the cards' top."""
    felt, card = into.felt, into.felt.card
    top, half = bottom - CARD_HEIGHT * card, 0.72 * card
    box = Rect(
        felt.middle - 2.1 * card,
        top - TIER_STEP * card,
        4.2 * card,
        bottom - top + TIER_STEP * card,
    )
    label = felt.label
    for hand in hands:
        cards = fan_of(hand, box, card, felt)
        half = max(half, cards.bounds.width / 2) if hand.cards else half
        right = felt.middle - half - 0.13 * card
        width = min(1.62 * label, right - felt.area.left)
        badge = Rect(right - width, top, width, 1.1 * BADGE_HEIGHT * label)
        into.hands[hand.id] = HandPlaces(cards, badge, is_centred=False)
    near, far = 1.7 * card, min(4.1 * label, felt.area.width / 2 - 0.1 * card)
    if half <= near:
        left = Rect(
            felt.middle - far, top + 0.36 * label, far - near, 1.04 * card - 0.36 * (label - card)
        )
        into.side_rules = left, left.moved(far + near, 0)
    start = felt.middle + max(half + 0.25 * card, 1.3 * card)
    width = min(2.9 * label, felt.area.right - 0.12 * card - start)
    into.for_words.append(Rect(start, top, width, CARD_HEIGHT * card))
    return top


def _place_row(into: Arrangement, hands: Sequence[HandState], bottom: float) -> float:
    """Side by side, each over its badge. Returns the top of a hand that has one tier."""
    felt, card = into.felt, into.felt.card
    width = min(
        (felt.area.width - 0.14 * card) / max(1, len(hands)),
        (3.2 if hands[1:] else 4.4) * felt.usual_card,
    )
    line = BADGE_HEIGHT * felt.label
    room, foot = width - 0.14 * card, bottom - line - 0.035 * card
    height = min((CARD_HEIGHT + TIER_STEP) * card, foot - felt.dealer.bottom)
    for place, hand in enumerate(hands):
        left = felt.middle + (place - (len(hands) - 1) / 2) * width - room / 2
        badge = Rect(left, bottom - line, room, line)
        into.hands[hand.id] = HandPlaces(
            fan_of(hand, Rect(left, foot - height, room, height), card, felt), badge
        )
    return foot - CARD_HEIGHT * card
