"""What lies on the felt at rest, worked out from what has landed and nothing else."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF

from openjack.layout.fan import Fan
from openjack.layout.felt import Felt, HandPlaces
from openjack.layout.frame import TIER_STEP
from openjack.layout.rect import Rect
from openjack.model.cards import DECK, Card
from openjack.model.hands import total
from openjack.model.rules import has_shuffling_machine
from openjack.model.shoe import cards_behind_cut
from openjack.model.table_state import HandState, Phase, TableState
from openjack.scene import pictures
from openjack.scene.art import labels
from openjack.scene.art.cut_card import paint_cut_card
from openjack.scene.art.felt import paint_spot
from openjack.scene.art.printing import Printing, paint_printing, paint_side_rules, printing_for
from openjack.scene.pictures import Picture, card_picture, stack_picture
from openjack.text import felt as printed
from openjack.text import table as words
from openjack.text.table import Tone


class Kind(Enum):
    """The sorts of thing that lie on the felt, from the lowest layer to the highest."""

    PRINTING = auto()
    SPOT = auto()
    HALO = auto()
    SHOE = auto()
    TRAY = auto()
    CAPTION = auto()
    CUT_CARD = auto()
    RIFFLE = auto()
    BADGE = auto()
    CARD = auto()
    STAKE = auto()
    PAYOUT = auto()
    MESSAGE = auto()
    EFFECT = auto()


# A card is numbered by its place in the draw, and a hand's things by its id.
Key = tuple[Kind, int]
DEALER = -1
INSURANCE = -2
_TILTS = (-0.9, 0.5, -0.3, 1.0, 0.2, -0.6, 0.7)


class Placement(NamedTuple):
    """A picture on the felt: where its origin goes, and the room that it takes."""

    picture: Picture
    origin: QPointF
    place: Rect


Placements = Iterator[tuple[Key, Placement]]


def depth(key: Key) -> int:
    """The stacking order. Later cards lie over earlier ones, so one in flight passes over all."""
    kind, number = key
    return 1000 * kind.value + number


def hole_card(state: TableState) -> Key:
    """The key of the dealer's second card, face up or down."""
    return Kind.CARD, state.dealer_serials[1]


def decks_in_play(state: TableState) -> int:
    """Of the shoe on the table, which outlasts a change of rules by a moment."""
    return state.shoe_size // len(DECK)


def placements_for(state: TableState, felt: Felt) -> dict[Key, Placement]:
    placements = dict(_furniture(state, felt))
    placements.update(_dealer(state, felt))
    hand_places = felt.hand_places(max(1, len(state.hands)))
    cards_top = hand_places[0].cards.top + TIER_STEP * felt.card
    middle = felt.message(cards_top)
    tops = []
    for place, hand in enumerate(state.hands):
        fan = felt.hand_fan(len(hand.cards), hand_places[place])
        placements.update(_hand(state, place, hand_places[place], fan, felt))
        tops += [
            card.top for card in fan.cards if card.right > middle.left and card.left < middle.right
        ]
    placements.update(_chips(state, hand_places, felt))
    message = words.message(state)
    has_gap = felt.frame.rows == 1 or len(state.hands) <= 2
    # With no gap the message takes the insurance's place, and tells what it won.
    if has_gap or not message:
        placements.update(_insurance(state, felt))
    if message:
        room = felt.message(min(tops))
        placements[Kind.MESSAGE, 0] = _label(labels.paint_message, room, message)
    rules, arcs = printed.printed_rules(state.rules), felt.printing
    printing = printing_for(rules, felt.lines_below_printing, arcs.width, arcs.height)
    if has_gap and not message:
        placements[Kind.PRINTING, 0] = _printing(printing, arcs)
    placements.update(_side_rules(printing.left_over, state, felt))
    return placements


def centred_in(place: Rect, picture: Picture) -> Placement:
    return Placement(picture, QPointF(*place.centre), place)


def stack_placement(amount: Fraction, place: Rect, *, won: bool = False) -> Placement:
    diameter = pictures.stack_diameter(amount, place)
    return Placement(stack_picture(amount, diameter, won=won), _foot(place), place)


def _foot(place: Rect) -> QPointF:
    return QPointF(place.centre.x, place.bottom - pictures.STACK_FOOT * place.width / 1.16)


def _label(paint: Callable[..., None], place: Rect, *arguments: object) -> Placement:
    size = place.width, place.height
    return centred_in(place, Picture(paint, (*arguments, *size), *size))


def _printing(printing: Printing, place: Rect) -> Placement:
    size = place.width, place.height * (1 + 2 * printing.overhang)
    arguments = printing.lines, place.width, place.height
    return centred_in(place, Picture(paint_printing, arguments, *size))


def _side_rules(rules: tuple[str, ...], state: TableState, felt: Felt) -> Placements:
    """Half of them on each side of a lone hand, for as long as it leaves them clear."""
    if not rules or len(state.hands) > 1:
        return
    half = (len(rules) + 1) // 2
    places = felt.beside_hand(len(state.hands[0].cards) if state.hands else 0)
    for number, (place, some) in enumerate(zip(places, (rules[:half], rules[half:]), strict=False)):
        if some:
            yield (Kind.PRINTING, 1 + number), _label(paint_side_rules, place, some)


