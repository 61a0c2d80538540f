"""Who sits at the table, and the places that an arrangement gives them."""

from typing import NamedTuple

from openjack.layout.fan import Fan, doubled_fan, fan
from openjack.layout.felt import Felt
from openjack.layout.rect import Rect
from openjack.model.spots import seated_before
from openjack.model.table_state import HandState, TableState

_STEP = 0.44
# In pixels at the smallest size of type.
_WIDEST_STRIP = 820


class Seat(NamedTuple):
    """One of the player's spots or a computer player, with the hands that it has on the table."""

    is_own: bool
    number: int
    hands: tuple[HandState, ...]

    @property
    def cells(self) -> int:
        """How many hands it needs room for."""
        return max(1, len(self.hands))


class HandPlaces(NamedTuple):
    """A hand's cards, and its badge. That is centred in its place, or else lies at the right."""

    fan: Fan
    badge: Rect
    is_centred: bool = True


class SpotPlaces(NamedTuple):
    """A betting circle, with the side bets at its left and the winnings at its right.

    A narrow spot has its side bets above. A circle that is only for adding a spot has neither.
    """

    circle: Rect
    side_bets: tuple[Rect, ...] = ()
    payout: Rect | None = None

    @property
    def top(self) -> float:
        return min(each.top for each in (self.circle, *self.side_bets))


class CompactRow(NamedTuple):
    """The plate of a hand, or of an empty seat, where there are too many to lay out in full."""

    place: Rect
    seat: Seat
    hand: HandState | None


class Arrangement:
    """The places of all that is on the players' side. Hands go by id, and spots by number.

    The spots at -1 and after the last are the empty circles.
    """

    def __init__(self, felt: Felt) -> None:
        self.felt = felt
        self.hands: dict[int, HandPlaces] = {}
        self.spots: dict[int, SpotPlaces] = {}
        self.names: dict[int, Rect] = {}  # Of the computer players.
        self.their_chips: dict[int, Rect] = {}
        self.groups: dict[int, Rect] = {}  # Under the hands of a spot that has split.
        self.rows: list[CompactRow] = []
        self.for_words: list[Rect] = []  # Free places for the banner and the coach.
        self.printing: Rect | None = None
        self.lines_below_printing = 0
        self.side_rules: tuple[Rect, ...] = ()

    def under_hands(self, bottom: float, right: float) -> Rect:
        """The strip over the circles, as far as these lines: the coach's last resort."""
        area = self.felt.area
        taken = [
            each for places in self.hands.values() for each in (*places.fan.cards, places.badge)
        ]
        lowest = (each.bottom for each in (*taken, *(row.place for row in self.rows)))
        top, right = max(lowest, default=area.centre.y), min(right, area.right)
        width = min(right - area.left, _WIDEST_STRIP * self.felt.unit * self.felt.frame.text_scale)
        return Rect(min(area.centre.x - width / 2, right - width), top, width, bottom - top)

    def cards_top(self, words: Rect) -> float:
        """The top of the highest hand that is under these words."""
        taken = [card for places in self.hands.values() for card in places.fan.cards]
        taken += [row.place for row in self.rows]
        under = (each.top for each in taken if each.right > words.left and each.left < words.right)
        return min(under, default=self.felt.area.bottom)


def seats_of(state: TableState) -> list[Seat]:
    """In order of play, which is from left to right."""
    spots = max(1, state.spots_dealt, len(state.stakes.bets))
    company = state.company_dealt if state.hands else state.company
    own = [Seat(True, n, tuple(h for h in state.hands if h.spot == n)) for n in range(spots)]
    others = [Seat(False, n, tuple(h for h in state.others if h.spot == n)) for n in range(company)]
    before = seated_before(company)
    return others[:before] + own + others[before:]


def id_in_play(state: TableState) -> int | None:
    return None if state.turn is None else state.hand_in_play.id


def fan_of(hand: HandState, box: Rect, card: float, felt: Felt) -> Fan:
    large = felt.frame.large_indices
    if hand.is_doubled and len(hand.cards) == 3:
        return doubled_fan(box, card, _STEP, felt.readable, large=large)
    return fan(len(hand.cards), box, card, _STEP, felt.readable, large=large)
