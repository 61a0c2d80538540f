"""A clip's composition: its margins, title and caption, and hands as large as the rest allows.

Lengths are in the pixels of a clip whose shorter side is 1080, so every size of a shape is one
picture. Bare numbers are in card widths.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

from openjack.layout.fan import Fan, doubled_fan, fan
from openjack.layout.felt import TRAY_SHAPE
from openjack.layout.frame import CARD_HEIGHT
from openjack.layout.rect import Rect
from openjack.model.table_state import HandState, TableState

SHORT_SIDE = 1080
# What short-video apps cover, as shares of a 9:16 picture: each side, the top and the bottom.
_COVERED = 120 / 1080, 250 / 1920, 450 / 1920
_MARGIN = 0.05
# As width over height: the shapes that count as tall and as wide, and the most extreme tables.
_TALL, _WIDE, _TALLEST, _WIDEST = 0.6, 1.45, 0.6, 2.1
# In pixels.
_LARGEST_CARD, _READABLE_CARD, _GAP = 290, 185, 14
_CAPTION, _QUIZ_CAPTION, _COLUMN_CAPTION, _TOTAL = 210, 264, 460, 72
_LEAST_BADGE, _NAME = 50, 34
_ONE_LINE, _MORE_LINES, _WIDE_TITLE = 108, 184, 124  # The heights of a title.

_FURNITURE, _CHIPS, _THEIRS, _CELL = 0.62, 0.56, 0.66, 1.64
# The most letters that are large on one line, and the fewest seats at which faces are too small.
_LETTERS_A_LINE, _CROWD = 20, 4
_STEP, _APART = 0.44, 0.24
# How much of a badge hangs below its cards. The rest covers only an upside-down index.
_HANG = 0.55


class ClipFrame(NamedTuple):
    """The parts of a clip that stay put. Nothing but felt and rail lies outside `safe`."""

    whole: Rect
    safe: Rect
    title: Rect | None
    total: Rect | None
    table: Rect
    caption_height: float

    @property
    def is_wide(self) -> bool:
        return self.safe.width >= _WIDE * self.safe.height


class ClipHand(NamedTuple):
    """A hand's places. The player's has a `stake` and a `payout`, and another's a `name`."""

    fan: Fan
    badge: Rect
    stake: Rect | None = None
    payout: Rect | None = None
    name: Rect | None = None


class ClipPlaces(NamedTuple):
    """The places of all that is on a clip's table. Hands go by id."""

    dealer: ClipHand
    tray: Rect
    shoe: Rect
    caption: Rect
    hands: dict[int, ClipHand]


def clip_frame(size: tuple[int, int], title: str, *, is_run: bool, has_quiz: bool) -> ClipFrame:
    """The frame for a picture of this shape. A run of rounds has a place for its total."""
    width, height = (side * SHORT_SIDE / min(size) for side in size)
    side, top, bottom = _COVERED if width <= _TALL * height else (_MARGIN,) * 3
    room = Rect(side * width, top * height, (1 - 2 * side) * width, (1 - top - bottom) * height)
    across, down = min(room.width, _WIDEST * room.height), min(room.height, room.width / _TALLEST)
    safe = _around(room, across, down)
    caption = _QUIZ_CAPTION if has_quiz else _CAPTION
    frame = ClipFrame(Rect(0, 0, width, height), safe, None, None, safe, caption)
    letters = sum(1 + (east_asian_width(letter) in "WF") for letter in title)
    deep = _WIDE_TITLE if frame.is_wide else min(_MORE_LINES, 0.155 * safe.height)
    heading = (
        safe._replace(height=deep if letters > _LETTERS_A_LINE else _ONE_LINE) if title else None
    )
    total = None
    if is_run and heading and frame.is_wide:
        heading = heading._replace(width=0.62 * safe.width)
        beside = heading._replace(left=heading.right, width=safe.right - heading.right)
        total = _around(beside, beside.width - 2 * _GAP, _TOTAL)
    elif is_run:
        total = Rect(safe.left, heading.bottom if heading else safe.top, safe.width, _TOTAL)
    top = max((each.bottom for each in (heading, total) if each), default=safe.top)
    table = Rect(safe.left + _GAP, top + _GAP, safe.width - 2 * _GAP, safe.bottom - top - 2 * _GAP)
    return frame._replace(title=heading, total=total, table=table)


