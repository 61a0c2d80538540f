"""`simulate`: what a count and a ramp of bets are worth at a table."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import closing

from openjack.coach.checks import read_ramp, read_system, read_whole
from openjack.coach.count_sums import Run, run_of
from openjack.coach.counting import STARTING_RAMP
from openjack.coach.indices import best_plays
from openjack.coach.simulator.runs import Simulator
from openjack.model.rules import Rules, checked_rules

_MOST_ROUNDS = 10**12


def simulate(
    rules: Rules,
    rounds: int,
    system: str = "hi-lo",
    ramp: Sequence[float] | Mapping[int, float] = STARTING_RAMP,
    indices: int = 0,
    seed: int | None = None,
) -> Run:
    """Plays at least so many rounds on one spot, alone and with no limit of bankroll.

    `ramp` is the bet at a true count of 0 or less, 1, 2 and so on, or a mapping from counts to
    bets. Its ends hold beyond them. The player knows the `indices` most valuable index plays.
    """
    rules, rounds = checked_rules(rules), read_whole(rounds, "rounds", 1, _MOST_ROUNDS)
    counting, bets = read_system(system), read_ramp(ramp)
    known = read_whole(indices, "indices", 0)
    seed = None if seed is None else read_whole(seed, "seed")
    simulator = Simulator(rules, counting, best_plays(rules, counting, known))
    with closing(simulator.run(rounds, seed)) as run:
        (sums,) = deque(run, maxlen=1)
    return run_of(sums, bets)
