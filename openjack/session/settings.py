"""The player's options: a frozen value, and what each can be set to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from openjack.coach.counting import HI_LO, STARTING_RAMP, SYSTEMS
from openjack.model import Rules
from openjack.model.house_rules import check_whole
from openjack.model.record import Counting
from openjack.model.rules import HOUSE_RULES
from openjack.session.sight import Sight
from openjack.session.tables import BUILT_IN, COPY_IDS, Table, TableName, ThemeName, spare_name
from openjack.translations import LANGUAGES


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
    """What advice goes by: basic strategy, the cards that are left, or the index plays known."""

    CHART = "chart"
    SHOE = "shoe"
    COUNT = "count"


class Preference(StrEnum):
    """A switch that can be left to the system's own."""

    SYSTEM = "system"
    OFF = "off"
    ON = "on"

    def given(self, systems: bool) -> bool:
        return systems if self is Preference.SYSTEM else self is Preference.ON


# In place of a language's code or a size of text, to follow the system's.
SYSTEM = "system"
# In place of a theme's name, for each table to have its own.
OWN_THEME = "table"
_SWITCH = {"off": False, "on": True}

# Every value that each option can take, in order, under its spelling in the file.
GENERAL_OPTIONS: Mapping[str, Mapping[str, Any]] = {
    "pace": {pace.value: pace for pace in Pace},
    "volume": {str(percent): percent for percent in range(0, 101, 10)},
    "sound": _SWITCH,
    "coach": {coaching.value: coaching for coaching in Coaching},
    "advice": {basis.value: basis for basis in Basis},
    "count": _SWITCH,
    "system": {name: name for name in SYSTEMS},
    "index_plays": {str(plays): plays for plays in (*range(1, 21), 25, 30, 40, 50)},
    "card_speed": {"untimed": 0, "1": 1, "2": 2, "3": 3, "4": 4},
    "casino": _SWITCH,
    "theme": {str(name): str(name) for name in (OWN_THEME, *ThemeName)},
    "language": {code.lower(): code for code in (SYSTEM, *LANGUAGES)},
    "text_size": {SYSTEM: SYSTEM} | {str(percent): percent for percent in range(100, 201, 25)},
    "high_contrast": {each.value: each for each in Preference},
    "large_indices": _SWITCH,
    "four_colours": _SWITCH,
    "reduced_motion": {each.value: each for each in Preference},
}
# Those that a player may need in order to read the game at all.
ACCESS_OPTIONS = (
    "language",
    "text_size",
    "high_contrast",
    "large_indices",
    "four_colours",
    "reduced_motion",
)
# The values that Plan's numbers step through. Any whole number between the ends will do.
PLAN_NUMBERS: Mapping[str, Sequence[int]] = {
    "bankroll": (
        *(tenths * 10**power for power in range(8) for tenths in (10, 15, 20, 25, 30, 40, 50, 75)),
        10**9,
    ),
    "rounds_an_hour": (*range(30, 100, 10), *range(100, 200, 20), *range(200, 501, 50)),
    "hours": (1, 2, 4, 6, 8, 10, 15, 20, 30, 40, 50, 75, 100, 200, 300, 500, 1000, 2000, 5000),
    "spread": (2, 3, 4, 6, 8, 10, 12, 16, 20),
    "risk": (1, 2, 3, 5, 10, 15, 20, 30, 40, 50),
}
RULE_OPTIONS: Mapping[str, Mapping[str, Any]] = {
    name: {choice.spelling: choice.value for choice in rule.choices}
    for name, rule in HOUSE_RULES.items()
    if rule.choices
}
OPTIONS = {**GENERAL_OPTIONS, **RULE_OPTIONS}
# The house rules that Options offers. They are all that Standard and Classic can change.
MAIN_RULES = ("decks", "hit_soft_17", "surrender", "double_after_split", "blackjack_pays")
ADJUSTABLE_TABLES = (TableName.STANDARD, TableName.CLASSIC)


class PlanNumbers(NamedTuple):
    """What the player has told Plan."""

    bankroll: int = 10_000
    rounds_an_hour: int = 100
    hours: int = 20  # Of a trip.
    spread: int = 12  # The top bet of a suggested ramp, over its bottom.
    risk: int = 5  # Percent.


class TooManyTables(ValueError):
    """There is no room for another copy."""


