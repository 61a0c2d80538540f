"""The player's options: a frozen value, and what each can be set to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import Any

from openjack.model import Rules


class TableName(StrEnum):
    STANDARD = "standard"
    CLASSIC = "classic"


class Pace(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def card_ms(self) -> int:
        return {"relaxed": 750, "normal": 250, "fast": 100, "instant": 0}[self]


class Coaching(StrEnum):
    OFF = "off"
    AFTER_MISTAKES = "mistakes"
    ALWAYS = "always"


class Basis(StrEnum):
    CHART = "chart"
    SHOE = "shoe"


_SWITCH = {"off": False, "on": True}

# Every value that each option can take, in order, under its spelling in the file.
GENERAL_OPTIONS: Mapping[str, Mapping[str, Any]] = {
    "table": {table.value: table for table in TableName},
    "pace": {pace.value: pace for pace in Pace},
    "volume": {str(percent): percent for percent in range(0, 101, 10)},
    "sound": _SWITCH,
    "coach": {coaching.value: coaching for coaching in Coaching},
    "advice": {basis.value: basis for basis in Basis},
    "count": _SWITCH,
}
HOUSE_RULES: Mapping[str, Mapping[str, Any]] = {
    "decks": {str(decks): decks for decks in (1, 2, 4, 6, 8)},
    "hit_soft_17": _SWITCH,
    "surrender": _SWITCH,
    "double_after_split": _SWITCH,
    "blackjack_pays": {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5)},
}
OPTIONS = {**GENERAL_OPTIONS, **HOUSE_RULES}


@dataclass(frozen=True)
class Settings:
    table: TableName = TableName.STANDARD
    pace: Pace = Pace.NORMAL
    volume: int = 70
    sound: bool = True
    standard: Rules = field(default_factory=Rules)
    classic: Rules = field(default_factory=Rules.classic)
    coach: Coaching = Coaching.OFF
    advice: Basis = Basis.CHART
    count: bool = False

    @property
    def rules(self) -> Rules:
        """The rules of the chosen table."""
        return self.classic if self.table is TableName.CLASSIC else self.standard

    def value(self, option: str) -> Any:
        return getattr(self.rules if option in HOUSE_RULES else self, option)

    def changed(self, option: str, value: Any) -> "Settings":
        """A house rule is changed for the chosen table alone."""
        if option in HOUSE_RULES:
            option, value = self.table.value, replace(self.rules, **{option: value})
        return replace(self, **{option: value})
