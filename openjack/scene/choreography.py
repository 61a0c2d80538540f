"""The motion of each event: before it lands, as it lands, and after."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction

from PySide6.QtCore import QPointF

from openjack.layout.frame import CARD_HEIGHT
from openjack.model import events
from openjack.model.events import Event
from openjack.model.hands import total
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import Phase, TableState
from openjack.scene import effects
from openjack.scene.art import cut_card, shoe, tray
from openjack.scene.chip_placements import side_bet_number, stakes_in
from openjack.scene.motion import Ease, Script, Tween
from openjack.scene.pictures import card_picture
from openjack.scene.placement import Kind, Placement
from openjack.scene.placements import decks_in_play, hole_card
from openjack.scene.shuffle import shuffle_after_round, shuffle_at_the_deal
from openjack.scene.sprite import Sprite
from openjack.scene.table_view import Change, TableView
from openjack.session.settings import Pace
from openjack.text.results import weight_of

_CHIPS = (Kind.STAKE, Kind.INSURANCE, Kind.PAYOUT)
# The time of whatever a computer player does, as a share of the player's.
_BRISK = 0.5
_SPARKS = (14, 36, 72)
# Long enough to take in the loss, at any pace that moves.
_BROKE_MS = 1500


class Choreography:
    """The motion of one event, which takes the table from `before` to `after`.

    Times are in `beat`s: a card's flight, but not so slow at Relaxed pace.
    """

    def __init__(
        self,
        table: TableView,
        pace: Pace,
        event: Event,
        before: TableState,
        after: TableState,
        start: Callable[[Script], None],
    ) -> None:
        self._table, (self._where, self._placements) = table, table.plan(after)
        self._felt = self._where.felt
        self._before, self._after = before, after
        self._start = start
        self._house, self._player = QPointF(*self._felt.house), QPointF(*self._felt.player)
        hand = getattr(event, "hand", None)
        self._is_theirs = hand is not None and not after.is_own(hand)
        self._flight = pace.card_ms * (_BRISK if self._is_theirs else 1)
        self._beat = min(self._flight, 450)

    def lead_in(self, event: Event, following: Event | None) -> Script:
        beat = self._beat
        if not beat:
            return
        match event:
            case events.Shuffled() if self._is_shuffle_after_round(event):
                yield min(2 * beat, 700)
            case events.BankrollReset() if self._before.net:
                yield _BROKE_MS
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
            case events.HandDoubled(hand_id) if not self._is_theirs:
                yield from self._add_to_stake(hand_id)
            case events.DealerPeeked() if not isinstance(following, events.HoleTurned):
                hole = self._table.sprites[hole_card(self._after)]
                for turn in (0.8, 1.0):
                    yield [Tween(hole, "turn", turn, 0.48 * beat, ease=Ease.InOutSine)]
            case events.HoleTurned():
                key = hole_card(self._after)
                hole = self._table.sprites[key]
                hole.set_pixmap(self._table.pixmap(self._placements[key].picture))
                self._give_back(hole)
                yield [Tween(hole, "turn", 1.0, beat, start=0.0, ease=Ease.InOutSine)]

    def land(self, event: Event) -> None:
        if self._beat and self._is_shuffle_after_round(event):
            # It is heard from now on, but the new shoe shows only once the cards are in it.
            return
        if isinstance(event, events.ShoeChanged):
            self._show_at_once()
            return
        change = self._table.show_state(self._after, hastily=bool(self._beat))
        settling = isinstance(
            event, events.HandSettled | events.InsuranceSettled | events.SideBetSettled
        )
        self._sweep_in_turn(change)
        self._start(self._animate_change(change, self._house if settling else self._player))
        if not self._beat:
            return
        match event:
            case events.BetChanged(stakes, forced=False, spot=spot) if stakes.bets:
                self._start(effects.drop_in(self._table.sprites[Kind.STAKE, spot]))
            case events.HandSettled(hand_id, _, net) if net < 0 and not self._is_theirs:
                self._take_from_circle(self._after.hand(hand_id).spot, -net, change)
            case events.SideBetSettled(bet, _, net):
                number = side_bet_number(bet.spot, bet.name)
                self._start(effects.drop_in(self._table.sprites[Kind.SIDE_BET, number]))
            case events.RoundEnded(net) if net > 0:
                self._start(effects.sparks(self._table, _SPARKS[weight_of(self._after)]))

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
                if total(after.hand(hand_id).cards).points > 21:
                    yield 1.3 * beat
            case events.ComputersTurn():
                yield 1.2 * beat
            case events.SideBetSettled(_, line):
                yield (2.4 if line else 0.35) * beat
            case events.InsuranceSettled():
                yield 1.6 * beat
            case events.HandSettled():
                yield self._pause_after_settling() * beat

    def _is_shuffle_after_round(self, event: Event) -> bool:
        """Whether it is one to show: a machine's goes on unseen."""
        is_due = isinstance(event, events.Shuffled) and self._after.phase is Phase.BETTING
        return is_due and not has_shuffling_machine(self._after.rules)

    def _pause_after_settling(self) -> float:
        after = self._after
        if after.hole_down or len(after.dealer) < 2:
            is_over = all(hand.outcome for hand in (*after.hands, *after.others))
            return 1.3 if after.hole_down or not is_over else 0
        if self._is_theirs:
            return 0.4
        if all(hand.outcome for hand in after.hands):
            return 0
        return 1.3 if len(after.hands) <= 2 else 0.8

    def _take_from_circle(self, spot: int, amount: Fraction, change: Change) -> None:
        """Sweeps part of what is in a circle. If it was all, that is on its way already."""
        if not any(sprite.kind is Kind.STAKE for sprite in change.left):
            lost = stakes_in(self._where.spots[spot], (amount,), tagged=False)
            chips = self._table.add_extra((Kind.PAYOUT, spot), lost)
            self._start(self._animate_change(Change([], [], [chips]), self._house))

    def _show_at_once(self) -> None:
        for sprite in self._table.show_state(self._after).left:
            self._table.drop(sprite)

    def _glide(self, ms: float) -> Iterator[Tween]:
        """Takes everything to its next place. Labels keep their words until the landing."""
        table = self._table
        for key, placement in self._placements.items():
            sprite, end = table.sprites.get(key), table.resting_place(placement)
            if sprite is None and key[0] is Kind.CARD:
                yield from self._leave_shoe(table.add(key, placement), ms)
            elif sprite is None and key[0] in (Kind.STAKE, Kind.INSURANCE):
                chips = table.add(key, placement)
                yield from self._slide_in(chips, self._source_of(chips, self._player), ms)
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

    def _add_to_stake(self, hand_id: int) -> Script:
        hand = self._before.hand(hand_id)
        added = stakes_in(self._where.spots[hand.spot], (hand.wager,), tagged=False)
        chips = self._table.add_extra((Kind.PAYOUT, hand.spot), added)
        yield self._slide_in(chips, self._source_of(chips, self._player), 1.2 * self._beat)
        self._table.drop(chips)

    def _slide_in(
        self, chips: Sprite, source: QPointF, ms: float, delay: float = 0
    ) -> Iterator[Tween]:
        yield Tween(chips, "pos", chips.pos(), ms, start=source, delay=delay)
        yield Tween(chips, "opacity", 1.0, ms / 3, start=0.0, delay=delay)

    def _animate_change(self, change: Change, owner: QPointF) -> Script:
        """Brings in what is new and takes away what is gone. Chips come from or go to `owner`."""
        if self._beat:
            yield [
                *(tween for sprite in change.arrived for tween in self._arrive(sprite, owner)),
                *(tween for each in change.changed for tween in self._move(*each)),
                *(tween for sprite in change.left for tween in self._leave(sprite, owner)),
            ]
        for sprite in change.left:
            self._table.drop(sprite)

    def _sweep_in_turn(self, change: Change) -> None:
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
        yield from self._animate_change(Change([], [], [card]), self._house)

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
            # A lost stake is seen to go before the next takes its place.
            has_ended = self._before.net is None and self._after.net is not None
            delay = 1.2 * self._beat * (has_ended and sprite.kind is Kind.STAKE)
            yield from self._slide_in(sprite, self._source_of(sprite, owner), ms, delay)
            return
        if sprite.kind is Kind.CUT_CARD:
            width = cut_card.LENGTH * self._felt.cut_card.width / CARD_HEIGHT
            yield from self._leave_mouth(sprite, width, shoe.ANGLE + 90, 1.8 * self._beat)
            return
        yield Tween(sprite, "opacity", 1.0, 0.6 * self._beat, start=0.0)
        if sprite.kind is Kind.MESSAGE:
            yield Tween(sprite, "scale", 1.0, 1.4 * self._beat, start=0.7, ease=Ease.OutBack)

    def _source_of(self, chips: Sprite, owner: QPointF) -> QPointF:
        """The dealer's rack, or else the rail just under them."""
        return owner if owner == self._house else QPointF(chips.x(), owner.y())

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
            yield Tween(sprite, "pos", self._house, 2 * ms, ease=Ease.InOutCubic)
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
        yield Tween(sprite, "opacity", 0.0, 0.25 * ms, delay=0.75 * ms, ease=Ease.InQuad)


def _growth(sprite: Sprite, old: Placement, new: Placement) -> float:
    """How many times larger a card becomes. Anything else takes its new size at once."""
    return new.picture.arguments[1] / old.picture.arguments[1] if sprite.kind is Kind.CARD else 1
