"""The places on the felt. Bare numbers are in card widths."""

from typing import NamedTuple

from openjack.layout import frame as sizes
from openjack.layout.fan import Fan, fan
from openjack.layout.frame import CARD_HEIGHT, ROW_HEIGHT, TIER_STEP, Frame
from openjack.layout.rect import Point, Rect

_BADGE_HEIGHT = 0.29
_DEALER_BADGE_WIDTH = 0.92
_DEALER_STEP = 0.56
_CAPTION_HEIGHT = 0.2
_CUT_CARD_WIDTH = 0.76
# The tray's width, and the height of the cut card's place, each as a share of the other side.
TRAY_SHAPE = 0.76
_CUT_CARD_SHAPE = 0.76


class HandPlaces(NamedTuple):
    """The places of one hand. Chips stand on the bottom edge of theirs."""

    cards: Rect
    badge: Rect
    stake: Rect
    payout: Rect


class InsurancePlaces(NamedTuple):
    """The places of the insurance, of what it wins, and of its name."""

    stake: Rect
    payout: Rect
    caption: Rect


class Felt:
    """Where the dealer, the hands, the shoe and the words go on one frame's felt."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.area = area = frame.felt
        self.card = card = frame.card
        self.middle = area.centre.x
        spare = area.height - card * sizes.height_needed(frame.rows)
        # How far the rail curves up at either end. One row follows it; two must stay above it.
        self.curve = 0.3 * card if frame.rows == 1 else min(0.3 * card, 0.05 * card + 0.4 * spare)
        below = 0.25 * spare if frame.rows == 1 else 0.4 * spare
        self._bottom = area.bottom - sizes.BOTTOM_MARGIN * card - below

        width = min(3.6 * card, max(2.1 * card, area.width - 4.9 * card))
        top = area.top + sizes.TOP_MARGIN * card + 0.15 * spare
        self.dealer = Rect(self.middle - width / 2, top, width, CARD_HEIGHT * card)

        side = self.dealer.left - area.left
        self._badge_under_tray = side < (_DEALER_BADGE_WIDTH + 1.2) * card
        if self._badge_under_tray:
            size = min(1.02 * card, side - 0.06 * card)
        else:
            size = min(1.45 * card, side - (_DEALER_BADGE_WIDTH + 0.14) * card)
        inset = min(0.04 * area.width, 0.12 * (side - size)) if size > card * 1.1 else 0.03 * card
        if not self._badge_under_tray:
            inset = min(inset, side - size - (_DEALER_BADGE_WIDTH + 0.1) * card)
        self._furniture_top = top - 0.04 * card
        self.tray = self._tray(area.left + inset, size)
        self.shoe, self.cut_card = self._shoe_and_cut_card(area.right - inset, size)
        shoe = self.shoe
        self.cards_left = Rect(shoe.left, shoe.bottom, shoe.width, _CAPTION_HEIGHT * card)

        # Where chips come from and go to.
        self.house = Point(self.middle, area.top)
        self.player = Point(self.middle, area.bottom + 0.5 * card)

    def dealer_fan(self, number: int) -> Fan:
        return fan(number, self.dealer, self.card, _DEALER_STEP)

    def dealer_badge(self, cards: Rect) -> Rect:
        right, height = cards.left - 0.07 * self.card, _BADGE_HEIGHT * self.card
        left = max(self.area.left + 0.02 * self.card, right - _DEALER_BADGE_WIDTH * self.card)
        if self._badge_under_tray:
            return Rect(left, self.dealer.bottom - height, right - left, height)
        return Rect(left, self.dealer.centre.y - height / 2, right - left, height)

    def hand_fan(self, number: int, places: HandPlaces) -> Fan:
        return fan(number, places.cards, self.card, 0.44)

    def hand_places(self, hands: int) -> list[HandPlaces]:
        row = ROW_HEIGHT * self.card
        if self.frame.rows == 1:
            return self._row(hands, self._bottom, self.curve)
        if hands <= 2:
            return self._row(hands, self._bottom - 0.22 * row, 0)
        return self._row(2, self._bottom - row, 0) + self._row(hands - 2, self._bottom, 0)

    def message(self, cards_top: float) -> Rect:
        """The place for words between the dealer and the highest of the player's cards."""
        gap = cards_top - self.dealer.bottom
        height = min(0.85 * self.card, gap - 0.07 * self.card)
        width = min(self.area.width, 3.9 * self.card)
        top = self.dealer.bottom + (gap - height) / 2
        return Rect(self.middle - width / 2, top, width, height)

    @property
    def printing(self) -> Rect:
        """The place of the rules that are printed on the felt, narrowed if it reaches the shoe."""
        gap = self.hand_places(1)[0].cards.top + TIER_STEP * self.card - self.dealer.bottom
        height = min(gap, 1.3 * (sizes.MESSAGE_GAP + TIER_STEP) * self.card)
        top = self.dealer.bottom + (gap - height) / 2
        width = self.area.width
        if top < self.cards_left.bottom:
            width = max(3.9 * self.card, 2 * (self.shoe.left - self.middle))
        return Rect(self.middle - width / 2, top, width, height)

    @property
    def lines_below_printing(self) -> int:
        """How many more lines can be printed between the rules and the player's cards."""
        return 0 if self.frame.rows == 1 else 3

    def beside_hand(self, cards: int) -> tuple[Rect, ...]:
        """Places for more rules, left and right of a lone hand of so many cards, if any fit."""
        places, card = self.hand_places(1)[0], self.card
        near, far = 1.7 * card, min(4.1 * card, self.area.width / 2 - 0.1 * card)
        if self.frame.rows > 1 or self.hand_fan(max(1, cards), places).bounds.width > 2 * near:
            return ()
        top = places.cards.top + TIER_STEP * card
        left = Rect(self.middle - far, top, far - near, CARD_HEIGHT * card)
        return left, left.moved(far + near, 0)

    def insurance(self) -> InsurancePlaces:
        """For insurance that is settled before the play: beside a hand of two cards."""
        places, card = self.hand_places(1)[0], self.card
        # Low enough to leave room for a caption under the message.
        top = places.cards.top + (TIER_STEP + _CAPTION_HEIGHT) * card
        stake = places.stake._replace(left=self.middle + 0.95 * card, top=top)
        payout = stake.moved(0, stake.height + 0.06 * card)
        return InsurancePlaces(stake, payout, self._caption(stake, top - _CAPTION_HEIGHT * card))

    def standing_insurance(self) -> InsurancePlaces:
        """For insurance that stands through the play: by the dealer, where no hand can reach.

        The dealer has at most two cards while it does.
        """
        card = self.card
        if self.frame.rows == 1:
            left = self.dealer_fan(2).bounds.right + 0.23 * card
            stake = Rect(left, self.dealer.top + 0.58 * card, 0.54 * card, 0.54 * card)
            payout = stake.moved(0, -0.58 * card)
            return InsurancePlaces(stake, payout, self._caption(stake, stake.bottom))
        size, height = 0.47 * card, _CAPTION_HEIGHT * card
        stake = Rect(self.middle - size / 2, self.dealer.bottom + 0.02 * card, size, size)
        caption = Rect(stake.left - 0.84 * card, stake.top + 0.19 * card, 0.84 * card, height)
        return InsurancePlaces(stake, stake.moved(size, 0), caption)

    def riffle(self, dealer_cards: Rect) -> Rect:
        """Room by the shoe to shuffle in, clear of a round that is still on the table."""
        left, shoe = dealer_cards.right + 0.04 * self.card, self.shoe
        if self.cut_card.top < shoe.bottom:
            return Rect(left, self.dealer.top, shoe.left - left, self.dealer.height)
        return Rect(left, shoe.bottom, self.area.right - left, self.dealer.bottom - shoe.bottom)

    def _caption(self, chips: Rect, top: float) -> Rect:
        margin = 0.15 * self.card
        return Rect(chips.left - margin, top, chips.width + 2 * margin, _CAPTION_HEIGHT * self.card)

    def _tray(self, left: float, room: float) -> Rect:
        """As tall as it can be, since its height is what is read."""
        tallest = (1.1 if self._badge_under_tray else 1.5) * self.card
        height = min(tallest, room / TRAY_SHAPE)
        width = TRAY_SHAPE * height
        return Rect(left + (room - width) / 2, self._furniture_top, width, height)

    def _shoe_and_cut_card(self, right: float, size: float) -> tuple[Rect, Rect]:
        """The cut card lies beside the shoe's mouth, or else under a smaller shoe's caption."""
        card, top, width = self.card, self._furniture_top, _CUT_CARD_WIDTH * self.card
        if right - size - width >= self.dealer.right:
            shoe, height = Rect(right - size, top, size, size), _CUT_CARD_SHAPE * width
            return shoe, Rect(shoe.left - width, shoe.at(0, 0.66).y - height / 2, width, height)
        size = min(size, 0.74 * card)
        shoe = Rect(right - size, top, size, size)
        top = shoe.bottom + _CAPTION_HEIGHT * card
        height = self.dealer.bottom - top
        width = min(size, height / _CUT_CARD_SHAPE)
        return shoe, Rect(shoe.centre.x - width / 2, top, width, height)

    def _row(self, hands: int, bottom: float, curve: float) -> list[HandPlaces]:
        width = min(self.area.width / hands, (4.4 if hands == 1 else 3.2) * self.card)
        hand_places = []
        for place in range(hands):
            offset = (place - (hands - 1) / 2) * width
            reach = (abs(offset) + 0.8 * self.card) / (self.area.width / 2)
            hand_places.append(self._places(self.middle + offset, width, bottom - curve * reach**2))
        return hand_places

    def _places(self, middle: float, width: float, bottom: float) -> HandPlaces:
        card, strip = self.card, sizes.STRIP_HEIGHT * self.card
        room = width - 0.12 * card
        top = bottom - ROW_HEIGHT * card
        cards = Rect(middle - room / 2, top, room, (TIER_STEP + CARD_HEIGHT) * card)
        chip = min(0.54 * card, 0.27 * room)
        # The stake is under the middle of the cards, unless its badge needs the room.
        left = max(middle - chip / 2, min(cards.left + 1.0 * card, cards.right - 2 * chip))
        stake = Rect(left, bottom - strip, chip, strip)
        right, height = left - 0.03 * card, _BADGE_HEIGHT * card
        badge = Rect(cards.left, bottom - 0.39 * card, right - cards.left, height)
        return HandPlaces(cards, badge, stake, stake.moved(chip, 0))
