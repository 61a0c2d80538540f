"""The motion of each event: before it lands, as it lands, and after."""

from collections.abc import Callable
from fractions import Fraction

from openjack.model import events
from openjack.model.events import Event
from openjack.model.hands import total
from openjack.model.rules import has_shuffling_machine
from openjack.model.table_state import Phase, TableState
from openjack.scene import effects
from openjack.scene.chip_placements import side_bet_number, stakes_in
from openjack.scene.motion import Script, Tween
from openjack.scene.placement import Kind
from openjack.scene.placements import hole_card
from openjack.scene.shuffle import shuffle_after_round, shuffle_at_the_deal
from openjack.scene.still import StillTransition
from openjack.scene.table_view import Change, TableView
from openjack.scene.transitions import Transition
from openjack.session.settings import Pace
from openjack.text.results import weight_of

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
        self._before, self._after = before, after
        self._start = start
        hand = getattr(event, "hand", None)
        self._is_theirs = hand is not None and not after.is_own(hand)
        self._flight = pace.card_ms * (_BRISK if self._is_theirs else 1)
        self._beat = min(self._flight, 450)
        self._is_still = table.theme.sight.reduced_motion
        transition = StillTransition if self._is_still else Transition
        self._sprites = transition(table, before, after, self._beat, start, theirs=self._is_theirs)

    def lead_in(self, event: Event, following: Event | None) -> Script:
        beat = self._beat
        if not beat:
            return
        match event:
            case events.Shuffled() if self._is_shuffle_after_round(event):
                yield min(2 * beat, 700)
            case events.RoundStarted() if self._before.others or self._before.spots_dealt > 1:
                yield 1  # Clearing a full table needs a frame to itself.
            case events.BankrollReset() if self._before.net:
                yield _BROKE_MS
            case events.CardDealt(hand, card):
                if hand is None and card and self._before.dealer:
                    yield 0.9 * beat
                yield from self._sprites.glide(self._flight)
            case events.HandSplit(hand_id):
                badges = list(filter(None, [self._table.sprites.get((Kind.BADGE, hand_id))]))
                if not self._is_theirs:
                    self._start(self._add_to_stake(hand_id))
                fading = (Tween(badge, "opacity", 0.0, 0.3 * beat) for badge in badges)
                yield from self._sprites.glide(1.3 * beat, *fading)
                for badge in badges:
                    badge.setOpacity(1)
            case events.InsuranceTaken():
                yield from self._sprites.glide(1.3 * beat)
            case events.HandDoubled(hand_id) if not self._is_theirs:
                yield from self._add_to_stake(hand_id)
            case events.DealerPeeked() if not isinstance(following, events.HoleTurned):
                hole = self._table.sprites[hole_card(self._after)]
                yield from self._sprites.peek(hole, 0.96 * beat)
            case events.HoleTurned():
                key = hole_card(self._after)
                yield from self._sprites.turn_over(self._table.sprites[key], self._placements[key])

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
        self._sprites.sweep_in_turn(change)
        self._start(
            self._sprites.animate(change, self._sprites.house if settling else self._sprites.player)
        )
        if not self._beat or self._is_still:
            return
        match event:
            case events.BetChanged(stakes, forced=False, spot=spot) if stakes.bets:
                self._start(effects.drop_in(self._table.sprites[Kind.STAKE, spot]))
            case events.HandSettled(hand_id, _, net) if net < 0 and not self._is_theirs:
                self._take_from_circle(self._after.hand(hand_id).spot, -net, change)
            case events.HandSettled(hand_id, _, net) if net > 0 and not self._is_theirs:
                self._add_to_payout(self._after.hand(hand_id).spot, net, change)
            case events.SideBetSettled(bet):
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
            is_over = all(hand.outcome for hand in after.all_hands)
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
            self._start(self._sprites.take(lost))

    def _add_to_payout(self, spot: int, amount: Fraction, change: Change) -> None:
        """Brings chips from the rack to winnings that are there already."""
        places = self._where.spots[spot]
        if places.payout and not any(sprite.kind is Kind.PAYOUT for sprite in change.arrived):
            won = stakes_in(places._replace(circle=places.payout), (amount,), tagged=False)
            self._start(self._sprites.join(won, self._sprites.house, 2.2 * self._beat))

    def _show_at_once(self) -> None:
        for sprite in self._table.show_state(self._after).left:
            self._table.drop(sprite)

    def _add_to_stake(self, hand_id: int) -> Script:
        hand = self._before.hand(hand_id)
        added = stakes_in(self._where.spots[hand.spot], (hand.wager,), tagged=False)
        yield from self._sprites.join(added, self._sprites.player, 1.2 * self._beat)
