"""The chips that an amount is stacked from."""

from fractions import Fraction

MAX_STACK = 8
_LARGEST = 25 * 10**9
DENOMINATIONS = (
    *map(Fraction, (0.5, 1, 2.5, 5, 25, 50, 100, 500)),
    *(
        Fraction(value * unit)
        for unit in (10**3, 10**6, 10**9)
        for value in (1, 5, 25, 100, 500)
        if value * unit <= _LARGEST
    ),
)


def chips_for(amount: Fraction) -> list[Fraction]:
    """An amount's stack from the bottom up, largest first. What does not fit is left out."""
    chips: list[Fraction] = []
    rest = amount
    for denomination in reversed(DENOMINATIONS):
        # A whole amount is made of whole chips, so that taking one back leaves a whole bet.
        if denomination <= rest and (denomination.denominator == 1 or rest.denominator != 1):
            count = min(rest // denomination, MAX_STACK - len(chips))
            chips += [denomination] * count
            rest -= denomination * count
    return [DENOMINATIONS[0]] if amount > 0 and not chips else chips
