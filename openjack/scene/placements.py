"""What lies on the felt at rest, worked out from what has landed and nothing else."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from openjack.layout.fan import Fan
from openjack.layout.felt import Felt, Seat
from openjack.layout.frame import TIER_STEP
from openjack.model.cards import DECK, Card
from openjack.model.hands import total
from openjack.model.table_state import Phase, Seen, SeenHand
from openjack.scene.art import furniture, labels
from openjack.scene.art.felt import paint_printing, paint_spot
from openjack.scene.pictures import (
    STACK_FOOT,
    Picture,
    card_picture,
    furniture_picture,
    stack_diameter,
    stack_picture,
)
from openjack.text import table as words
from openjack.text.phrases import tr
from openjack.text.table import Tone


class Kind(Enum):
    PRINTING = auto()
    SPOT = auto()
    HALO = auto()
    SHOE = auto()
    TRAY = auto()
    CAPTION = auto()
    BADGE = auto()
    CARD = auto()
    STAKE = auto()
    PAYOUT = auto()
    MESSAGE = auto()
    FLOURISH = auto()


# A card is numbered by its place in the draw, and a hand's things by its first card.
Key = tuple[Kind, int]
DEALER = -1
INSURANCE = -2
HOLE_CARD: Key = (Kind.CARD, 3)
_DEALERS_DRAWS = 500
_TILTS = (-0.9, 0.5, -0.3, 1.0, 0.2, -0.6, 0.7)


class Prop(NamedTuple):
    """`place` is the room that it takes, and `origin` is where its picture's origin goes."""

    picture: Picture
    origin: QPointF
    place: QRectF


Props = Iterator[tuple[Key, Prop]]


def depth(key: Key) -> int:
    """Later cards lie over earlier ones, so one in flight passes over all the rest."""
    kind, number = key
    return 1000 * kind.value + number


def hand_number(hand: SeenHand) -> int:
    return hand.serials[0] if hand.serials else 0


def props_for(seen: Seen, felt: Felt) -> dict[Key, Prop]:
    props = dict(_furniture(seen, felt))
    props.update(_dealer(seen, felt))
    seats = felt.seats(max(1, len(seen.hands)))
    cards_top = seats[0].cards.top() + TIER_STEP * felt.card
    middle = felt.message(cards_top)
    tops = []
    for place, hand in enumerate(seen.hands):
        fan = felt.hand_fan(len(hand.cards), seats[place])
        props.update(_hand(seen, place, seats[place], fan, felt))
        tops += [
            card.top()
            for card in fan.cards
            if card.right() > middle.left() and card.left() < middle.right()
        ]
    props.update(_chips(seen, seats, felt))
    if message := words.message(seen):
        room = felt.message(min(tops))
        props[Kind.MESSAGE, 0] = _label(labels.paint_message, room, message)
    elif felt.frame.rows == 1 or len(seen.hands) <= 2:
        room = felt.printing
        if room.top() < felt.cards_left.bottom():
            room.setWidth(max(3.9 * felt.card, 2 * (felt.shoe.left() - felt.middle)))
            room.moveCenter(felt.printing.center())
        props[Kind.PRINTING, 0] = _label(paint_printing, room, words.printed_rules(seen.rules))
    return props


def stack_prop(amount: Fraction, place: QRectF, *, won: bool = False) -> Prop:
    diameter = stack_diameter(amount, place)
    return Prop(stack_picture(amount, diameter, won=won), _foot(place), place)


def _foot(place: QRectF) -> QPointF:
    return QPointF(place.center().x(), place.bottom() - STACK_FOOT * place.width() / 1.16)


def _label(paint: Callable[..., None], place: QRectF, *arguments: object) -> Prop:
    size = place.width(), place.height()
    return Prop(Picture(paint, (*arguments, *size), *size), place.center(), place)


def _furniture(seen: Seen, felt: Felt) -> Props:
    for kind, paint, place, cards in (
        (Kind.SHOE, furniture.paint_shoe, felt.shoe, seen.cards_left),
        (Kind.TRAY, furniture.paint_tray, felt.tray, seen.discards),
    ):
        picture = furniture_picture(paint, place.width(), cards / seen.shoe_size)
        yield (kind, 0), Prop(picture, place.center(), place)
    left = tr("{0} left").format(seen.cards_left)
    yield (Kind.CAPTION, 0), _label(labels.paint_caption, felt.cards_left, left)


