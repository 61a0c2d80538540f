"""What lies on the felt at rest, worked out from what has landed and nothing else."""

from collections.abc import Iterator

from openjack.layout.arrangement import arrange
from openjack.layout.fan import Fan
from openjack.layout.felt import Felt
from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement, CompactRow, id_in_play
from openjack.model.cards import DECK, Card
from openjack.model.hands import total
from openjack.model.rules import has_shuffling_machine
from openjack.model.shoe import cards_behind_cut
from openjack.model.table_state import HandState, TableState
from openjack.scene import pictures
from openjack.scene.art import labels
from openjack.scene.art.banner import paint_large_message, paint_message
from openjack.scene.art.cut_card import paint_cut_card
from openjack.scene.art.printing import paint_printing, paint_side_rules, printing_for
from openjack.scene.art.rack import paint_rack
from openjack.scene.chip_placements import chip_placements
from openjack.scene.pictures import Picture, card_picture
from openjack.scene.placement import DEALER, Key, Kind, Placement, Placements, centred_in, filling
from openjack.text import felt as printed
from openjack.text import results
from openjack.text import table as words
from openjack.text.results import Message, Tone

_TILTS = (-0.9, 0.5, -0.3, 1.0, 0.2, -0.6, 0.7)
# In pixels: the least height at which the felt's printing can be read.
_LEAST_PRINTING = 30


def hole_card(state: TableState) -> Key:
    """The key of the dealer's second card, face up or down."""
    return Kind.CARD, state.dealer_serials[1]


def decks_in_play(state: TableState) -> int:
    """Of the shoe on the table, which outlasts a change of rules by a moment."""
    return state.shoe_size // len(DECK)


def placements_for(state: TableState, where: Arrangement) -> dict[Key, Placement]:
    placements = dict(_furniture(state, where.felt))
    placements.update(_dealer(state, where.felt))
    for hand in state.all_hands:
        placements.update(_hand(state, hand, where))
    for number, row in enumerate(where.rows):
        placements[Kind.ROW, number] = _row(state, row)
    for spot, place in where.groups.items():
        placements[Kind.GROUP, spot] = filling(place, labels.paint_group)
    if state.shows_chips:
        placements.update(chip_placements(state, where))
    banner = None
    if message := results.message(state):
        banner = where.for_words[0]
        placements[Kind.MESSAGE, 0] = _banner(state, where, message)
    placements.update(_printing(state, where, banner))
    return placements


def _banner(state: TableState, where: Arrangement, message: Message) -> Placement:
    frame, place = where.felt.frame, where.for_words[0]
    if frame.text_scale == 1:
        return filling(place, paint_message, message)
    usual = arrange(frame.usual, state).for_words[0]
    return filling(place, paint_large_message, message, (usual.width, usual.height))


def _printing(state: TableState, where: Arrangement, banner: Rect | None) -> Placements:
    """The rules along arcs, and any that are left over beside a lone hand."""
    place = where.printing
    if not place or place.height < _LEAST_PRINTING * min(1, where.felt.unit):
        return
    rules = printed.printed_rules(state.rules)
    frame = where.felt.frame
    scale = frame.text_scale * frame.unit if frame.text_scale > 1 else 1
    printing = printing_for(rules, where.lines_below_printing, place.width, place.height, scale)
    middle = Rect(place.centre.x, place.top, 1, place.height)
    if not (banner and banner.overlaps(middle)):
        # With a margin for any accents at the ends of the highest arc.
        size = place.width, place.height * (1 + 2 * max(0.12, printing.overhang))
        arguments = printing, place.width, place.height
        yield (Kind.PRINTING, 0), centred_in(place, Picture(paint_printing, arguments, *size))
    half = (len(printing.left_over) + 1) // 2
    halves = printing.left_over[:half], printing.left_over[half:]
    for number, (side, some) in enumerate(zip(where.side_rules, halves, strict=False)):
        if some and not (banner and banner.overlaps(side)):
            yield (
                (Kind.PRINTING, 1 + number),
                filling(side, paint_side_rules, some, where.felt.usual_card),
            )


def _furniture(state: TableState, felt: Felt) -> Placements:
    if state.shows_chips:
        yield (Kind.RACK, 0), filling(felt.rack, paint_rack)
    caption = printed.shoe_captions(state)
    yield (Kind.CAPTION, 0), filling(felt.cards_left, labels.paint_caption, caption)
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


