"""The dealer's side of the felt, and the line of its rail. Bare numbers are in card widths."""

from openjack.layout import frame as sizes
from openjack.layout.fan import Fan, fan
from openjack.layout.frame import BADGE_HEIGHT, CARD_HEIGHT, STRIP_HEIGHT, Frame
from openjack.layout.rect import Point, Rect

_DEALER_BADGE_WIDTH = 1.2
# Two cards lie side by side, so that the hole card leaves the upcard whole.
_DEALER_STEP = 1.05
_CAPTION_HEIGHT = 0.2
_CUT_CARD_WIDTH = 0.76
# The tray's width, and the height of the cut card's place, each as a share of the other side.
TRAY_SHAPE = 0.76
_CUT_CARD_SHAPE = 0.76
# In pixels: the width of a card whose rank is easy to read, and of a banner whose words are.
_READABLE_CARD = 70
_READABLE_BANNER = 112


class Felt:
    """Where the dealer's cards and furniture go. A table that is `shared` has smaller cards.

    It is shared if it has more than one seat, whether the player's or a computer player's.
    Circles are measured by `usual_card` and labels by `label`, which larger text does not shrink.
    """

    def __init__(self, frame: Frame, *, shared: bool = False) -> None:
        self.frame, self.unit = frame, frame.unit
        self.area = area = frame.felt
        self.middle = area.centre.x
        full = frame.card
        self.card = card = self._shared_card(full) if shared else full
        usual = frame.usual.card
        self.usual_card = self._shared_card(usual) if shared else usual
        self.label = self.usual_card * frame.label_zoom
        self.readable = _READABLE_CARD * self.unit * shared
        self.is_wide = area.width >= 7.2 * full
        grown = STRIP_HEIGHT * (usual - full)
        grown += frame.rows * BADGE_HEIGHT * (usual * frame.label_zoom - full)
        self.spare = spare = area.height - full * sizes.height_needed(frame.rows) - grown
        # How far the rail curves up at either end.
        self.curve = 0.3 * full if frame.rows == 1 else min(0.3 * full, 0.05 * full + 0.4 * spare)

        width = (2.7 if self.is_wide else 2.1) * card
        top = area.top + (0.16 if self.is_wide else 0.27) * full + 0.15 * spare
        top += 0.06 * card * (shared and card < full)
        self.dealer = Rect(self.middle - width / 2, top, width, CARD_HEIGHT * card)
        if self.is_wide:
            self._furnish_wide()
        else:
            self._furnish_narrow()
        self.cards_left = self._under_shoe()
        # Where chips come from and go to.
        self.house = self.rack.centre
        self.player = Point(self.middle, area.bottom + 0.05 * card)

    def floor(self, left: float, right: float) -> float:
        """The lowest line from `left` to `right` that is clear of the rail."""
        reach = max(self.middle - left, right - self.middle) / (self.area.width / 2)
        return self.area.bottom - 0.02 * self.card - self.curve * min(1, reach) ** 2

    def dealer_fan(self, number: int) -> Fan:
        step = _DEALER_STEP if number <= 2 else 0.7
        return fan(
            number, self.dealer, self.card, step, self.readable, large=self.frame.large_indices
        )

    def dealer_badge(self, cards: Rect) -> Rect:
        card, right = self.card, cards.left - 0.06 * self.card
        edge = self.cut_card.right if self.is_wide else self.area.left
        left = max(edge + 0.03 * card, right - _DEALER_BADGE_WIDTH * self.label)
        height = BADGE_HEIGHT * self.label
        return Rect(left, self.dealer.bottom - height, right - left, height)

    @property
    def has_room_beside_dealer(self) -> bool:
        """Whether the banner can go there, however many cards the dealer has."""
        return (
            self.is_wide and self.beside_dealer(self.dealer).width >= _READABLE_BANNER * self.unit
        )

    def beside_dealer(self, cards: Rect) -> Rect:
        left, right = cards.right + 0.09 * self.card, self.shoe.left - 0.03 * self.card
        width = min(right - left, 2.9 * self.label)
        return Rect((left + right - width) / 2, self.dealer.top, width, self.dealer.height)

    def under_dealer(self, bottom: float) -> Rect:
        """The place for words between the dealer's cards and this line."""
        gap = bottom - self.dealer.bottom
        label = self.frame.usual.card * self.frame.label_zoom
        height = max(1, min(0.9 * label, gap - 0.09 * self.card))
        width = min(self.area.width, max(3.9 * label, 330 * self.unit))
        return Rect(self.middle - width / 2, self.dealer.bottom + (gap - height) / 2, width, height)

    def printing(self, bottom: float) -> Rect:
        """The place of the rules that are printed on the felt, between the dealer and this line."""
        gap = bottom - self.dealer.bottom
        most = 0.91 * self.frame.usual.card
        height = min(gap - self.card * (0.1 if self.readable else 0.03), most)
        top = self.dealer.bottom + min((gap - height) / 2 + 0.015 * self.card, 0.35 * self.card)
        width = min(self.area.width, 2 * (self.shoe.left - self.middle) if self.is_wide else 1e9)
        return Rect(self.middle - width / 2, top, width, height)

    def riffle(self, dealer_cards: Rect) -> Rect:
        """Room to shuffle in, clear of a round that is still on the table."""
        card, dealer = self.card, self.dealer
        if self.is_wide:
            width = dealer_cards.left - 0.04 * card - self.tray.right
            height = dealer.height - BADGE_HEIGHT * self.label
            return Rect(self.tray.right, dealer.top, width, height)
        left, top = dealer_cards.right + 0.04 * card, self.shoe.bottom
        return Rect(left, top, self.area.right - left, dealer.bottom - top)

    def _shared_card(self, full: int) -> int:
        return max(round(0.84 * full), min(full, round(52 * self.unit)))

    def _under_shoe(self) -> Rect:
        """The place of its caption, which in larger text is as wide as a narrow felt allows."""
        shoe, half = self.shoe, self.shoe.width / 2
        if self.frame.text_scale > 1 and not self.is_wide:
            middle = shoe.centre.x
            half = min(self.area.right - 4 * self.unit - middle, middle - self.dealer.right)
        return Rect(shoe.centre.x - half, shoe.bottom, 2 * half, _CAPTION_HEIGHT * self.label)

    def _furnish_wide(self) -> None:
        """The tray, rack and cut card go on the left, and leave the right to shoe and banner."""
        card, area, dealer = self.card, self.area, self.dealer
        side, top = dealer.left - area.left, dealer.top - 0.04 * card
        banner = max(1.8 * card, _READABLE_BANNER * self.unit) + 0.2 * card
        size = min(1.24 * card, max(0.66 * card, side - banner))
        size -= _CAPTION_HEIGHT * (self.label - card) * (size > card)
        inset = max(0.03 * card, min(0.03 * area.width, 0.3 * (side - banner - size)))
        self.shoe = Rect(area.right - inset - size, top, size, size)
        width = min(
            1.14 * card, side - inset - 1.75 * card - _CUT_CARD_WIDTH * (self.usual_card - card)
        )
        height = width / TRAY_SHAPE
        self.tray = Rect(area.left + inset, min(top, dealer.bottom - height), width, height)
        width = _CUT_CARD_WIDTH * self.usual_card
        height = _CUT_CARD_SHAPE * width
        self.cut_card = Rect(self.tray.right, dealer.bottom - height, width, height)
        room = dealer.left - self.tray.right
        width = min(1.9 * card, room - 0.2 * card)
        self.rack = Rect(self.tray.right + (room - width) / 2, dealer.top, width, 0.62 * card)

    def _furnish_narrow(self) -> None:
        """The rack goes over the dealer's cards, and the cut card under the shoe."""
        card, area, dealer = self.card, self.area, self.dealer
        side, top = dealer.left - area.left, dealer.top - 0.04 * card
        inset = min(0.03 * area.width, max(0.03 * card, 0.3 * (side - 0.85 * card)))
        width = min(1.1 * TRAY_SHAPE * card, side - inset - 0.03 * card)
        size = min(0.74 * card, width)
        width = min(width, TRAY_SHAPE * (dealer.bottom - BADGE_HEIGHT * self.label - top))
        self.tray = Rect(area.left + inset, top, width, width / TRAY_SHAPE)
        middle, widest = area.right - inset - size / 2, size
        # The shoe gives up the room for larger words on its caption and on the cut card.
        size -= _CAPTION_HEIGHT * (self.label - card) + 0.5 * (self.usual_card - card)
        self.shoe = shoe = Rect(middle - size / 2, top, size, size)
        top = shoe.bottom + _CAPTION_HEIGHT * self.label
        width = min(widest, (dealer.bottom - top) / _CUT_CARD_SHAPE)
        self.cut_card = Rect(middle - width / 2, top, width, dealer.bottom - top)
        height = min(0.45 * card, dealer.top - area.top - 0.08 * card)
        self.rack = Rect(self.middle - 0.9 * card, area.top, 1.8 * card, height)
