"""What is in a clip's picture once a beat has landed."""

from collections.abc import Iterator
from enum import IntEnum, auto
from fractions import Fraction
from typing import NamedTuple

from openjack.layout.clip import ClipFrame, ClipHand, ClipPlaces
from openjack.layout.rect import Rect
from openjack.layout.seats import id_in_play
from openjack.model.hands import total
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import HandState, TableState
from openjack.scene import pictures
from openjack.scene.art import betting, captions, labels
from openjack.scene.art.printing import paint_printing, printing_for
from openjack.scene.placement import DEALER, Placement, centred_in, filling
from openjack.scene.placements import (
    badge_tone,
    dealers_cards,
    decks_in_play,
    halo,
    hands_cards,
)
from openjack.session.clip.storyboard import Beat
from openjack.session.clip.topics import NextCard, Question
from openjack.text import clip as words
from openjack.text.felt import printed_rules
from openjack.text.phrases import chips, signed
from openjack.text.results import Tone, tone_of
from openjack.text.table import dealer_label, hand_label, player_names


class Part(IntEnum):
    """The sorts of thing in a clip, from the lowest layer to the highest."""

    PRINTING = auto()
    FURNITURE = auto()
    NAME = auto()
    HALO = auto()
    CARD = auto()
    BADGE = auto()
    STAKE = auto()
    PAYOUT = auto()
    TITLE = auto()
    TOTAL = auto()
    CAPTION = auto()
    COUNTDOWN = auto()


# A card is numbered by its place in the draw, and a hand's things by its id.
Key = tuple[Part, int]
_Placements = Iterator[tuple[Key, Placement]]


class Run(NamedTuple):
    """A round's place in a clip: its `number` from 1, and the `net` of the rounds before it."""

    number: int = 1
    rounds: int = 1
    net: Fraction = Fraction(0)


def beat_placements(
    beat: Beat, frame: ClipFrame, where: ClipPlaces, title: str, run: Run
) -> dict[Key, Placement]:
    state = beat.state
    placements = dict(_furniture(state, where))
    placements.update(_dealer(state, where.dealer))
    has_turn = state.deciding and len(state.all_hands) > 1 and not isinstance(beat.topic, NextCard)
    for hand in state.all_hands:
        is_marked = has_turn and hand.id == id_in_play(state)
        placements.update(_hand(state, hand, where.hands[hand.id], is_marked))
    placements.update(_caption(beat, where.caption))
    if frame.title:
        placements[Part.TITLE, 0] = filling(frame.title, captions.paint_title, title)
    if frame.total:
        placements[Part.TOTAL, 0] = total_placement(frame.total, run, state.net or Fraction(0))
    return placements


def total_placement(place: Rect, run: Run, net: Fraction) -> Placement:
    """The running total, with this much from the round that is showing."""
    so_far = run.net + net
    shown = words.round_of(run.number, run.rounds), words.running_total(so_far), tone_of(so_far)
    return filling(place, captions.paint_total, *shown)


def _furniture(state: TableState, where: ClipPlaces) -> _Placements:
    if has_shuffling_machine(state.rules):
        shoe = pictures.shuffler_picture(where.shoe.width)
    else:
        shoe = pictures.shoe_picture(where.shoe.width, state.cards_left / state.shoe_size)
        tray = pictures.tray_picture(where.tray, decks_in_play(state), state.discards)
        yield (Part.FURNITURE, 0), centred_in(where.tray, tray)
    yield (Part.FURNITURE, 1), centred_in(where.shoe, shoe)


def _dealer(state: TableState, places: ClipHand) -> _Placements:
    for serial, card in dealers_cards(state, places.fan):
        yield (Part.CARD, serial), card
    if state.dealer:
        tone = Tone.BAD if total(state.dealer).points > 21 else Tone.PLAIN
        badge = filling(places.badge, labels.paint_solid_badge, dealer_label(state), tone)
        yield (Part.BADGE, DEALER), badge


def _hand(state: TableState, hand: HandState, places: ClipHand, is_marked: bool) -> _Placements:
    is_own = state.is_own(hand.id)
    if places.name:
        names, has_turn = player_names(hand.spot), hand.id == state.others_turn
        yield (Part.NAME, hand.id), filling(places.name, labels.paint_name, names, has_turn)
    yield from _chips(hand, places)
    if not hand.cards:
        return
    for serial, card in hands_cards(hand, places.fan):
        yield (Part.CARD, serial), card
    tone, label = badge_tone(state, hand), hand_label(hand, is_own=is_own)
    yield (Part.BADGE, hand.id), filling(places.badge, labels.paint_solid_badge, label, tone)
    if is_marked or (tone is Tone.GOOD and state.net is not None):
        yield (Part.HALO, hand.id), halo(places.fan, is_marked)


def _chips(hand: HandState, places: ClipHand) -> _Placements:
    staked, won = hand.wager + min(hand.net, Fraction(0)), hand.net
    for part, place, amount, tag, tone in (
        (Part.STAKE, places.stake, staked, chips(staked), Tone.PLAIN),
        (Part.PAYOUT, places.payout, won, signed(won), Tone.GOOD),
    ):
        if place and amount > 0:
            stack = (amount,), (tag,), tone, round(0.74 * place.width)
            yield (part, hand.id), filling(place, betting.paint_stakes, *stack)


def _caption(beat: Beat, place: Rect) -> _Placements:
    if caption := words.caption(beat.topic, beat.state):
        yield (Part.CAPTION, 0), filling(place, captions.paint_caption, caption)
    else:
        size = place.width, min(0.8 * place.height, place.width / 4.6)
        printing = printing_for(printed_rules(beat.state.rules), 0, *size)
        picture = pictures.Picture(paint_printing, (printing, *size), *size)
        yield (Part.PRINTING, 0), centred_in(place, picture)
    if isinstance(beat.topic, Question):
        ring = captions.countdown_place(place.width, place.height).translated(*place.centre)
        where = Rect(ring.x(), ring.y(), ring.width(), ring.height())
        yield (Part.COUNTDOWN, 0), centred_in(where, countdown(beat.topic.seconds_left, where))


def countdown(seconds: float, place: Rect) -> pictures.Picture:
    return pictures.Picture(captions.paint_countdown, (seconds, place.width), *place[2:])
