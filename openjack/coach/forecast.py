"""What a simulated win and swing mean for a bankroll. No NumPy.

A bankroll is taken to drift and spread as a Brownian motion does, until it reaches nothing.
"""

import math
from collections.abc import Callable, Mapping
from statistics import NormalDist
from typing import NamedTuple

from openjack.coach.count_sums import CountSums, at_stakes, run_of

_NORMAL = NormalDist()
# So many standard errors either way take in the truth 19 times in 20.
MARGIN = _NORMAL.inv_cdf(0.975)
# Further down than this the normal curve is too small for a float, and its limit is used.
_FAR_TAIL = -30
# How nearly a line of the fan is found: as a share of players, or of a standard deviation.
_CLOSE = 0.001


class Ranged(NamedTuple):
    """A figure, and the range that the truth is in 19 times in 20."""

    value: float
    low: float
    high: float


class Outlook(NamedTuple):
    """A round's results in chips, with their standard errors."""

    mean_bet: float
    win: float
    win_error: float
    swing: float  # One standard deviation.
    swing_error: float

    def less(self, cost: float, error: float) -> "Outlook":
        """With a cost, and its standard error, as shares of each bet."""
        win_error = math.hypot(self.win_error, error * self.mean_bet)
        return self._replace(win=self.win - cost * self.mean_bet, win_error=win_error)

    def ranged(self, figure: Callable[["Outlook"], float]) -> Ranged:
        """A figure that only rises or only falls with the win, or with the swing."""
        win, swing = MARGIN * self.win_error, MARGIN * self.swing_error
        ends = (
            self._replace(win=self.win + side * win, swing=self.swing - side * swing)
            for side in (-1, 1)
        )
        return Ranged(figure(self), *sorted(map(figure, ends)))

    @property
    def n0(self) -> float:
        """The rounds after which the expected win is one standard deviation of the result."""
        return (self.swing / self.win) ** 2 if self.win > 0 else math.inf

    @property
    def score(self) -> float:
        return 1e6 / self.n0

    def risk(self, bankroll: float) -> float:
        """The chance of ever losing it all."""
        return math.exp(-2 * max(self.win, 0) * bankroll / self.swing**2)

    def bankroll_for(self, risk: float) -> float:
        return -math.log(risk) * self.swing**2 / (2 * self.win) if self.win > 0 else math.inf

    def chance_of_at_most(self, chips: float, bankroll: float, rounds: float) -> float:
        """That after so many rounds the bankroll is no more than this, or has been lost."""
        drift, spread = self.win * rounds, self.swing * math.sqrt(rounds)
        # The second term is of the paths that would end higher, but touched 0 on the way.
        weight = -2 * self.win * bankroll / self.swing**2
        mirrored = (drift - chips - bankroll) / spread
        if mirrored > _FAR_TAIL:
            touched = math.exp(weight) * math.erfc(-mirrored / math.sqrt(2)) / 2
        else:
            touched = math.exp(weight - mirrored**2 / 2) / (-mirrored * math.sqrt(math.tau))
        return min(1.0, _NORMAL.cdf((chips - bankroll - drift) / spread) + touched)

    def bankroll_after(self, rounds: float, bankroll: float, share: float) -> float:
        """What this share of players would have no more than, after so many rounds."""
        if not rounds:
            return bankroll
        # Ruin only takes paths down, so the answer is at most what it would be without it.
        spread = self.swing * math.sqrt(rounds)
        low, high = 0.0, max(0.0, bankroll + self.win * rounds + spread * _NORMAL.inv_cdf(share))
        if self.chance_of_at_most(high, bankroll, rounds) < share + _CLOSE:
            return high
        if self.chance_of_at_most(low, bankroll, rounds) >= share:
            return low
        while high - low > _CLOSE * spread:
            middle = (low + high) / 2
            is_over = self.chance_of_at_most(middle, bankroll, rounds) >= share
            low, high = (low, middle) if is_over else (middle, high)
        return low


def outlook_of(sums: CountSums, bets: Mapping[int, float], rounds_a_shoe: float) -> Outlook:
    """The outlook of betting so many chips from each count up."""
    run, (rounds, _, squares, fourth_powers) = run_of(sums, bets), at_stakes(sums, bets)
    square, swing = squares / rounds, run.sd_per_round
    # Large bets come in streaks, which makes the swing less sure than lone rounds would. To be
    # safe, a streak is taken to last the whole shoe.
    by_count = (at_stakes({count: at}, bets) for count, at in sums.items())
    of_bets = sum(at.squares**2 / at.rounds for at in by_count) / rounds - square**2
    variance = fourth_powers / rounds - square**2 + (rounds_a_shoe - 1) * of_bets
    swing_error = math.sqrt(max(0.0, variance) / rounds) / (2 * swing)
    return Outlook(run.mean_bet, run.win_per_round, run.standard_error, swing, swing_error)
