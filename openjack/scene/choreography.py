"""The motion of each event: before it lands, as it lands, and after."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF

from openjack.layout.frame import CARD_HEIGHT
from openjack.model import events
from openjack.model.events import Event
from openjack.model.hands import Outcome, total
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import Phase, TableState
from openjack.scene import effects
from openjack.scene.art import cut_card, shoe, tray
from openjack.scene.motion import Ease, Script, Tween
from openjack.scene.pictures import Picture, card_picture
from openjack.scene.placements import (
    Kind,
    decks_in_play,
    hole_card,
    placements_for,
    stack_placement,
)
from openjack.scene.shuffle import shuffle_after_round, shuffle_at_the_deal
from openjack.scene.sprite import Sprite
from openjack.scene.table_view import Change, TableView
from openjack.session.settings import Pace

_CHIPS = (Kind.STAKE, Kind.PAYOUT)


class Choreography:
    """The motion of one event, which takes the table from `before` to `after`.

    Times are in `beat`s: a card's flight, but not so slow at Relaxed pace.
    """

    def __init__(
        self,
        table: TableView,
        pace: Pace,
        before: TableState,
        after: TableState,
        start: Callable[[Script], None],
    ) -> None:
        self._table, self._felt = table, table.felt
        self._before, self._after = before, after
        self._start = start
        self._house, self._player = QPointF(*table.felt.house), QPointF(*table.felt.player)
        self._flight = pace.card_ms
        self._beat = min(pace.card_ms, 450)

    def lead_in(self, event: Event, following: Event | None) -> Script:
        beat = self._beat
        if not beat:
            return
        match event:
            case events.Shuffled() if self._is_shuffle_after_round(event):
                yield min(2 * beat, 700)
            case events.CardDealt(hand, card):
                if hand is None and card and self._before.dealer:
                    yield 0.9 * beat
                yield self._glide(self._flight)
            case events.HandSplit(hand_id):
                badge = self._table.sprites[Kind.BADGE, hand_id]
                yield [*self._glide(1.3 * beat), Tween(badge, "opacity", 0.0, 0.3 * beat)]
                badge.setOpacity(1)
            case events.InsuranceTaken():
                yield self._glide(1.3 * beat)
            case events.HandDoubled(hand_id):
                yield from self._add_to_stake(self._before.place_of(hand_id))
            case events.DealerPeeked() if not isinstance(following, events.HoleTurned):
                hole = self._table.sprites[hole_card(self._after)]
                for turn in (0.8, 1.0):
                    yield [Tween(hole, "turn", turn, 0.48 * beat, ease=Ease.InOutSine)]
            case events.HoleTurned():
                key = hole_card(self._after)
                hole = self._table.sprites[key]
                self._show_face(hole, placements_for(self._after, self._felt)[key].picture)
                yield [Tween(hole, "turn", 1.0, beat, start=0.0, ease=Ease.InOutSine)]

    def land(self, event: Event) -> None:
        if self._beat and self._is_shuffle_after_round(event):
            # It is heard from now on, but the new shoe shows only once the cards are in it.
            return
        if isinstance(event, events.ShoeChanged):
            self._show_at_once()
            return
        change = self._table.show_state(self._after)
        settling = isinstance(event, events.HandSettled | events.InsuranceSettled)
        self._start(self._animate_change(change, self._house if settling else self._player))
        if not self._beat:
            return
        match event:
            case events.BetChanged(forced=False):
                self._start(effects.drop_in(self._table.sprites[Kind.STAKE, 0]))
            case events.HandSettled() if self._loses_part(event):
                places = self._felt.hand_places(len(self._after.hands))
                lost = stack_placement(-event.net, places[self._after.place_of(event.hand)].stake)
                half = self._table.add_extra((Kind.PAYOUT, event.hand), lost)
                self._start(self._animate_change(Change([], [], [half]), self._house))
            case events.RoundEnded(net) if net > 0:
                blackjack = self._after.hands[0].outcome is Outcome.BLACKJACK
                self._start(effects.sparks(self._table, 40 if blackjack else 20))

    def follow_through(self, event: Event, following: Event | None) -> Script:
        after, beat = self._after, self._beat
        if not beat:
            return
        match event:
            case events.RoundStarted() if self._before.hands:
                yield 0.8 * beat
            case events.Shuffled() if self._is_shuffle_after_round(event):
                yield from shuffle_after_round(self._table, self._before, min(4.3 * beat, 1400))
                self._show_at_once()
            case events.Shuffled() if after.phase is not Phase.BETTING:
                yield from shuffle_at_the_deal(self._table, after, min(3.9 * beat, 1300))
            case events.CardDealt(int(hand_id)) if not isinstance(following, events.HandSettled):
                # A bust that waits for the dealer's second card has no settling to pause for.
                if total(after.hands[after.place_of(hand_id)].cards).points > 21:
                    yield 1.3 * beat
            case events.InsuranceSettled():
                yield 1.6 * beat
            case events.HandSettled() if after.hole_down or not all(h.outcome for h in after.hands):
                yield 1.3 * beat

    def _is_shuffle_after_round(self, event: Event) -> bool:
        """Whether it is one to show: a machine's goes on unseen."""
        is_due = isinstance(event, events.Shuffled) and self._after.phase is Phase.BETTING
        return is_due and not has_shuffling_machine(self._after.rules)

    def _loses_part(self, event: events.HandSettled) -> bool:
        return 0 < -event.net < self._after.hands[self._after.place_of(event.hand)].wager

    def _show_at_once(self) -> None:
        for sprite in self._table.show_state(self._after).left:
            self._table.drop(sprite)

    def _glide(self, ms: float) -> Iterator[Tween]:
        """Takes everything to its next place. Labels keep their words until the landing."""
        table = self._table
        for key, placement in placements_for(self._after, self._felt).items():
            sprite, end = table.sprites.get(key), table.resting_place(placement)
            if sprite is None and key[0] is Kind.CARD:
                yield from self._leave_shoe(table.add(key, placement), ms)
            elif sprite is None and key[0] is Kind.STAKE:
                yield from self._slide_in(table.add(key, placement), self._player, ms)
            elif sprite and sprite.placement and sprite.placement.origin != placement.origin:
                yield Tween(sprite, "pos", end, ms, ease=Ease.InOutCubic)
        for key, sprite in table.sprites.items():
            if key[0] is Kind.HALO:
                yield Tween(sprite, "opacity", 0.0, ms / 3)

    def _leave_shoe(self, card: Sprite, ms: float) -> Iterator[Tween]:
        assert card.placement
        yield from self._leave_mouth(card, self._felt.card, shoe.ANGLE, ms)
        if card.placement.picture.arguments[0] is not None:
            self._show_face(card, card.placement.picture)
            yield Tween(card, "turn", 1.0, 0.6 * ms, start=0.0, ease=Ease.InOutSine, delay=0.3 * ms)

    def _leave_mouth(self, card: Sprite, width: float, angle: float, ms: float) -> Iterator[Tween]:
        place = self._felt.shoe
        mouth = QPointF(*place.at(*shoe.MOUTH))
        yield Tween(card, "pos", card.pos(), ms, start=mouth, ease=Ease.OutQuad)
        yield Tween(card, "scale", 1.0, ms, start=shoe.CARD * place.width / width)
        yield Tween(card, "rotation", 0.0, ms, start=angle, ease=Ease.InOutSine)

    def _show_face(self, card: Sprite, face: Picture) -> None:
        back = card_picture(None, face.arguments[1])
        card.set_pixmaps(self._table.pixmap(face), self._table.pixmap(back))

    def _add_to_stake(self, place: int) -> Script:
        hand = self._before.hands[place]
        hand_places = self._felt.hand_places(len(self._before.hands))
        key = Kind.PAYOUT, hand.id
        chips = self._table.add_extra(key, stack_placement(hand.wager, hand_places[place].stake))
        yield self._slide_in(chips, self._player, 1.2 * self._beat)
        self._table.drop(chips)

    def _slide_in(self, chips: Sprite, source: QPointF, ms: float) -> Iterator[Tween]:
        yield Tween(chips, "pos", chips.pos(), ms, start=source)
        yield Tween(chips, "opacity", 1.0, ms / 3, start=0.0)

    def _animate_change(self, change: Change, owner: QPointF) -> Script:
        """Brings in what is new and takes away what is gone. Chips come from or go to `owner`."""
        if self._beat:
            beat = self._beat
            yield [
                *(tween for sprite in change.arrived for tween in self._arrive(sprite, owner)),
                *(
                    Tween(sprite, "pos", sprite.pos(), beat, start=was)
                    for sprite, was in change.moved
                ),
                *(tween for sprite in change.left for tween in self._leave(sprite, owner)),
            ]
        for sprite in change.left:
            self._table.drop(sprite)

    def _arrive(self, sprite: Sprite, owner: QPointF) -> Iterator[Tween]:
        if sprite.kind in _CHIPS:
            ms = (2.2 if sprite.kind is Kind.PAYOUT else 1) * self._beat
            yield from self._slide_in(sprite, owner, ms)
            return
        if sprite.kind is Kind.CUT_CARD:
            width = cut_card.LENGTH * self._felt.cut_card.width / CARD_HEIGHT
            yield from self._leave_mouth(sprite, width, shoe.ANGLE + 90, 1.8 * self._beat)
            return
        yield Tween(sprite, "opacity", 1.0, 0.6 * self._beat, start=0.0)
        if sprite.kind is Kind.MESSAGE:
            yield Tween(sprite, "scale", 1.0, 1.4 * self._beat, start=0.7, ease=Ease.OutBack)

    def _place_for_used_cards(self) -> tuple[QPointF, float, float]:
        """Where they go, and their width and angle there. Those of an old shoe join the new."""
        after, felt = self._after, self._felt
        if after.shoe_is_new or has_shuffling_machine(after.rules):
            return QPointF(*felt.shoe.at(*shoe.INTAKE)), shoe.CARD * felt.shoe.width, shoe.ANGLE
        top = felt.tray.at(*tray.pile_top(decks_in_play(after), after.discards))
        return QPointF(*top), tray.CARD * felt.tray.height, tray.ANGLE

    def _leave(self, sprite: Sprite, owner: QPointF) -> Iterator[Tween]:
        ms = 1.7 * self._beat
        if sprite.kind in _CHIPS:
            yield Tween(sprite, "pos", owner, ms, ease=Ease.InOutCubic)
        elif sprite.kind is Kind.CARD:
            assert sprite.placement
            pile, width, angle = self._place_for_used_cards()
            small = width / sprite.placement.place.width
            self._show_face(sprite, sprite.placement.picture)
            # Under the cards of the next round, which are dealt while these are on their way.
            sprite.setZValue(sprite.zValue() - 1000)
            yield Tween(sprite, "pos", pile, ms, ease=Ease.InOutCubic)
            yield Tween(sprite, "scale", small, ms, ease=Ease.InOutCubic)
            yield Tween(sprite, "rotation", angle, ms)
            yield Tween(sprite, "turn", 0.0, 0.6 * ms, ease=Ease.InOutSine)
        else:
            yield Tween(sprite, "opacity", 0.0, 0.5 * self._beat)
            return
        yield Tween(sprite, "opacity", 0.0, 0.25 * ms, delay=0.75 * ms, ease=Ease.InQuad)
