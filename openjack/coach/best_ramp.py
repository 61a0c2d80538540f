"""The best ramp of bets, found by trying every one that never falls as the count rises."""

import math
from collections.abc import Sequence

import numpy as np

from openjack.coach.count_sums import Sums


def best_ramp(
    steps: Sequence[Sums], bets: Sequence[float], spread: float, bankroll: float, risk: float
) -> tuple[int, ...] | None:
    """For each step, the place of its bet among `bets`, which are in rising order.

    It is the ramp that wins most within the `risk`, of those whose top is at most `spread` times
    their bottom. If none is so safe it is the safest, and None if none wins.
    """
    chips, rounds = np.array(bets, float), sum(step.rounds for step in steps)
    best: tuple[tuple[bool, float], tuple[int, ...]] | None = None
    for lowest, bet in enumerate(bets):
        allowed = np.flatnonzero((chips >= bet) & (chips <= spread * bet))
        ramps = np.array([[lowest]], np.uint8)
        for _ in steps[1:]:
            rows, columns = np.nonzero(ramps[:, -1:] <= allowed)
            ramps = np.column_stack([ramps[rows], allowed[columns].astype(np.uint8)])
        staked = chips[ramps]
        win = staked @ [step.net / rounds for step in steps]
        variance = staked**2 @ [step.squares / rounds for step in steps] - win**2
        safety = 2 * win * bankroll / variance
        is_safe = safety >= -math.log(risk)
        worth = np.where(is_safe, win, 0) if is_safe.any() else safety
        row = int(worth.argmax())
        rank = bool(is_safe[row]), float(worth[row])
        if win[row] > 0 and (best is None or rank > best[0]):
            best = rank, tuple(ramps[row].tolist())
    return best and best[1]
