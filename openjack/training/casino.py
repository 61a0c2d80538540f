"""Casino conditions: watching a shoe, to ask for its count and to grade its bets."""

import math
import random
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from openjack.coach.counting import System, units_at
from openjack.model import events
from openjack.model.cards import DECK, Card
from openjack.model.record import Record
from openjack.model.rules import has_shuffling_machine, legal_bet
from openjack.model.table_state import Phase, Step, TableState
from openjack.training.course import marks_to_a_deck
from openjack.training.exercise import Question, Reply

_ROUNDS_BETWEEN_QUESTIONS = (4, 8)
# A shuffling machine's shoe never ends.
_ROUNDS_WITH_A_MACHINE = 20


class GradedBet(NamedTuple):
    """A round's bet, beside the ramp's for the count that it was made at."""

    true_count: int
    bet: Fraction
    wanted: Fraction
    is_right: bool


class ShoeWatch:
    """One shoe from this table on: its `rounds` and `bets`, and the `counts` that were asked."""

    def __init__(self, system: System, state: TableState, source: random.Random) -> None:
        self.system, self._source = system, source
        self.rounds: list[Record] = []
        self.bets: list[GradedBet] = []
        self.counts: list[tuple[Question, Reply | None]] = []
        self.has_ended = self.is_shuffled = False
        # The count when it was last settled, and the cards shown since.
        self._known, self._shown = system.running_count(state.unseen), list[Card]()
        self._wait = source.randint(*_ROUNDS_BETWEEN_QUESTIONS)

    @property
    def running_count(self) -> float:
        """Of the cards shown. After a shuffle, it is the old shoe's until the next deal."""
        return self._known + self.system.count_of(self._shown)

    @property
    def question(self) -> Question | None:
        """The question that must be answered before the next deal, if one is due."""
        if self._shown and (self.has_ended or self._wait <= 0):
            return Question(
                self.running_count,
                given=self._known,
                counted=tuple(self._shown),
                is_of_old_shoe=self.is_shuffled,
            )
        return None

    @property
    def was_just_right(self) -> bool:
        """Whether the count has been given rightly, and no card shown since."""
        return not self._shown and any(asked.answer == reply for asked, reply in self.counts[-1:])

    def answer(self, reply: Reply | None) -> None:
        assert self.question
        self.counts.append((self.question, reply))
        self._known, self._shown = self.running_count, []
        self._wait = self._source.randint(*_ROUNDS_BETWEEN_QUESTIONS)

    def grade_bet(self, state: TableState, units: Sequence[int]) -> None:
        """Grades the bets about to be dealt to. A unit is the table's minimum, on each spot."""
        rules, bets = state.rules, state.stakes.bets
        ramp, share = self.system.ramp(rules.decks, units), state.bankroll / len(bets)
        counts = self._readable_counts(state)
        wanted = [
            legal_bet(rules, min(share, Fraction(units_at(ramp, count) * rules.min_bet)))
            for count in counts
        ]
        wrong = [bet for bet in bets if bet not in wanted]
        self.bets.append(GradedBet(counts[0], (wrong or bets)[0], wanted[0], not wrong))

    def follow(self, steps: Iterable[Step], record: Record | None) -> None:
        """Hears of a move's events, and of the round's record after them."""
        for event, state in steps:
            match event:
                case events.CardDealt(card=Card() as card) | events.HoleTurned(card):
                    self._shown.append(card)
                case events.RoundEnded() if record:
                    self.rounds.append(record)
                    self._wait -= 1
                case events.Shuffled() if state.phase is Phase.BETTING:
                    is_long = len(self.rounds) >= _ROUNDS_WITH_A_MACHINE
                    self.is_shuffled = True
                    self.has_ended = is_long or not has_shuffling_machine(state.rules)
                case events.Shuffled():
                    self._start_again(state)
                case events.RoundStarted() if self.is_shuffled:
                    self._start_again(state)

    def _start_again(self, state: TableState) -> None:
        """After a shuffle. Any cards on the table are out of the new shoe, and so are counted."""
        self._known, self.is_shuffled = self.system.first_count(state.rules.decks), False
        self._shown = state.cards_face_up

    def _readable_counts(self, state: TableState) -> list[int]:
        """The true count, and those that come of reading the tray to the mark on either side."""
        running, unseen = self.system.running_count(state.unseen), sum(state.unseen)
        mark = len(DECK) // marks_to_a_deck(state.rules.decks)
        read = unseen, max(1, unseen // mark) * mark, math.ceil(unseen / mark) * mark
        return [self.system.converted(running, cards) for cards in read]
