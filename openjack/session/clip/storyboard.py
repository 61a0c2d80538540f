"""A stored round as the steps of a clip: what each shows, what it tells, and how long it takes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from openjack.model import Action, events
from openjack.model.events import Event
from openjack.model.record import Record, Replay
from openjack.model.table_state import Step, TableState, steps_of
from openjack.session.clip import pacing
from openjack.session.clip.topics import Answer, Callout, DealersTurn, NextCard, Question, Topic
from openjack.session.video import MOST_ROUNDS, VideoOptions

if TYPE_CHECKING:
    from openjack.coach.advice import Advice

_QUIZ_SECONDS = 3
_SLOW_MS, _CALLOUT_MS, _VERDICT_MS, _ANSWER_MS = 1600, 750, 600, 2700
# A clip opens this far into a card's motion, when it is in the air and still face down.
_OPENS_AT, _OPENS_SLOW_AT = 0.3, 0.45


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
        self._deciding = pacing.deciding_step([step for _, steps in self._moves for step in steps])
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
            for left in range(_QUIZ_SECONDS, 0, -1):
                self._pause(Question(left), 1000)
            self._pause(Answer(advice), _ANSWER_MS)
        verdict = advice if self._options.verdicts else None
        callout = Callout(action, self.beats[-1].state.even_money, verdict)
        self._pause(callout, _CALLOUT_MS + _VERDICT_MS * self._options.verdicts)

    def _play(self, step: Step, action: Action) -> None:
        (event, state), before = step, self.beats[-1].state
        is_slow = step is self._deciding or pacing.could_decide(step, before)
        is_told = isinstance(self.beats[-1].topic, DealersTurn)
        if pacing.is_dealers_draw(step) and pacing.awaits_dealer(before) and not is_told:
            self._pause(DealersTurn(), 250)
        elif hand := pacing.hand_to_introduce(step, before, is_slow):
            self._pause(NextCard(hand.id), 150)
        move, hold = pacing.times(step, before, action)
        if is_slow:
            move, hold = _SLOW_MS, 650
        elif step is self._last_of_deal:
            move = 480
        elif isinstance(event, events.ComputersTurn) and before.others_turn is None:
            hold = 550  # For their caption to be read.
        topic = event if pacing.is_news(step) else self.beats[-1].topic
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
        ms += (1000 * _QUIZ_SECONDS + _ANSWER_MS) * (has_choice and options.quiz)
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


def _moves_of(replay: Replay) -> Iterator[tuple[Action, tuple[Step, ...]]]:
    state = replay.opening
    for action, happened in replay.moves:
        steps = steps_of(happened, state)
        state = steps[-1].state
        yield action, steps
