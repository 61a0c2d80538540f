"""The counting course: its steps, and the questions that each one asks."""

import random
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import cycle, islice, pairwise
from typing import NamedTuple

from openjack.coach.counting import System, units_at
from openjack.coach.index_plays import IndexPlay
from openjack.model.cards import DECK, Card
from openjack.model.rules import USUAL_PENETRATION, Rules, shoe_size
from openjack.training.drill import SET
from openjack.training.exercise import Hands, Question
from openjack.training.questions import cards_of

_SHORT_SET = 10
# The cards after which the count of a deck is asked. Two stay back, or the last would be known.
_CHECKS = (0, 12, 24, 36, 50)
# The sizes of a table's hands, the dealer's first.
_TABLES = {12: ((3, 2, 3, 2, 2), (2, 3, 2, 2, 3), (4, 2, 2, 2, 2)), 14: ((3, 3, 2, 4, 2),)}


class Step(StrEnum):
    """A step of the course, in order, under the name by which its best result is stored."""

    VALUES = "values"
    SINGLES = "singles"
    PAIRS = "pairs"
    TABLES = "tables"
    TRAY = "tray"
    TRUE_COUNT = "true-count"
    INDEX_PLAYS = "index-plays"
    BETS = "bets"

    @property
    def counts_a_deck(self) -> bool:
        return self in (Step.SINGLES, Step.PAIRS, Step.TABLES)


class Course(NamedTuple):
    """The course for one player's table, system and ramp."""

    rules: Rules
    system: System
    units: Sequence[int]

    @property
    def steps(self) -> list[Step]:
        return [step for step in Step if self.system.is_balanced or step is not Step.TRUE_COUNT]

    @property
    def ramp(self) -> dict[int, int]:
        return self.system.ramp(self.rules.decks, self.units)

    def name_of(self, step: Step) -> str:
        """The name of its best result. Reading the tray is the same under every system."""
        return str(step) if step is Step.TRAY else f"{self.system.name} {step}"

    def questions(
        self, step: Step, source: random.Random, plays: Sequence[IndexPlay] = ()
    ) -> list[Question]:
        """A fresh exercise. `plays` are those to be learned, the most valuable first."""
        match step:
            case Step.VALUES:
                return list(self._values(source))
            case Step.TRAY | Step.TRUE_COUNT:
                trays = [Question(left, discards=cards) for left, cards in self._trays(source)]
                return self._decks_left(trays) if step is Step.TRAY else self._true(trays, source)
            case Step.INDEX_PLAYS:
                return list(self._flash_cards(plays, source))
            case Step.BETS:
                return list(self._bets(source))
        return list(self._deck(step, source))

    def _values(self, source: random.Random) -> Iterator[Question]:
        tags, ranks = tuple(sorted(set(self.system.tags))), DECK[:13]
        # Every rank comes, and then some come again.
        for card in source.sample([*ranks, *source.sample(ranks, SET - len(ranks))], SET):
            card = Card(card.rank, source.choice(DECK).suit)
            yield Question(self.system.count_of([card]), tags, hands=((card,),))

    def _deck(self, step: Step, source: random.Random) -> Iterator[Question]:
        deck, count = source.sample(DECK, len(DECK)), self.system.first_count(1)
        for start, end in pairwise(_CHECKS):
            cards = deck[start:end]
            flashes: tuple[Hands, ...]
            if step is Step.TABLES:
                flashes = (_grouped(cards, source.choice(_TABLES[len(cards)])),)
            else:
                size = 2 if step is Step.PAIRS else 1
                flashes = tuple((hand,) for hand in _grouped(cards, [size] * (len(cards) // size)))
            earlier, count = count, count + self.system.count_of(cards)
            yield Question(count, flashes=flashes, given=earlier, counted=tuple(cards))

    def _readings(self) -> tuple[float, ...]:
        """The numbers of decks that can be left, to the nearest mark on the tray."""
        decks, marks = self.rules.decks, marks_to_a_deck(self.rules.decks)
        most = int(marks * decks * max(self.rules.penetration or 0, USUAL_PENETRATION))
        return tuple(decks - mark / marks for mark in range(most, 0, -1))

    def _trays(self, source: random.Random) -> Iterator[tuple[float, int]]:
        """Decks left, and the discards that leave about that many."""
        readings = self._readings()
        slack = len(DECK) // marks_to_a_deck(self.rules.decks) // 6
        for left in islice(cycle(source.sample(readings, len(readings))), _SHORT_SET):
            exact = shoe_size(self.rules) - round(left * len(DECK))
            yield left, exact + source.randint(-slack, slack)

    def _decks_left(self, trays: list[Question]) -> list[Question]:
        return [tray._replace(choices=self._readings()) for tray in trays]

    def _true(self, trays: list[Question], source: random.Random) -> list[Question]:
        questions = []
        for tray in trays:
            left, level = float(tray.answer), self.system.like_hi_lo(1, self.rules.decks)
            running = round(left * level * source.uniform(-3, 7))
            true = self.system.converted(running, round(left * len(DECK)))
            questions.append(tray._replace(answer=true, given=running, decks_left=left))
        return questions

    def _flash_cards(self, plays: Sequence[IndexPlay], source: random.Random) -> Iterator[Question]:
        again = islice(cycle(source.sample(plays, len(plays))), max(0, SET - len(plays)))
        for play in (*plays, *again):
            count = play.index + source.choice((-2, -1, -1, 0, 0, 1))
            *hand, upcard = cards_of(play.situation, source)
            choices = tuple(sorted((play.above, play.below), reverse=True))
            hands = (upcard,), tuple(hand)
            yield Question(play.action_at(count), choices, hands=hands, given=count, play=play)

    def _bets(self, source: random.Random) -> Iterator[Question]:
        ramp = self.ramp
        counts, bets = range(min(ramp) - 1, max(ramp) + 3), tuple(sorted(set(ramp.values())))
        asked: list[int] = []
        # The same question twice running would look as if the answer had not been taken.
        while not asked or any(first == second for first, second in pairwise(asked)):
            asked = source.sample([*ramp, *source.choices(counts, k=SET - len(ramp))], SET)
        for count in asked:
            yield Question(units_at(ramp, count), bets, given=count)


def marks_to_a_deck(decks: int) -> int:
    """Into how many parts a deck is read, as the tray's scale divides it."""
    return 4 if decks <= 2 else 2


def _grouped(cards: Sequence[Card], sizes: Sequence[int]) -> Hands:
    rest = iter(cards)
    return tuple(tuple(islice(rest, size)) for size in sizes)
