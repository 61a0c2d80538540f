"""How well each cell of the chart is known, from the latest answers in drills and in play."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from openjack.coach.strategy import Situation

# How many right answers running make a cell mastered, and so how many are kept.
RUN = 3
_WEEK = 7 * 24 * 3600
_MOST_WEEKS = 4


class Answer(NamedTuple):
    """One decision, and its time in seconds since 1970."""

    time: int
    is_right: bool


Answers = Mapping[Situation, tuple[Answer, ...]]


class Level(Enum):
    """How well a cell is known."""

    UNSEEN = auto()
    WEAK = auto()  # The last answer was wrong.
    LEARNING = auto()
    MASTERED = auto()


_WEIGHTS = {Level.WEAK: 30, Level.UNSEEN: 4, Level.LEARNING: 4, Level.MASTERED: 1}


def latest(answers: Iterable[Answer]) -> tuple[Answer, ...]:
    """Those that count, oldest first."""
    return tuple(sorted(answers, key=lambda answer: answer.time)[-RUN:])


class Mastery:
    """The answers of several sources, taken together."""

    def __init__(self, *sources: Answers) -> None:
        self._sources = sources

    def level(self, *situations: Situation) -> Level:
        """Of one situation, or of several that share a cell."""
        if not (answers := self._answers(situations)):
            return Level.UNSEEN
        if not answers[-1].is_right:
            return Level.WEAK
        is_mastered = sum(answer.is_right for answer in answers) == RUN
        return Level.MASTERED if is_mastered else Level.LEARNING

    def mastered(self, situations: Iterable[Situation]) -> int:
        return sum(self.level(situation) is Level.MASTERED for situation in situations)

    def weight(self, situation: Situation, now: float) -> float:
        """How much more often than a cell just mastered a drill should ask it."""
        answers = self._answers([situation])
        weeks = (now - answers[-1].time) / _WEEK if answers else 0
        return _WEIGHTS[self.level(situation)] * (1 + min(max(weeks, 0), _MOST_WEEKS))

    def _answers(self, situations: Iterable[Situation]) -> tuple[Answer, ...]:
        every = (source.get(each, ()) for each in situations for source in self._sources)
        return latest(answer for answers in every for answer in answers)