def _card(card: Card | None, number: int, place: QRectF, tidy: bool) -> tuple[Key, Prop]:
    # The hole card lies the same way before and after it turns, whatever it is.
    chance = number + (DECK.index(card) if card and (Kind.CARD, number) != HOLE_CARD else 0)
    picture = card_picture(card, place.width(), 0 if tidy else _TILTS[chance % len(_TILTS)])
    return (Kind.CARD, number), Prop(picture, place.center(), place)


def _dealer(seen: Seen, felt: Felt) -> Props:
    cards: list[Card | None] = [*seen.dealer, *[None] * seen.hole_down]
    if not cards:
        return
    # The upcard waits where it will lie once the hole card is beside it.
    fan = felt.dealer_fan(max(2, len(cards)))
    for place, card in enumerate(cards):
        number = 1 + 2 * place if place < 2 else _DEALERS_DRAWS + place
        yield _card(card, number, fan.cards[place], fan.tidy)
    tone = Tone.BAD if total(seen.dealer).points > 21 else Tone.PLAIN
    badge = _label(
        labels.paint_badge, felt.dealer_badge(fan.bounds), words.dealer_labels(seen), tone
    )
    yield (Kind.BADGE, DEALER), badge


def _hand(seen: Seen, place: int, seat: Seat, fan: Fan, felt: Felt) -> Props:
    hand = seen.hands[place]
    if not hand.cards:
        return
    for card, number, rect in zip(hand.cards, hand.serials, fan.cards, strict=True):
        yield _card(card, number, rect, fan.tidy)
    if hand.outcome:
        tone = words.tone_of(hand.net)
    else:
        tone = Tone.ACTIVE if place == seen.turn else Tone.PLAIN
    badge = _label(labels.paint_badge, seat.badge, words.hand_labels(hand), tone)
    yield (Kind.BADGE, hand_number(hand)), badge
    deciding = seen.phase is Phase.PLAYING and place == seen.turn and len(seen.hands) > 1
    if deciding or tone is Tone.GOOD:
        bounds, margin = fan.bounds, 0.2 * felt.card
        size = bounds.width(), bounds.height()
        picture = Picture(labels.paint_halo, (*size, felt.card), size[0] + margin, size[1] + margin)
        yield (Kind.HALO, hand_number(hand)), Prop(picture, bounds.center(), bounds)


def _chips(seen: Seen, seats: list[Seat], felt: Felt) -> Props:
    for place, (hand, seat) in enumerate(
        zip(seen.hands or [SeenHand(seen.bet)], seats, strict=True)
    ):
        number, width = hand_number(hand), seat.stake.width()
        spot = Picture(paint_spot, (width, place == seen.turn), width, width)
        yield (Kind.SPOT, number), Prop(spot, _foot(seat.stake), seat.stake)
        if seen.bet_placed:
            continue
        if stake := hand.wager + min(hand.net, Fraction(0)):
            yield (Kind.STAKE, number), stack_prop(stake, seat.stake)
        if hand.net > 0:
            yield (Kind.PAYOUT, number), stack_prop(hand.net, seat.payout, won=True)
    if seen.bet_placed:
        yield (Kind.STAKE, 0), stack_prop(seen.bet, seats[0].stake)
    elif seen.insurance or seen.insurance_net > 0:
        side, paid = felt.insurance()
        name = side.adjusted(-0.15 * felt.card, -0.2 * felt.card, 0.15 * felt.card, 0)
        name.setHeight(0.2 * felt.card)
        yield (Kind.CAPTION, INSURANCE), _label(labels.paint_caption, name, tr("Insurance"))
        yield (Kind.STAKE, INSURANCE), stack_prop(seen.insurance or seen.insurance_net / 2, side)
        if seen.insurance_net > 0:
            yield (Kind.PAYOUT, INSURANCE), stack_prop(seen.insurance_net, paid, won=True)
