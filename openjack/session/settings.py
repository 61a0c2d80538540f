"""The player's options: a frozen value, and what each can be set to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from openjack.model import Rules
from openjack.model.rules import HOUSE_RULES


class TableName(StrEnum):
    """The tables that can be chosen."""

    STANDARD = "standard"
    CLASSIC = "classic"


class Pace(StrEnum):
    """How quickly the cards are dealt."""

    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def card_ms(self) -> int:
        return {"relaxed": 750, "normal": 250, "fast": 100, "instant": 0}[self]


class Coaching(StrEnum):
    """When the coach speaks up unasked."""

    OFF = "off"
    AFTER_MISTAKES = "mistakes"
    ALWAYS = "always"


class Basis(StrEnum):
    """What advice goes by: basic strategy, or the cards that are left."""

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
RULE_OPTIONS: Mapping[str, Mapping[str, Any]] = {
    name: {choice.spelling: choice.value for choice in rule.choices}
    for name, rule in HOUSE_RULES.items()
    if rule.choices
    and name in ("decks", "hit_soft_17", "surrender", "double_after_split", "blackjack_pays")
}
OPTIONS = {**GENERAL_OPTIONS, **RULE_OPTIONS}


@dataclass(frozen=True)
class Settings:
    """A value for every option, with the house rules of each table."""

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
        return getattr(self.rules if option in RULE_OPTIONS else self, option)

    def changed(self, option: str, value: Any) -> "Settings":
        """These settings with one changed. A house rule is changed for the chosen table alone."""
        if option in RULE_OPTIONS:
            option, value = self.table.value, replace(self.rules, **{option: value})
        return replace(self, **{option: value})
