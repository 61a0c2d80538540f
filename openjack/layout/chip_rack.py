"""Which chips the betting bar offers, for any limits and step."""

from openjack.model import Rules

_MOST_OFFERED = 4
_DENOMINATIONS = (
    *(1, 5, 25, 50, 100, 500),
    *(value * unit for unit in (10**3, 10**6, 10**9) for value in (1, 5, 25, 100, 500)),
)
_MULTIPLES = tuple(value * 10**power for power in range(10) for value in (1, 5))


def chip_rack(rules: Rules) -> list[int]:
    """A few chips, smallest first, each of which is a whole number of the table's steps."""
    step, least, most = rules.bet_step, rules.min_bet, rules.max_bet
    usual = [chip for chip in _DENOMINATIONS if chip % step == 0]
    if usual and usual[0] <= 25 * step:
        chips = sorted({step, *usual})
    else:
        chips = [step * multiple for multiple in _MULTIPLES]
    if most is not None:
        reach = most if most >= 2 * least and most - least >= step else most - least
        chips = [chip for chip in chips if chip <= reach]
    # The plus and minus buttons serve for chips that are tiny beside the minimum.
    while len(chips) > _MOST_OFFERED and 5 * chips[0] < least:
        del chips[0]
    if len(chips) > _MOST_OFFERED and {25, 50} <= set(chips):
        chips.remove(50)
    return chips[:_MOST_OFFERED]