def _furniture(state: TableState, felt: Felt) -> Placements:
    caption = printed.shoe_captions(state)
    yield (Kind.CAPTION, 0), _label(labels.paint_caption, felt.cards_left, caption)
    if has_shuffling_machine(state.rules):
        yield (Kind.SHOE, 0), centred_in(felt.shoe, pictures.shuffler_picture(felt.shoe.width))
        return
    fullness = state.cards_left / state.shoe_size
    shoe = pictures.shoe_picture(felt.shoe.width, fullness, _share_behind_cut(state))
    yield (Kind.SHOE, 0), centred_in(felt.shoe, shoe)
    tray = pictures.tray_picture(felt.tray, decks_in_play(state), state.discards)
    yield (Kind.TRAY, 0), centred_in(felt.tray, tray)
    if state.cut_card_out:
        place = felt.cut_card
        arguments = printed.cut_card_caption(), place.width
        picture = Picture(paint_cut_card, arguments, place.width, place.height)
        yield (Kind.CUT_CARD, 0), centred_in(place, picture)


def _share_behind_cut(state: TableState) -> float:
    """0 if the cut card is out, or if it is somewhere in a range and its place is a secret."""
    if state.cut_card_out or state.rules.cut is not None:
        return 0
    return cards_behind_cut(state.rules, 0) / state.shoe_size


def _card(card: Card | None, place: Rect, tidy: bool, tilt: int) -> Placement:
    angle = 0 if tidy else _TILTS[tilt % len(_TILTS)]
    return centred_in(place, card_picture(card, place.width, angle))


def _dealer(state: TableState, felt: Felt) -> Placements:
    cards: list[Card | None] = [*state.dealer, *[None] * state.hole_down]
    if not cards:
        return
    # The upcard waits where it will lie once the hole card is beside it.
    awaits_hole = state.rules.hole_card == "peek" and len(cards) == 1
    fan = felt.dealer_fan(len(cards) + awaits_hole)
    for place, (card, serial) in enumerate(zip(cards, state.dealer_serials, strict=True)):
        # The hole card lies the same way before and after it turns, whatever it is.
        tilt = (place + 3 if place else 1) + DECK.index(card) if card and place != 1 else 3
        yield (Kind.CARD, serial), _card(card, fan.cards[place], fan.tidy, tilt)
    tone = Tone.BAD if total(state.dealer).points > 21 else Tone.PLAIN
    beside = felt.dealer_badge(fan.bounds)
    yield (Kind.BADGE, DEALER), _label(labels.paint_badge, beside, words.dealer_labels(state), tone)


def _hand(state: TableState, place: int, places: HandPlaces, fan: Fan, felt: Felt) -> Placements:
    hand = state.hands[place]
    if not hand.cards:
        return
    for card, serial, rect in zip(hand.cards, hand.serials, fan.cards, strict=True):
        yield (Kind.CARD, serial), _card(card, rect, fan.tidy, serial + DECK.index(card))
    if hand.outcome:
        tone = words.tone_of(hand.net)
    elif total(hand.cards).points > 21:
        tone = Tone.BAD
    else:
        tone = Tone.ACTIVE if place == state.turn else Tone.PLAIN
    badge = _label(labels.paint_badge, places.badge, words.hand_labels(hand), tone)
    yield (Kind.BADGE, hand.id), badge
    deciding = state.phase is Phase.PLAYING and place == state.turn and len(state.hands) > 1
    if deciding or tone is Tone.GOOD:
        bounds, margin = fan.bounds, 0.2 * felt.card
        size = bounds.width, bounds.height
        picture = Picture(labels.paint_halo, (*size, felt.card), size[0] + margin, size[1] + margin)
        yield (Kind.HALO, hand.id), centred_in(bounds, picture)


def _chips(state: TableState, hand_places: list[HandPlaces], felt: Felt) -> Placements:
    hands = state.hands or [HandState(state.bet)]
    for place, (hand, places) in enumerate(zip(hands, hand_places, strict=True)):
        number, width = hand.id, places.stake.width
        spot = Picture(paint_spot, (width, place == state.turn), width, width)
        yield (Kind.SPOT, number), Placement(spot, _foot(places.stake), places.stake)
        if state.bet_placed:
            continue
        if stake := hand.wager + min(hand.net, Fraction(0)):
            yield (Kind.STAKE, number), stack_placement(stake, places.stake)
        if hand.net > 0:
            yield (Kind.PAYOUT, number), stack_placement(hand.net, places.payout, won=True)
    if state.bet_placed:
        yield (Kind.STAKE, 0), stack_placement(state.bet, hand_places[0].stake)


def _insurance(state: TableState, felt: Felt) -> Placements:
    if state.bet_placed or not state.insurance or state.insurance_net < 0:
        return
    places = felt.insurance() if state.rules.hole_card == "peek" else felt.standing_insurance()
    name = (printed.insurance_caption(),)
    yield (Kind.CAPTION, INSURANCE), _label(labels.paint_caption, places.caption, name)
    yield (Kind.STAKE, INSURANCE), stack_placement(state.insurance, places.stake)
    if won := state.insurance_net:
        yield (Kind.PAYOUT, INSURANCE), stack_placement(won, places.payout, won=True)