@dataclass(frozen=True)
class Settings:
    """A value for every option, with the player's tables. `table` is the chosen one's id."""

    table: str = TableName.STANDARD
    pace: Pace = Pace.NORMAL
    volume: int = 70
    sound: bool = True
    standard: Rules = field(default_factory=Rules)
    classic: Rules = field(default_factory=Rules.classic)
    coach: Coaching = Coaching.OFF
    advice: Basis = Basis.CHART
    count: bool = False
    system: str = HI_LO.name
    index_plays: int = 6  # How many are being learned.
    card_speed: int = 1  # Cards a second, in counting down a deck. 0 leaves them to the player.
    casino: bool = False
    theme: str = OWN_THEME
    language: str = SYSTEM
    text_size: int | str = SYSTEM  # Percent.
    high_contrast: Preference = Preference.SYSTEM
    large_indices: bool = False
    four_colours: bool = False
    reduced_motion: Preference = Preference.SYSTEM
    ramp: tuple[int, ...] = STARTING_RAMP
    plan: PlanNumbers = field(default_factory=PlanNumbers)
    copies: tuple[Table, ...] = ()
    company: tuple[tuple[str, int], ...] = ()  # The computer players asked for, by table.

    @property
    def tables(self) -> tuple[Table, ...]:
        standard, classic, *others = BUILT_IN
        adjusted = standard._replace(rules=self.standard), classic._replace(rules=self.classic)
        company, every = dict(self.company), (*adjusted, *others, *self.copies)
        return tuple(each.with_company(company.get(each.id, 0)) for each in every)

    @property
    def chosen_table(self) -> Table:
        return self.table_with(self.table)

    @property
    def rules(self) -> Rules:
        """The rules of the chosen table."""
        return self.chosen_table.rules

    @property
    def tables_chosen_first(self) -> tuple[Table, ...]:
        return self.chosen_table, *self.tables

    @property
    def counting(self) -> Counting | None:
        """What advice and grading go by, if that is the count."""
        return Counting(self.system, self.index_plays) if self.advice is Basis.COUNT else None

    def sight(self, systems: Sight) -> Sight:
        """The options for sight and motion, with the system's for those that follow it."""
        return Sight(
            self.text_size / 100 if isinstance(self.text_size, int) else systems.text_scale,
            self.high_contrast.given(systems.high_contrast),
            self.reduced_motion.given(systems.reduced_motion),
            self.large_indices,
            self.four_colours,
        )

    def table_with(self, id: str) -> Table:
        return {table.id: table for table in self.tables}[id]

    def value(self, option: str) -> Any:
        return getattr(self.rules if option in RULE_OPTIONS else self, option)

    def changed(self, option: str, value: Any) -> "Settings":
        """These settings with one changed.

        A house rule is changed for the chosen table, or for a copy if that table cannot take it.
        """
        if option not in RULE_OPTIONS:
            return replace(self, **{option: value})
        table = self.chosen_table
        if table.id in ADJUSTABLE_TABLES and option in MAIN_RULES:
            return self.changed(table.id, table.with_rule(option, value).rules)
        table = table if table.is_copy else self.new_copy(table)
        return self.with_copy(table.with_rule(option, value)).changed("table", table.id)

    def with_plan(self, name: str, number: int) -> "Settings":
        """These settings with one of Plan's numbers changed, or a ValueError if it is too far."""
        check_whole(name, number, PLAN_NUMBERS[name][0], PLAN_NUMBERS[name][-1])
        return replace(self, plan=self.plan._replace(**{name: number}))

    def with_company(self, id: str, company: int) -> "Settings":
        asked = dict(self.company) | {str(id): company}
        return replace(self, company=tuple(sorted(each for each in asked.items() if each[1])))

    def new_copy(self, table: Table) -> Table:
        """A copy with an id and a name of its own, to give to `with_copy`."""
        taken = {copy.id for copy in self.copies}
        if not (free := [id for id in COPY_IDS if id not in taken]):
            raise TooManyTables
        return table.copied(free[0], spare_name(self.tables, table.name))

    def with_copy(self, table: Table) -> "Settings":
        """These settings with this copy added, or in place of the one that has its id."""
        copies = {copy.id: copy for copy in (*self.copies, table.with_company(0))}
        kept = replace(self, copies=tuple(copies[id] for id in COPY_IDS if id in copies))
        is_new = len(copies) > len(self.copies)
        return kept.with_company(table.id, table.company) if is_new else kept

    def without_copy(self, id: str) -> "Settings":
        """These settings without a copy. If that was the chosen table, Standard is."""
        copies = tuple(copy for copy in self.copies if copy.id != id)
        table = TableName.STANDARD if self.table == id else self.table
        return replace(self.with_company(id, 0), copies=copies, table=table)
