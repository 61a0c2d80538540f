"""One batch of shoes, played to a tally. Run as a program, it plays the batches that it is sent."""

import os
import pickle
import sys
from contextlib import suppress
from itertools import islice
from threading import Event
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from openjack.coach.count_sums import CountSums, Sums
from openjack.coach.simulator.lockstep import play
from openjack.coach.simulator.lookups import Lookups
from openjack.coach.simulator.shoes import Shoes
from openjack.coach.simulator.states import BLACKJACK_PAYOFF
from openjack.model.rules import Rules

_STEPS_A_TALLY = 8
_NICENESS = 5
# No count is further from 0, not even KO's with eight decks.
_COUNTS = range(-200, 201)
_PAYOFFS = range(-BLACKJACK_PAYOFF, BLACKJACK_PAYOFF + 1)

# How many rounds had each count and each payoff. Whole numbers add up alike in any order.
Tally = NDArray[np.int64]


class Batch(NamedTuple):
    """So many shoes, and what they are dealt by."""

    shoes: int
    seed: np.random.SeedSequence


def empty_tally() -> Tally:
    return np.zeros(len(_COUNTS) * len(_PAYOFFS), np.int64)


def play_batch(tables: Lookups, batch: Batch, stop: Event) -> Tally:
    """The batch's tally, which is cut short once `stop` is set."""
    source, tally = np.random.Generator(np.random.SFC64(batch.seed)), empty_tally()
    steps = play(tables, Shoes(tables.rules, batch.shoes, source))
    while not stop.is_set() and (some := [ended[1:] for ended in islice(steps, _STEPS_A_TALLY)]):
        counts, payoffs = map(np.concatenate, zip(*some, strict=True))
        places = counts * len(_PAYOFFS) + payoffs + len(tally) // 2
        tally += np.bincount(places, minlength=len(tally))
    return tally


def sums_of(tally: Tally, rules: Rules) -> CountSums:
    rows, nets = tally.reshape(len(_COUNTS), -1), net_of(np.array(_PAYOFFS), rules)
    met = np.flatnonzero(rows.sum(axis=1))
    columns = ((rows[met] * by).sum(axis=1).tolist() for by in (1, nets, nets**2, nets**4))
    return {_COUNTS[row]: Sums(*sums) for row, *sums in zip(met, *columns, strict=True)}


def net_of(payoffs: NDArray[np.integer], rules: Rules) -> NDArray[np.float64]:
    """The rounds' nets, in bets."""
    return np.where(payoffs == BLACKJACK_PAYOFF, float(rules.blackjack_pays), payoffs / 2)


def serve() -> None:
    """Reads the tables, and answers each batch that follows, until its parent has gone."""
    # The window comes first.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    # Not by `sys.stdout`, which would complain at exit of what it could not send.
    with suppress(EOFError, OSError), open(sys.stdout.fileno(), "wb", closefd=False) as output:
        tables = pickle.load(sys.stdin.buffer)
        while True:
            pickle.dump(play_batch(tables, pickle.load(sys.stdin.buffer), Event()), output)
            output.flush()


if __name__ == "__main__":
    serve()
