"""The simulator's rounds one by one, from shoes that are random or given."""

import numpy as np

from openjack.coach.simulator.batch import net_of
from openjack.coach.simulator.lockstep import play
from openjack.coach.simulator.lookups import lookups
from openjack.coach.simulator.shoes import Shoes


class NumberedShoes(Shoes):
    """Random shoes that keep their `numbers` as others are put away."""

    def __init__(self, rules, number, seed=1):
        super().__init__(rules, number, np.random.default_rng(seed))
        self.numbers = np.arange(number)

    def end_rounds(self, is_over, over):
        kept = super().end_rounds(is_over, over)
        self.numbers = self.numbers if kept is None else self.numbers[kept]
        return kept


class GivenShoes(NumberedShoes):
    """Each deals its list of points in order, and fails if the card is not among those left."""

    def __init__(self, rules, cards, behind_cut):
        super().__init__(rules, len(cards))
        self.behind_cut = np.array(behind_cut, np.int16)
        self.undealt = [list(reversed(each)) for each in cards]

    def _pick(self):
        wanted = np.array([self.undealt[number].pop() for number in self.numbers])
        none, every = (np.broadcast_to(each, wanted.shape) for each in (0, self.left))
        starts, shoes = np.vstack([none, self.up_to_rank, every]), np.arange(len(wanted))
        assert (starts[wanted - 1, shoes] < starts[wanted, shoes]).all()
        return starts[wanted - 1, shoes]


def rounds_of(rules, system, plays, shoes):
    """Each round's shoe, the count that it was bet on, and its net: shoe by shoe, as dealt."""
    steps = [
        (shoes.numbers[ended.shoes], ended.counts, ended.payoffs)
        for ended in play(lookups(rules, system, plays), shoes)
    ]
    numbers, counts, payoffs = map(np.concatenate, zip(*steps, strict=True))
    order = numbers.argsort(kind="stable")
    return numbers[order], counts[order], net_of(payoffs[order], rules)
