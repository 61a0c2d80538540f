"""A stored round as the steps of a clip: what each shows, what it tells, and how long it takes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from openjack.model import Action, events
from openjack.model.events import Event
from openjack.model.hands import Outcome, total
from openjack.model.record import Record, Replay
from openjack.model.table_state import HandState, Step, TableState, steps_of
from openjack.session.video import MOST_ROUNDS, VideoOptions

if TYPE_CHECKING:
    from openjack.coach.advice import Advice

QUIZ_SECONDS = 3
_SLOW_MS, _CALLOUT_MS, _VERDICT_MS, _ANSWER_MS = 1600, 750, 600, 2700
# A clip opens this far into a card's motion, when it is in the air and still face down.
_OPENS_AT, _OPENS_SLOW_AT = 0.3, 0.45
# These need nothing from the dealer, so the player's own card decides them.
_OWN_DOING = {Outcome.BLACKJACK, Outcome.BUST, Outcome.CHARLIE}
_GIVEN_UP = {Outcome.SURRENDER, Outcome.EVEN_MONEY}
_RESULT_MS, _MS_A_BET, _MOST_BETS = 1500, 450, 4


class Callout(NamedTuple):
    """A decision as it was made. With `advice`, the chart's verdict on it is shown."""

    action: Action
    is_even_money: bool
    advice: "Advice | None"


class Question(NamedTuple):
    """A second of a quiz."""

    seconds_left: int


class Answer(NamedTuple):
    """The end of a quiz: what each choice is worth."""

    advice: "Advice"


class DealersTurn(NamedTuple):
    """The players have finished, and the dealer's hand is played."""


class NextCard(NamedTuple):
    """A hand of the player's is about to get its second card."""

    hand: int


# What a clip's caption is about. An event speaks for itself.
Topic = Callout | Question | Answer | DealersTurn | NextCard | Event | None


class Beat(NamedTuple):
    """One step of a clip. Things move for `move_ms`, and only then do `state` and `topic` land."""

    state: TableState
    topic: Topic
    move_ms: float
    hold_ms: float
    event: Event | None = None
    is_slow: bool = False


