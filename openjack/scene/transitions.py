"""How sprites get from one table to the next: gliding, arriving and leaving."""

import math
from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF

from openjack.layout.frame import CARD_HEIGHT
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import TableState
from openjack.scene.art import cut_card, shoe, tray
from openjack.scene.motion import Ease, Script, Tween
from openjack.scene.pictures import card_picture
from openjack.scene.placement import Kind, Placement
from openjack.scene.placements import decks_in_play
from openjack.scene.sprite import Sprite
from openjack.scene.table_view import Change, TableView

_CHIPS = (Kind.STAKE, Kind.INSURANCE, Kind.PAYOUT)


class Transition:
    """The sprites' way from `before` to `after`, at this `beat`, for an event that may be `theirs`.

    Chips come from and go to the `house` or the `player`.
    """

    def __init__(
        self,
        table: TableView,
        before: TableState,
        after: TableState,
        beat: float,
        start: Callable[[Script], None],
        *,
        theirs: bool,
    ) -> None:
        where, self._placements = table.plan(after)
        self._table, self._felt, self._before, self._after = table, where.felt, before, after
        self._beat, self._start, self._is_theirs = beat, start, theirs
        self.house, self.player = QPointF(*where.felt.house), QPointF(*where.felt.player)

    def glide(self, ms: float, *along: Tween) -> Script:
        """Takes everything to its next place. Labels keep their words until the landing."""
        yield [*self._glide(ms), *along]

    def join(self, chips: Placement, owner: QPointF, ms: float) -> Script:
        """Slides chips onto a stack, which is drawn with them in it."""
        sprite = self._table.add_extra((Kind.PAYOUT, 0), chips)
        yield self._slide_in(sprite, self._source_of(sprite, owner), ms)
        self._table.drop(sprite)

    def take(self, chips: Placement) -> Script:
        """Slides chips from a stack, which is drawn without them, to the house."""
        sprite = self._table.add_extra((Kind.PAYOUT, 0), chips)
        yield from self.animate(Change([], [], [sprite]), self.house)

    def peek(self, hole: Sprite, ms: float) -> Script:
        for turn in (0.8, 1.0):
            yield [Tween(hole, "turn", turn, ms / 2, ease=Ease.InOutSine)]

    def turn_over(self, hole: Sprite, face: Placement) -> Script:
        hole.set_pixmap(self._table.pixmap(face.picture))
        self._give_back(hole)
        yield [Tween(hole, "turn", 1.0, self._beat, start=0.0, ease=Ease.InOutSine)]

    def _glide(self, ms: float) -> Iterator[Tween]:
        table = self._table
        for key, placement in self._placements.items():
            sprite, end = table.sprites.get(key), table.resting_place(placement)
            if sprite is None and key[0] is Kind.CARD:
                yield from self._leave_shoe(table.add(key, placement), ms)
            elif sprite is None and key[0] in (Kind.STAKE, Kind.INSURANCE):
                chips = table.add(key, placement)
                yield from self._slide_in(chips, self._source_of(chips, self.player), ms)
            elif sprite and sprite.placement and sprite.placement.origin != placement.origin:
                yield Tween(sprite, "pos", end, ms, ease=Ease.InOutCubic)
                if (growth := _growth(sprite, sprite.placement, placement)) != 1:
                    yield Tween(sprite, "scale", growth, ms, ease=Ease.InOutCubic)
        for key, sprite in table.sprites.items():
            if key[0] is Kind.HALO and sprite.placement != self._placements.get(key):
                yield Tween(sprite, "opacity", 0.0, ms / 3)

    def _leave_shoe(self, card: Sprite, ms: float) -> Iterator[Tween]:
        assert card.placement
        face, width, tilt, _ = card.placement.picture.arguments
        yield from self._leave_mouth(card, width, shoe.ANGLE - round(tilt / 90) * 90, ms)
        if face is not None:
            self._give_back(card)
            yield Tween(card, "turn", 1.0, 0.6 * ms, start=0.0, ease=Ease.InOutSine, delay=0.3 * ms)

    def _leave_mouth(self, card: Sprite, width: float, angle: float, ms: float) -> Iterator[Tween]:
        place = self._felt.shoe
        mouth = QPointF(*place.at(*shoe.MOUTH))
        yield Tween(card, "pos", card.pos(), ms, start=mouth, ease=Ease.OutQuad)
        yield Tween(card, "scale", 1.0, ms, start=shoe.CARD * place.width / width)
        yield Tween(card, "rotation", 0.0, ms, start=angle, ease=Ease.InOutSine)

    def _give_back(self, card: Sprite) -> None:
        """One picture serves for every size, since a back is slow to draw and soon gone."""
        assert card.placement
        _, width, tilt, _ = card.placement.picture.arguments
        back = card_picture(None, self._felt.card, 90 if tilt == 90 else 0)
        card.set_back(self._table.pixmap(back), width / self._felt.card)

    def _slide_in(
        self, chips: Sprite, source: QPointF, ms: float, delay: float = 0
    ) -> Iterator[Tween]:
        yield Tween(chips, "pos", chips.pos(), ms, start=source, delay=delay)
        yield Tween(chips, "opacity", 1.0, ms / 3, start=0.0, delay=delay)

    def animate(self, change: Change, owner: QPointF) -> Script:
        """Brings in what is new and takes away what is gone. Chips come from or go to `owner`."""
        if self._beat:
            yield [
                *(tween for sprite in change.arrived for tween in self._arrive(sprite, owner)),
                *(tween for each in change.changed for tween in self._move(*each)),
                *(tween for sprite in change.left for tween in self._leave(sprite, owner)),
            ]
        for sprite in change.left:
            self._table.drop(sprite)

    def sweep_in_turn(self, change: Change) -> None:
        """Takes over the cards that leave, from right to left, so that few start in one frame."""
        cards = sorted((s for s in change.left if s.kind is Kind.CARD), key=Sprite.x, reverse=True)
        for place, card in enumerate(cards):
            change.left.remove(card)
            # Under the cards of the next round, which are dealt while these are on their way.
            card.setZValue(card.zValue() - 1000)
            self._start(self._sweep(card, min(0.04, 0.6 / len(cards)) * (place + 1) * self._beat))

    def _sweep(self, card: Sprite, delay: float) -> Script:
        if delay:
            yield delay
        yield from self.animate(Change([], [], [card]), self.house)

    def _move(self, sprite: Sprite, was: Placement, at: QPointF, scale: float) -> Iterator[Tween]:
        """Takes it on from where it had got to. That also ends any motion to its old place."""
        assert sprite.placement
        if sprite.kind is Kind.HALO:
            yield Tween(sprite, "opacity", 1.0, 0.6 * self._beat)
        if was.place != sprite.placement.place or at != sprite.pos():
            scale /= _growth(sprite, was, sprite.placement)
            ms = 0 if at == sprite.pos() and math.isclose(scale, 1) else self._beat
            yield Tween(sprite, "pos", sprite.pos(), ms, start=at)
            yield Tween(sprite, "scale", 1.0, ms, start=scale)

    def _arrive(self, sprite: Sprite, owner: QPointF) -> Iterator[Tween]:
        if sprite.kind in _CHIPS:
            ms = (2.2 if sprite.kind is Kind.PAYOUT else 1) * self._beat
            delay = self._delay_of(sprite)
            yield from self._slide_in(sprite, self._source_of(sprite, owner), ms, delay)
            return
        if sprite.kind is Kind.CUT_CARD:
            width = cut_card.LENGTH * self._felt.cut_card.width / CARD_HEIGHT
            yield from self._leave_mouth(sprite, width, shoe.ANGLE + 90, 1.8 * self._beat)
            return
        yield Tween(sprite, "opacity", 1.0, 0.6 * self._beat, start=0.0)
        if sprite.kind is Kind.MESSAGE:
            yield Tween(sprite, "scale", 1.0, 1.4 * self._beat, start=0.7, ease=Ease.OutBack)

    def _delay_of(self, arrived: Sprite) -> float:
        """A lost stake is seen to go before the next takes its place."""
        has_ended = self._before.net is None and self._after.net is not None
        return 1.2 * self._beat * (has_ended and arrived.kind is Kind.STAKE)

    def _source_of(self, chips: Sprite, owner: QPointF) -> QPointF:
        """The dealer's rack, or else the rail just under them."""
        return owner if owner == self.house else QPointF(chips.x(), owner.y())

    def _place_for_used_cards(self) -> tuple[QPointF, float, float]:
        """Where they go, and their width and angle there. Those of an old shoe join the new."""
        after, felt = self._after, self._felt
        if after.shoe_is_new or has_shuffling_machine(after.rules):
            return QPointF(*felt.shoe.at(*shoe.INTAKE)), shoe.CARD * felt.shoe.width, shoe.ANGLE
        top = felt.tray.at(*tray.pile_top(decks_in_play(after), after.discards))
        return QPointF(*top), tray.CARD * felt.tray.height, tray.ANGLE

    def _leave(self, sprite: Sprite, owner: QPointF) -> Iterator[Tween]:
        ms = 1.7 * self._beat
        if sprite.kind is Kind.THEIR_STAKE and self._is_theirs:
            yield Tween(sprite, "pos", self.house, 2 * ms, ease=Ease.InOutCubic)
            ms *= 2
        elif sprite.kind in _CHIPS:
            yield Tween(sprite, "pos", self._source_of(sprite, owner), ms, ease=Ease.InOutCubic)
        elif sprite.kind is Kind.CARD:
            assert sprite.placement
            pile, width, angle = self._place_for_used_cards()
            small = width / sprite.placement.picture.arguments[1]
            self._give_back(sprite)
            sprite.draw_roughly()
            yield Tween(sprite, "pos", pile, ms, ease=Ease.InOutCubic)
            yield Tween(sprite, "scale", small, ms, ease=Ease.InOutCubic)
            yield Tween(sprite, "rotation", angle, ms)
            yield Tween(sprite, "turn", 0.0, 0.6 * ms, ease=Ease.InOutSine)
        else:
            yield Tween(sprite, "opacity", 0.0, 0.5 * self._beat)
            return
        # Chips that go to the player are gone before they reach the buttons.
        fade = 0.6 if sprite.kind in _CHIPS and owner == self.player else 0.25
        yield Tween(sprite, "opacity", 0.0, fade * ms, delay=(1 - fade) * ms, ease=Ease.InQuad)


def _growth(sprite: Sprite, old: Placement, new: Placement) -> float:
    """How many times larger a card becomes. Anything else takes its new size at once."""
    return new.picture.arguments[1] / old.picture.arguments[1] if sprite.kind is Kind.CARD else 1
