"""What simulated rounds came to at each count, from which any ramp's results follow. No NumPy."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from openjack.coach.counting import units_at
from openjack.model.rules import Rules, shoe_size
from openjack.model.shoe import cards_behind_cut

_CARDS_A_ROUND = 5.6


class Sums(NamedTuple):
    """Some rounds of one unit each: how many, and the sums of their nets and of powers of those."""

    rounds: int = 0
    net: float = 0.0
    squares: float = 0.0
    fourth_powers: float = 0.0


# By the count at which the rounds were bet on.
CountSums = Mapping[int, Sums]


class Estimate(NamedTuple):
    """The rounds simulated so far. Those that `lack_plays` stand in until the plays are known."""

    sums: CountSums
    lack_plays: bool = False


@dataclass(frozen=True)
class Run:
    """The results of a simulation, in the units of its bets."""

    rounds: int
    mean_bet: float
    win_per_round: float
    sd_per_round: float
    standard_error: float  # Of `win_per_round`.


def rounds_a_shoe(rules: Rules) -> float:
    """About how many a lone spot gets. It errs low, so that a run is seldom short of its rounds."""
    dealt = shoe_size(rules) - cards_behind_cut(rules, cut_depth=0.5)
    return max(1, dealt / _CARDS_A_ROUND + 0.5)


def rounds_in(sums: CountSums) -> int:
    return sum(at.rounds for at in sums.values())


def added(parts: Iterable[Sums]) -> Sums:
    return Sums._make(map(sum, zip(Sums(), *parts, strict=True)))


def merged(one: CountSums, other: CountSums) -> CountSums:
    return {
        count: added(part[count] for part in (one, other) if count in part)
        for count in sorted({*one, *other})
    }


def at_stakes(sums: CountSums, ramp: Mapping[int, float]) -> Sums:
    """The sums of all the rounds, if each had been bet on by the ramp."""
    bets = ((units_at(ramp, count), at) for count, at in sums.items())
    return added(
        Sums(at.rounds, bet * at.net, bet**2 * at.squares, bet**4 * at.fourth_powers)
        for bet, at in bets
    )


def run_of(sums: CountSums, ramp: Mapping[int, float]) -> Run:
    """The results of betting by the ramp."""
    rounds, net, squares, _ = at_stakes(sums, ramp)
    staked = sum(units_at(ramp, count) * at.rounds for count, at in sums.items())
    spread = math.sqrt(max(0.0, squares / rounds - (net / rounds) ** 2))
    return Run(rounds, staked / rounds, net / rounds, spread, spread / math.sqrt(rounds))