class Storyboard:
    """The beats of one round, with the time at which each `starts`, from an empty table.

    `advice` is `advice_on(record)`, which a quiz and verdicts need. The first round of a clip
    opens late in the deal, and any but the last ends by clearing the table.
    """

    def __init__(
        self,
        record: Record,
        options: VideoOptions,
        advice: Sequence["Advice"] = (),
        *,
        is_first: bool = True,
        is_last: bool = True,
    ) -> None:
        replay = Replay(record)
        self._options, self._advice = options, advice
        self._moves = list(_moves_of(replay))
        self._deciding = _deciding_step([step for _, steps in self._moves for step in steps])
        self.beats = [Beat(replay.opening, None, 0, 0)]
        for place, (action, steps) in enumerate(self._moves):
            if place:
                self._decide(action, place - 1)
            for step in steps:
                self._play(step, action)
        self.net = self.beats[-1].state.net or Fraction(0)
        if not is_last:
            cleared = events.TableCleared()
            self.beats.append(Beat(self.beats[-1].state.after(cleared), None, 450, 50, cleared))
        lengths = [beat.move_ms + beat.hold_ms for beat in self.beats]
        opening = self._opening_ms(lengths) if is_first else 0.0
        *self.starts, self.ms = accumulate(lengths, initial=-opening)

    def beat_at(self, ms: float) -> tuple[int, float]:
        """The place of the beat that is showing, and how long it has been."""
        place = bisect_right(self.starts, ms) - 1
        return place, ms - self.starts[place]

    def landed_at(self, ms: float) -> Beat:
        """The last beat that has landed by then."""
        place, since = self.beat_at(ms)
        return self.beats[place - (since < self.beats[place].move_ms)]

    def _pause(self, topic: Topic, hold: float) -> None:
        self.beats.append(Beat(self.beats[-1].state, topic, 0, hold))

    def _decide(self, action: Action, place: int) -> None:
        advice = self._advice[place] if self._advice else None
        if advice and self._options.quiz and advice is closest_decision(self._advice):
            for left in range(QUIZ_SECONDS, 0, -1):
                self._pause(Question(left), 1000)
            self._pause(Answer(advice), _ANSWER_MS)
        verdict = advice if self._options.verdicts else None
        callout = Callout(action, self.beats[-1].state.even_money, verdict)
        self._pause(callout, _CALLOUT_MS + _VERDICT_MS * self._options.verdicts)

    def _play(self, step: Step, action: Action) -> None:
        (event, state), before = step, self.beats[-1].state
        is_slow = step is self._deciding or _could_bust_last_hand(event, before, action)
        is_told = isinstance(self.beats[-1].topic, DealersTurn)
        if _is_dealers_draw(step) and _awaits_dealer(before) and not is_told:
            self._pause(DealersTurn(), 250)
        elif _is_own_card(step) and (hand := _hand_to_introduce(step, before, is_slow)):
            self._pause(NextCard(hand.id), 150)
        move, hold = _times(step, before, action)
        if is_slow:
            move, hold = _SLOW_MS, 650
        elif step is self._last_of_deal:
            move = 480
        elif isinstance(event, events.ComputersTurn) and before.others_turn is None:
            hold = 550  # For their caption to be read.
        topic = event if _is_news(step) else self.beats[-1].topic
        self.beats.append(Beat(state, topic, move, hold, event, is_slow))

    @property
    def _last_of_deal(self) -> Step:
        """The last card that is dealt before anyone has a turn."""
        steps = self._moves[0][1]
        cards = [step for step in steps if isinstance(step.event, events.CardDealt)]
        state = steps[0].state
        return cards[2 * len(state.all_hands) + (state.rules.hole_card == "peek")]

    def _opening_ms(self, lengths: list[float]) -> float:
        last = self._last_of_deal.event
        place, beat = next(
            (place, beat)
            for place, beat in enumerate(self.beats)
            if beat.is_slow or beat.event is last
        )
        return sum(lengths[:place]) + beat.move_ms * (_OPENS_SLOW_AT if beat.is_slow else _OPENS_AT)


def length_ms(records: Sequence[Record], options: VideoOptions) -> float:
    """How long a clip of these rounds plays for. It needs no solver."""
    ms = 0.0
    for place, record in enumerate(records):
        plain, has_choice = _plain_length(record, place == 0, place == len(records) - 1)
        ms += plain + _VERDICT_MS * len(record.actions) * options.verdicts
        ms += (1000 * QUIZ_SECONDS + _ANSWER_MS) * (has_choice and options.quiz)
    return ms


@lru_cache(2 * MOST_ROUNDS)
def _plain_length(record: Record, is_first: bool, is_last: bool) -> tuple[float, bool]:
    """With no quiz and no verdicts, and whether it has a choice to ask about."""
    board = Storyboard(record, VideoOptions(), is_first=is_first, is_last=is_last)
    return board.ms, any(beat.state.deciding and beat.state.legal[1:] for beat in board.beats)


def advice_on(record: Record) -> tuple["Advice", ...]:
    """What the chart says of each of the player's decisions. It runs the solver."""
    from openjack.coach.advice import advise

    return tuple(advise(steps[-1].state) for _, steps in list(_moves_of(Replay(record)))[:-1])


def closest_decision(decisions: Sequence["Advice"]) -> "Advice | None":
    """The one whose best two choices differ least in value, if any has two."""

    def gap(advice: "Advice") -> float:
        best, second, *_ = sorted(advice.full_shoe.values(), reverse=True)
        return best - second

    return min((each for each in decisions if len(each.full_shoe) > 1), key=gap, default=None)


def bets_won(state: TableState) -> float:
    """A round's result in its opening bets: negative for a loss."""
    return float((state.net or 0) / sum(state.stakes.bets))


def _moves_of(replay: Replay) -> Iterator[tuple[Action, tuple[Step, ...]]]:
    state = replay.opening
    for action, happened in replay.moves:
        steps = steps_of(happened, state)
        state = steps[-1].state if steps else state
        yield action, steps