def arrange_clip(frame: ClipFrame, state: TableState) -> ClipPlaces:
    """It goes by the hands that have landed, and so gives no split away."""
    own = max(len(state.hands), len(state.stakes.bets))
    others = max(len(state.others), state.company)
    plans = (
        _largest(_Plan(frame, own, others, _LARGEST_CARD, chips_beside, spreads))
        for chips_beside in (False, True)
        for spreads in (False, True)[: 1 + frame.is_wide]
    )
    # The first ways look better, and so are worth slightly smaller cards.
    plan = max(plans, key=lambda plan: plan.card * 0.9 ** (plan.chips_beside + plan.spreads))
    return _place(plan, state)


class _Plan(NamedTuple):
    """One way to share the table out, with the player's cards `card` wide.

    On a wide table the caption is in a column at the right. Hands that `spread` reach under it.
    """

    frame: ClipFrame
    own: int
    others: int
    card: float
    chips_beside: bool
    spreads: bool

    @property
    def dealers_width(self) -> float:
        return self.frame.table.width * (0.58 if self.frame.is_wide else 1)

    @property
    def hands_width(self) -> float:
        return self.frame.table.width if self.spreads else self.dealers_width

    @property
    def dealers_card(self) -> float:
        """It shrinks less than the hands do, since every one of them is played against it."""
        return min(max(self.card, (self.card + _READABLE_CARD) / 2), self.dealers_width / 3.2)

    @property
    def their_card(self) -> float:
        return _THEIRS * self.card

    @property
    def own_cell(self) -> float:
        return (_CELL + _FURNITURE * self.chip_columns + 0.1 * (self.own == 1)) * self.card

    @property
    def chip_columns(self) -> int:
        """How many are beside a hand. A lone one has its winnings opposite its stake."""
        return self.chips_beside * (2 if self.own == 1 else 1)

    def rows(self, hands: int, cell: float) -> int:
        return math.ceil(hands / max(1, self.hands_width // cell))

    @property
    def heights(self) -> list[float]:
        """Of the dealer, the caption, each row of computer players, and each of the player's."""
        dealer, caption = _height(self.dealers_card), self.frame.caption_height
        theirs = _height(self.their_card) + _NAME
        own = _height(self.card) + _CHIPS * self.card * (not self.chips_beside)
        return [
            *([max(dealer, caption), 0] if self.frame.is_wide else [dealer, caption]),
            *[theirs] * self.rows(self.others, _CELL * self.their_card),
            *[own] * self.rows(self.own, self.own_cell),
        ]

    @property
    def spare(self) -> float:
        return self.frame.table.height - sum(self.heights) - _GAP * (len(self.heights) - 1)


def _largest(plan: _Plan) -> _Plan:
    plan = plan._replace(card=int(min(plan.card, plan.dealers_width / 3.1)))
    while plan.spare < 0:
        plan = plan._replace(card=int(0.98 * plan.card))
    return plan


def _place(plan: _Plan, state: TableState) -> ClipPlaces:
    table, card = plan.frame.table, plan.dealers_card
    top, band, *rows = _rows(plan)
    top = top._replace(width=plan.dealers_width)
    side = _FURNITURE * card
    box = Rect(top.left + side, top.top, top.width - 2 * side, CARD_HEIGHT * card)
    cards = len(state.dealer_serials)
    # The upcard waits where it will lie once the hole card is beside it.
    cards = max(cards, 2 if state.rules.hole_card == "peek" else 1)
    dealt = fan(cards, box, card, 1.04 if cards <= 2 else 0.7)
    tray = Rect(top.left, top.top, 0.9 * side, 0.9 * side / TRAY_SHAPE)
    shoe = Rect(box.right + 0.04 * side, top.top, side, side)
    if plan.frame.is_wide:
        column = Rect(top.right + 3 * _GAP, top.top, table.right - top.right - 3 * _GAP, top.height)
        whole = column._replace(top=table.top, height=table.height)
        band = column if plan.spreads else _around(whole, column.width, _COLUMN_CAPTION)
    theirs = plan.rows(plan.others, _CELL * plan.their_card)
    # By seats and not by hands, or a split would change the faces of cards that are showing.
    is_crowd = len(state.stakes.bets) + state.company >= _CROWD
    hands = {
        hand.id: _their_hand(plan, hand, cell)
        for hand, cell in zip(state.others, _cells(rows[:theirs], plan.others), strict=False)
    } | {
        hand.id: _own_hand(plan, hand, cell, is_crowd=is_crowd)
        for hand, cell in zip(state.hands, _cells(rows[theirs:], plan.own), strict=False)
    }
    return ClipPlaces(ClipHand(dealt, _badge(box, card)), tray, shoe, band, hands)


def _rows(plan: _Plan) -> Iterator[Rect]:
    table, heights = plan.frame.table, plan.heights
    more = plan.spare / (len(heights) + 1)
    top = table.top + more
    for height in heights:
        yield Rect(table.left, top, plan.hands_width, height)
        top += height + _GAP + more


def _cells(rows: Sequence[Rect], hands: int) -> Iterator[Rect]:
    """Equal cells, with as nearly as can be the same number in each row, and centred."""
    for place, row in enumerate(rows):
        width = row.width / math.ceil(hands / len(rows))
        number = len(range(place, hands, len(rows)))
        left = row.centre.x - number * width / 2
        yield from (Rect(left + n * width, row.top, width, row.height) for n in range(number))


def _own_hand(plan: _Plan, hand: HandState, cell: Rect, *, is_crowd: bool) -> ClipHand:
    card = plan.card
    side, apart = _FURNITURE * card, _APART * card * (plan.own > 1)
    width = min(cell.width - side * plan.chip_columns - apart, 2.6 * card)
    left = cell.centre.x - width / 2 + side / 2 * (plan.chip_columns == 1)
    box = Rect(left, cell.top, width, CARD_HEIGHT * card)
    cards, badge = _fan(hand, box, card, large_index=is_crowd), _badge(box, card)
    if plan.chips_beside:
        # Close by the cards, or in a row of hands it is not plain whose they are.
        taken = cards.bounds.united(_around(box, (1 + _STEP) * card, 0))
        stake = Rect(taken.left - side, badge.top - side, side, side)
        across = stake._replace(left=taken.right)
        return ClipHand(
            cards, badge, stake, across if plan.own == 1 else stake.moved(0, -stake.height)
        )
    side = min(side, cell.width / 3)
    stake = Rect(cell.centre.x - side / 2, badge.bottom, side, _CHIPS * card)
    return ClipHand(cards, badge, stake, stake.moved(side, 0))


def _their_hand(plan: _Plan, hand: HandState, cell: Rect) -> ClipHand:
    card = plan.their_card
    width = min(cell.width - _APART * card, 2.4 * card)
    box = Rect(cell.centre.x - width / 2, cell.top, width, CARD_HEIGHT * card)
    badge = _badge(box, card)
    return ClipHand(
        _fan(hand, box, card, large_index=True),
        badge,
        name=Rect(box.left, badge.bottom + 2, width, _NAME - 2),
    )


def _fan(hand: HandState, box: Rect, card: float, *, large_index: bool) -> Fan:
    readable = min(max(_READABLE_CARD, 1.35 * card), 1.9 * card) * large_index
    if hand.is_doubled and len(hand.cards) == 3:
        return doubled_fan(box, card, _STEP, readable)
    # The first card waits where it will lie once the second has come.
    return fan(max(2 - hand.is_split, len(hand.cards)), box, card, _STEP, readable)


def _badge_height(card: float) -> float:
    return max(0.3 * card, min(_LEAST_BADGE, 0.5 * card))


def _badge(cards: Rect, card: float) -> Rect:
    height = _badge_height(card)
    return Rect(cards.left, cards.bottom - (1 - _HANG) * height, cards.width, height)


def _height(card: float) -> float:
    """Of a hand with its badge."""
    return CARD_HEIGHT * card + _HANG * _badge_height(card)


def _around(outer: Rect, width: float, height: float) -> Rect:
    return Rect(outer.centre.x - width / 2, outer.centre.y - height / 2, width, height)
