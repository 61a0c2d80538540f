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
