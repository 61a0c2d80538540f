"""A free game's figures from one bankroll to the next, and the personal bests among them."""

from collections.abc import Sequence
from typing import NamedTuple

from openjack.training.grades import Grade, Tally
from openjack.training.progress import Result

# Fewer decisions than this say too little to be anyone's best accuracy.
LEAST_DECISIONS = 30


class Stretch(NamedTuple):
    """The rounds of a game from its start, or from a refill. Amounts are hundredths of a chip."""

    game: int
    first: int
    last: int
    bankroll: int  # After the last round.
    peak: int
    streak: int = 0  # Right decisions running, at the end.
    longest_streak: int = 0
    rounds: int = 0
    decisions: int = 0
    correct: int = 0
    best_net: int = 0
    best_round: int = 0  # 0 if none was won.

    def after(self, sequence: int, net: int, grade: Grade) -> "Stretch":
        streak, longest, bankroll = self.streak, self.longest_streak, self.bankroll + net
        verdicts = () if grade.stacked else grade.verdicts
        for is_right in verdicts:
            streak = streak + 1 if is_right else 0
            longest = max(longest, streak)
        best = (net, sequence) if net > self.best_net else (self.best_net, self.best_round)
        place = self.game, self.first, sequence, bankroll, max(self.peak, bankroll)
        counts = self.rounds + 1, self.decisions + len(verdicts), self.correct + sum(verdicts)
        return Stretch(*place, streak, longest, *counts, *best)


class Bests(NamedTuple):
    """Personal bests. None depends on the size of a bet."""

    accuracy: Result | None = None
    streak: int = 0
    rounds: int = 0  # On one bankroll.

    def including(self, stretch: Stretch) -> "Bests":
        result = Result(stretch.correct, stretch.decisions)
        is_best = stretch.decisions >= LEAST_DECISIONS and result.beats(self.accuracy)
        counts = max(self.streak, stretch.longest_streak), max(self.rounds, stretch.rounds)
        return Bests(result if is_best else self.accuracy, *counts)


class GameSummary(NamedTuple):
    """A game or its last stretch, with the personal bests before it and including it."""

    stretch: Stretch
    tally: Tally
    earlier: Bests
    bests: Bests


def joined(stretches: Sequence[Stretch]) -> Stretch:
    """The stretches of one game, as one."""
    best = max(stretches, key=lambda each: each.best_net)
    return stretches[-1]._replace(
        first=stretches[0].first,
        peak=max(each.peak for each in stretches),
        longest_streak=max(each.longest_streak for each in stretches),
        rounds=sum(each.rounds for each in stretches),
        decisions=sum(each.decisions for each in stretches),
        correct=sum(each.correct for each in stretches),
        best_net=best.best_net,
        best_round=best.best_round,
    )
