"""How a house rule is described. The rules themselves are listed in `rules.py`."""

from collections.abc import Callable
from dataclasses import field
from fractions import Fraction
from typing import Any, NamedTuple

from openjack.model.amounts import exact

_GREATEST_SHARE = 0.9


def _unchanged(value: Any) -> Any:
    return value


class ValueType(NamedTuple):
    """What a rule can be set to, and how that is stored."""

    # Given the rule's name and value: the value in its usual form, or a ValueError that names it.
    check: Callable[[str, Any], Any]
    encode: Callable[[Any], Any] = _unchanged  # For JSON.
    decode: Callable[[Any], Any] = _unchanged
    as_cell: Callable[[Any], Any] = _unchanged  # From its JSON form, for a spreadsheet.


class Choice(NamedTuple):
    """A value that a player can choose, with its spelling in the settings file."""

    value: Any
    spelling: str
    label: str


class HouseRule(NamedTuple):
    """All that is known of one rule. Its words are English, and are translated when shown."""

    values: ValueType
    changes_strategy: bool  # Whether two values of it can make for different charts.
    # For a rule that a player can choose: its name, what it is for, and its values in order.
    label: str = ""
    purpose: str = ""
    choices: tuple[Choice, ...] = ()


def house_rule(default: Any, values: ValueType, **description: Any) -> Any:
    """A field of `Rules`. The keywords are the rest of its `HouseRule`."""
    return field(default=default, metadata={"rule": HouseRule(values, **description)})


def off_or_on(off: str, on: str) -> tuple[Choice, ...]:
    """The choices of a switch, from their labels."""
    return Choice(False, "off", off), Choice(True, "on", on)


def check_whole(name: str, value: Any, least: int, most: int | None = None) -> int:
    if type(value) is not int or value < least or (most is not None and value > most):
        span = f"of at least {least}" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be a whole number {span}, not {value!r}")
    return value


def whole_number(least: int, most: int | None = None) -> ValueType:
    return ValueType(lambda name, value: check_whole(name, value, least, most))


def one_of(*allowed: object) -> ValueType:
    def check(name: str, value: Any) -> Any:
        if not any(type(value) is type(each) and value == each for each in allowed):
            listed = ", ".join(map(repr, allowed[:-1]))
            raise ValueError(f"{name} must be {listed} or {allowed[-1]!r}, not {value!r}")
        return value

    return ValueType(check)


def any_of(*allowed: str) -> ValueType:
    """Some of these names, which are kept once each and in this order."""

    def check(name: str, value: Any) -> tuple[str, ...]:
        is_collection = isinstance(value, tuple | list | set | frozenset)
        if not is_collection or any(each not in allowed for each in value):
            raise ValueError(f"{name} must be a tuple of any of {allowed}, not {value!r}")
        return tuple(each for each in allowed if each in value)

    return ValueType(check, list, as_cell=" ".join)


def _check_switch(name: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, not {value!r}")
    return value


def _check_odds(name: str, value: Any) -> Fraction:
    if (odds := exact(value, name)) <= 0:
        raise ValueError(f"{name} must be above 0, not {odds}")
    return odds


def _check_range(name: str, value: Any) -> tuple[int, int] | None:
    if value is None:
        return None
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise ValueError(f"{name} must be a pair (least, most) or None, not {value!r}")
    return check_whole(name, value[0], 0), check_whole(name, value[1], value[0])


def _check_share(name: str, value: Any) -> float | None:
    if value is None:
        return None
    if not 0 <= (share := exact(value, name)) <= 1 or float(share) > _GREATEST_SHARE:
        raise ValueError(f"{name} must be from 0 to {_GREATEST_SHARE}, or None, not {value!r}")
    return float(share)


SWITCH = ValueType(_check_switch)
ODDS = ValueType(
    _check_odds,
    lambda odds: f"{odds.numerator}:{odds.denominator}",
    lambda text: Fraction(text.replace(":", "/")),
    # A spreadsheet would read 3:2 as a time.
    lambda text: text.replace(":", " to "),
)
RANGE = ValueType(_check_range, as_cell=lambda pair: " to ".join(map(str, pair or ())))
SHARE = ValueType(_check_share, lambda share: 0 if share == 0 else share)
# A bet, which `Rules` checks against the table's other limits.
BET = ValueType(lambda _, value: value)
