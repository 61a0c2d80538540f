"""A plan: a way of playing at a table, and a ramp of bets in its chips."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from openjack.coach.count_sums import CountSums, Sums, added, rounds_a_shoe
from openjack.coach.counting import RAMP_UNITS, System, units_at
from openjack.coach.forecast import Outlook, outlook_of
from openjack.model.rules import Rules, legal_bet


class Style(NamedTuple):
    """What is simulated: a table, a system, and how many index plays are known."""

    rules: Rules
    system: System
    plays: int


class Plan(NamedTuple):
    """A ramp of so many minimum bets for each step, held against some simulated rounds."""

    style: Style
    units: Sequence[int]
    sums: CountSums

    @property
    def outlook(self) -> Outlook:
        rules, system, _ = self.style
        ramp = system.ramp(rules.decks, self.units)
        bets = {count: float(bet_of(rules, units)) for count, units in ramp.items()}
        return outlook_of(self.sums, bets, rounds_a_shoe(rules))

    @property
    def steps(self) -> list[Sums]:
        """The sums of the rounds at each step of the ramp."""
        rules, system, _ = self.style
        places = range(len(self.units))
        ramp = system.ramp(rules.decks, places)
        return [
            added(at for count, at in self.sums.items() if units_at(ramp, count) == place)
            for place in places
        ]


def bet_of(rules: Rules, units: int) -> Fraction:
    """So many minimum bets, lowered to what the table takes."""
    return legal_bet(rules, Fraction(units * rules.min_bet))


@lru_cache(16)
def ramp_choices(rules: Rules) -> Mapping[Fraction, int]:
    """Each bet that a step can be at the table, in rising order, with its units."""
    return dict(sorted({bet_of(rules, units): units for units in reversed(RAMP_UNITS)}.items()))
