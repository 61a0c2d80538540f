"""Chip amounts, which are always exact."""

from decimal import Decimal
from fractions import Fraction

Amount = int | float | Fraction | Decimal


def exact(value: Amount, name: str) -> Fraction:
    """The value as it was written (1.2 is 6/5), or a ValueError that calls it by `name`."""
    if isinstance(value, Fraction):
        return value
    try:
        if not isinstance(value, str):
            return Fraction(str(value))
    except ValueError:
        pass
    raise ValueError(f"{name} must be a finite number, not {value!r}")


def plain(amount: Fraction) -> int | float:
    """100 or 7.5, for messages and files."""
    return int(amount) if amount.denominator == 1 else float(amount)


def hundredths(amount: Fraction | None) -> int:
    """As amounts are stored. One that is not settled counts as 0."""
    if amount is None or amount.denominator == 1:
        return 100 * int(amount or 0)  # Most are whole, and arithmetic on a Fraction is slow.
    return round(100 * amount)