def _deciding_step(steps: list[Step]) -> Step | None:
    """The last card that the player's result hangs on. One who gives up has none."""
    outcomes = {hand.outcome for hand in steps[-1].state.hands} - _GIVEN_UP
    deciders = _is_own_card if outcomes <= _OWN_DOING else _is_dealers_draw
    return next(filter(deciders, reversed(steps)), None) if outcomes else None


def _could_bust_last_hand(event: Event, before: TableState, action: Action) -> bool:
    """Such a card is slow whatever it is. Otherwise its slowness would give the bust away."""
    if not (isinstance(event, events.CardDealt) and action in (Action.HIT, Action.DOUBLE)):
        return False
    live = [hand for hand in before.hands if not hand.outcome]
    if [hand.id for hand in live] != [event.hand] or len(live[0].cards) < 2:
        return False
    points, is_soft = total(live[0].cards)
    return points > 11 and not is_soft


def _hand_to_introduce(step: Step, before: TableState, is_slow: bool) -> HandState | None:
    """One that a split left waiting, or that is about to be decided by its second card."""
    assert isinstance(step.event, events.CardDealt) and step.event.hand is not None
    hand = before.hand(step.event.hand)
    has_waited = hand.is_split and hand.id != before.hand_in_play.id
    return hand if len(hand.cards) == 1 and (has_waited or is_slow) else None


def _is_own_card(step: Step) -> bool:
    event = step.event
    return isinstance(event, events.CardDealt) and event.hand is not None and _is_own(step)


def _is_own(step: Step) -> bool:
    """Whether it is anything but a computer player's."""
    hand = getattr(step.event, "hand", None)
    return hand is None or step.state.is_own(hand)


def _is_dealers_draw(step: Step) -> bool:
    """Whether it shows a card of the dealer's, after the upcard."""
    match step.event:
        case events.HoleTurned():
            return True
        case events.CardDealt(None, card):
            return card is not None and len(step.state.dealer) > 1
    return False


def _awaits_dealer(state: TableState) -> bool:
    return any(not (hand.outcome or hand.is_blackjack) for hand in state.hands)


def _is_news(step: Step) -> bool:
    """Whether the event gets a caption of its own."""
    match step.event:
        case events.CardDealt(int(hand)):
            return _is_own(step) and total(step.state.hand(hand).cards).points > 21
        case events.SideBetSettled(_, line):
            return line is not None
        case events.HandSettled(_, outcome):
            return outcome in _OWN_DOING and _is_own(step)
        case events.ComputersTurn():
            return _awaits_dealer(step.state)
    told = events.DecisionDue, events.DealerPeeked, events.InsuranceSettled, events.RoundEnded
    return isinstance(step.event, told)


def _times(step: Step, before: TableState, action: Action) -> tuple[float, float]:
    """How long an event moves, and how long it is then held."""
    event, state = step
    if not _is_own(step):
        is_moving = isinstance(event, events.CardDealt | events.HandSplit)
        return (170, 30) if is_moving else (0, 120 * isinstance(event, events.ComputersTurn))
    match event:
        case events.CardDealt() | events.HoleTurned() if _is_dealers_draw(step):
            return (380, 450) if _awaits_dealer(before) else (240, 60)
        case events.CardDealt():
            return (260, 30) if action is Action.DEAL else (360, 350)
        case events.HandSplit():
            return 400, 250
        case events.DecisionDue():
            return 0, 900 if action is Action.DEAL else 650
        case events.DealerPeeked():
            return 0, 750
        case events.RoundStarted() | events.HandDoubled():
            return 0, 300
        case events.HandSettled():
            return 0, 700 if _is_news(step) and _awaits_dealer(state) else 400
        case events.SideBetSettled() | events.InsuranceSettled() if _is_news(step):
            return 0, 1300
        case events.RoundEnded():
            return 0, _RESULT_MS + _MS_A_BET * min(abs(bets_won(state)), _MOST_BETS)
    return 0, 0
