"""The shuffle: two halves part, are riffled together, and enter the shoe."""

from PySide6.QtCore import QPointF

from openjack.layout.rect import Rect
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import TableState
from openjack.scene.art import shoe, tray
from openjack.scene.motion import Ease, Script, Tween
from openjack.scene.pictures import card_picture, shoe_picture, tray_picture
from openjack.scene.placement import Kind, centred_in
from openjack.scene.placements import decks_in_play
from openjack.scene.sprite import Sprite
from openjack.scene.still import FADE_MS
from openjack.scene.table_view import TableView

_RIFFLED_CARDS = 12
_PARTED_ANGLE = 14.0
# The room that the parted halves take, in widths of their cards.
_SPAN, _DEPTH = 2.8, 1.75


def shuffle_at_the_deal(table: TableView, state: TableState, ms: float) -> Script:
    """Shuffles where the dealer's cards go, for a game's first shoe or one that has run out."""
    felt, width = table.felt, 0.8 * table.felt.card
    if not has_shuffling_machine(state.rules):
        _show_shoe_empty(table)
    back = centred_in(felt.tray, card_picture(None, width))
    cards = [table.add_extra((Kind.EFFECT, place), back) for place in range(_RIFFLED_CARDS)]
    if table.theme.sight.reduced_motion:
        yield from _lie_parted(cards, felt.dealer, width, ms)
    else:
        grow = [Tween(card, "scale", 1.0, 0.18 * ms, start=0.5) for card in cards]
        yield grow + _part(cards, felt.dealer, width, 0.18 * ms)
        yield _riffle(cards, felt.dealer, width, 0.54 * ms)
        yield _enter_shoe(table, cards, width, 0.28 * ms)
    _tidy(table, cards)


def shuffle_after_round(table: TableView, state: TableState, ms: float) -> Script:
    """Shuffles the discards of `state` beside the shoe, passing under all that tells the result."""
    felt, decks = table.felt, decks_in_play(state)
    room = felt.riffle(felt.dealer_fan(max(1, len(state.dealer))).bounds)
    width = min(0.62 * felt.card, room.width / _SPAN, room.height / _DEPTH)
    _show_shoe_empty(table)
    table.sprites[Kind.TRAY, 0].set_pixmap(table.pixmap(tray_picture(felt.tray, decks, 0)))
    back = centred_in(room, card_picture(None, width))
    cards = [table.add_extra((Kind.RIFFLE, place), back) for place in range(_RIFFLED_CARDS)]
    caption, cut_card = table.sprites[Kind.CAPTION, 0], table.sprites.get((Kind.CUT_CARD, 0))
    if table.theme.sight.reduced_motion:
        for sprite in filter(None, [caption, cut_card]):
            sprite.setOpacity(0)
        yield from _lie_parted(cards, room, width, ms)
    else:
        yield from _shuffle_discards(table, state, cards, room, width, ms)
    caption.setOpacity(1)
    _tidy(table, cards)


def _shuffle_discards(
    table: TableView, state: TableState, cards: list[Sprite], room: Rect, width: float, ms: float
) -> Script:
    felt, decks = table.felt, decks_in_play(state)
    for place, card in enumerate(cards):
        card.setRotation(tray.ANGLE)
        if place % 4 == 3:
            card.setPos(*felt.shoe.at(*shoe.INTAKE))
        else:
            share = state.discards * place // _RIFFLED_CARDS
            card.setPos(*felt.tray.at(*tray.pile_top(decks, share)))
    caption, cut_card = table.sprites[Kind.CAPTION, 0], table.sprites.get((Kind.CUT_CARD, 0))
    small = tray.CARD * felt.tray.height / width
    gather = [Tween(card, "scale", 1.0, 0.3 * ms, start=small) for card in cards]
    gather += [Tween(caption, "opacity", 0.0, 0.15 * ms)]
    if cut_card:
        gather += [
            Tween(cut_card, "pos", QPointF(*room.centre), 0.3 * ms),
            Tween(cut_card, "rotation", 95.0, 0.3 * ms),
            Tween(cut_card, "scale", min(1.0, 1.5 * width / felt.cut_card.width), 0.3 * ms),
        ]
    yield gather + _part(cards, room, width, 0.22 * ms, stagger=0.08 * ms, ease=Ease.InOutSine)
    yield _riffle(cards, room, width, 0.47 * ms)
    if cut_card:
        # It is inside the pack by now.
        cut_card.setOpacity(0)
    yield _enter_shoe(table, cards, width, 0.23 * ms)


def _lie_parted(cards: list[Sprite], room: Rect, width: float, ms: float) -> Script:
    """The shuffle as a still picture of its two halves, for reduced motion."""
    for place, card in enumerate(cards):
        side = 1 if place % 2 else -1
        card.setPos(_in_pack(room, width, place, side))
        card.setRotation(side * _PARTED_ANGLE)
    fade = min(FADE_MS, ms / 4)
    yield [Tween(card, "opacity", 1.0, fade, start=0.0) for card in cards]
    yield ms - 2 * fade
    yield [Tween(card, "opacity", 0.0, fade) for card in cards]


def _show_shoe_empty(table: TableView) -> None:
    table.sprites[Kind.SHOE, 0].set_pixmap(table.pixmap(shoe_picture(table.felt.shoe.width, 0)))


def _in_pack(room: Rect, width: float, place: int, aside: float = 0) -> QPointF:
    return QPointF(*room.centre) + QPointF(0.72 * aside, 0.06 - 0.011 * place) * width


def _part(
    cards: list[Sprite],
    room: Rect,
    width: float,
    ms: float,
    stagger: float = 0,
    ease: Ease = Ease.OutCubic,
) -> list[Tween]:
    tweens = []
    for place, card in enumerate(cards):
        side, delay = 1 if place % 2 else -1, stagger * (1 - place / len(cards))
        tweens += [
            Tween(card, "pos", _in_pack(room, width, place, side), ms, delay=delay, ease=ease),
            Tween(card, "rotation", side * _PARTED_ANGLE, ms, delay=delay),
        ]
    return tweens


def _riffle(cards: list[Sprite], room: Rect, width: float, ms: float) -> list[Tween]:
    return [
        Tween(card, name, end, 0.3 * ms, delay=0.7 * ms * place / len(cards))
        for place, card in enumerate(cards)
        for name, end in (("pos", _in_pack(room, width, place)), ("rotation", 0.0))
    ]


def _enter_shoe(table: TableView, cards: list[Sprite], width: float, ms: float) -> list[Tween]:
    place = table.felt.shoe
    return [
        Tween(card, name, end, ms, ease=ease)
        for card in cards
        for name, end, ease in (
            ("pos", QPointF(*place.centre), Ease.InOutCubic),
            ("scale", shoe.CARD * place.width / width, Ease.InOutCubic),
            ("rotation", shoe.ANGLE, Ease.InOutCubic),
            ("opacity", 0.0, Ease.InExpo),
        )
    ]


def _tidy(table: TableView, cards: list[Sprite]) -> None:
    """Takes the cards away, and gives the shoe and the tray their own pictures back."""
    for card in cards:
        table.drop(card)
    for kind in (Kind.SHOE, Kind.TRAY):
        if (sprite := table.sprites.get((kind, 0))) and sprite.placement:
            sprite.set_pixmap(table.pixmap(sprite.placement.picture))