def _card(card: Card | None, fan: Fan, place: int, tilt: int) -> Placement:
    angle = 0 if fan.tidy else _TILTS[tilt % len(_TILTS)]
    angle = 90 if fan.sideways and place == len(fan.cards) - 1 else angle
    return centred_in(fan.cards[place], card_picture(card, fan.width, angle, fan.index_size))


def dealers_cards(state: TableState, fan: Fan) -> Iterator[tuple[int, Placement]]:
    """Each with its place in the draw."""
    cards: list[Card | None] = [*state.dealer, *[None] * state.hole_down]
    for place, (card, serial) in enumerate(zip(cards, state.dealer_serials, strict=True)):
        # The hole card lies the same way before and after it turns, whatever it is.
        tilt = (place + 3 if place else 1) + DECK.index(card) if card and place != 1 else 3
        yield serial, _card(card, fan, place, tilt)


def hands_cards(hand: HandState, fan: Fan) -> Iterator[tuple[int, Placement]]:
    """Each with its place in the draw."""
    for place, (card, serial) in enumerate(zip(hand.cards, hand.serials, strict=True)):
        yield serial, _card(card, fan, place, serial + DECK.index(card))


def badge_tone(state: TableState, hand: HandState) -> Tone:
    if state.is_own(hand.id) and hand.outcome:
        return results.tone_of(hand.net)
    if state.is_own(hand.id) and total(hand.cards).points > 21:
        return Tone.BAD
    has_turn = hand.id in (id_in_play(state), state.others_turn) and not hand.outcome
    return Tone.ACTIVE if has_turn else Tone.PLAIN


def halo(fan: Fan, is_in_play: bool) -> Placement:
    bounds, margin = fan.bounds, 0.2 * fan.width
    size = round(bounds.width), round(bounds.height)
    arguments = *size, fan.width, is_in_play
    picture = Picture(labels.paint_halo, arguments, size[0] + margin, size[1] + margin)
    return centred_in(bounds, picture)


def _dealer(state: TableState, felt: Felt) -> Placements:
    if not (cards := len(state.dealer_serials)):
        return
    # The upcard waits where it will lie once the hole card is beside it.
    awaits_hole = state.rules.hole_card == "peek" and cards == 1
    fan = felt.dealer_fan(cards + awaits_hole)
    yield from (((Kind.CARD, serial), card) for serial, card in dealers_cards(state, fan))
    tone = Tone.BAD if total(state.dealer).points > 21 else Tone.PLAIN
    place = felt.dealer_badge(fan.bounds)
    yield from _badge(state, felt, DEALER, place, words.dealer_label(state), tone)


def _badge(
    state: TableState,
    felt: Felt,
    id: int,
    place: Rect,
    label: words.Label,
    tone: Tone,
    centred: bool = False,
) -> Placements:
    if not (shown := label if state.shows_totals else words.without_total(label)):
        return
    if felt.frame.text_scale == 1:
        yield (Kind.BADGE, id), filling(place, labels.paint_badge, shown, tone, centred)
    else:
        arguments = shown, tone, centred, felt.frame.label_zoom
        yield (Kind.BADGE, id), filling(place, labels.paint_large_badge, *arguments)


def _hand(state: TableState, hand: HandState, where: Arrangement) -> Placements:
    if not hand.cards:
        return
    (fan, badge, is_centred), is_own = where.hands[hand.id], state.is_own(hand.id)
    yield from (((Kind.CARD, serial), card) for serial, card in hands_cards(hand, fan))
    tone = badge_tone(state, hand)
    yield from _badge(
        state, where.felt, hand.id, badge, words.hand_label(hand, is_own=is_own), tone, is_centred
    )
    is_in_play = hand.id == id_in_play(state) and not hand.outcome
    is_marked = is_in_play and state.deciding and len(where.hands) > 1
    if is_marked or (tone is Tone.GOOD and state.net is not None and not where.rows):
        yield (Kind.HALO, hand.id), halo(fan, is_marked)


def _row(state: TableState, row: CompactRow) -> Placement:
    is_in_play = row.hand is not None and row.hand.id == id_in_play(state)
    has_cards = row.hand is not None and bool(row.hand.cards)
    caption = printed.row_caption(row.seat.is_own, row.seat.number, is_in_play=is_in_play)
    shown = caption if is_in_play or not has_cards else ""
    return filling(row.place, labels.paint_row, row.seat.is_own, row.seat.number, shown, is_in_play)
