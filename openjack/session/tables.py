"""The named tables, and making and changing copies of them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, StrEnum, auto
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from openjack.model import Rules
from openjack.model.company import most_company
from openjack.model.recorded_game import GREATEST_BANKROLL
from openjack.model.rules import HOUSE_RULES, STARTING_BANKROLL, USUAL_PENETRATION, most_seats
from openjack.model.side_bets import LUCKY_LADIES, PERFECT_PAIRS, SIDE_BETS, TWENTY_ONE_PLUS_THREE
from openjack.storage.profiles import LONGEST_NAME, NameFault, clean_name

GREATEST_BET = 10**9
MOST_COPIES = 50
COPY_IDS = tuple(f"table{number}" for number in range(1, MOST_COPIES + 1))
# A bankroll of fewer minimum bets than this is too small to sit down with, unasked.
_ENOUGH_BETS = 10


class TableName(StrEnum):
    """The ids of the built-in tables."""

    STANDARD = "standard"
    CLASSIC = "classic"
    STRIP = "las-vegas-strip"
    DOWNTOWN = "downtown"
    RENO = "reno"
    ATLANTIC_CITY = "atlantic-city"
    LONDON = "london"
    MONTE_CARLO = "monte-carlo"
    MACAU = "macau"
    PARTY_PIT = "party-pit"


class ThemeName(StrEnum):
    """The themes, in the order of the built-in tables that have them."""

    EMERALD = "emerald"
    CLUB = "club"
    SAPPHIRE = "sapphire"
    RUBY = "ruby"
    SADDLE = "saddle"
    OCEAN = "ocean"
    CLARET = "claret"
    MIDNIGHT = "midnight"
    JADE = "jade"
    NEON = "neon"


class Limits(NamedTuple):
    """The amounts that are typed in for a table."""

    min_bet: int
    max_bet: int | None
    bet_step: int
    bankroll: int


class LimitFault(Enum):
    """Why a table cannot have some limits."""

    TOO_SMALL = auto()
    TOO_LARGE = auto()
    BELOW_MINIMUM = auto()
    WITHIN_A_STEP = auto()  # A maximum that no bet but the minimum is under.


class Table(NamedTuple):
    """A table. Its `id` is its name in the settings file, and a new game has its `bankroll`."""

    id: str
    name: str
    rules: Rules
    bankroll: int = STARTING_BANKROLL
    company: int = 0  # How many computer players sit at it.
    theme: ThemeName = ThemeName.EMERALD

    @property
    def is_copy(self) -> bool:
        return self.id in COPY_IDS

    @property
    def limits(self) -> Limits:
        return Limits(self.rules.min_bet, self.rules.max_bet, self.rules.bet_step, self.bankroll)

    def with_limits(self, limits: Limits) -> "Table":
        least, most, step, bankroll = limits
        rules = replace(self.rules, min_bet=least, max_bet=most, bet_step=step, first_bet=least)
        return self._replace(rules=rules, bankroll=bankroll)

    def with_company(self, company: int) -> "Table":
        return self._replace(company=min(company, most_company(self.rules)))

    def with_rule(self, name: str, value: Any) -> "Table":
        return self._replace(rules=with_rule(self.rules, name, value))

    def copied(self, id: str, name: str) -> "Table":
        """The table as a copy is kept: it begins at its minimum bet, and names its penetration."""
        copy = self._replace(id=id, name=name).with_limits(self.limits)
        has_usual_cut = self.rules.cut is None and self.rules.penetration is None
        return copy.with_rule("penetration", USUAL_PENETRATION) if has_usual_cut else copy

    def needs_more_than(self, bankroll: Fraction) -> bool:
        return bankroll < min(self.bankroll, _ENOUGH_BETS * self.rules.min_bet)


def _table(id: str, name: str, bets: tuple[int, int], bankroll: int, **rules: Any) -> Table:
    return Table(id, name, Rules(**rules)).with_limits(Limits(*bets, 5, bankroll))


# The names are English, and are translated when shown.
_TABLES = (
    Table(TableName.STANDARD, "Standard", Rules()),
    Table(TableName.CLASSIC, "Classic", Rules.classic()),
    _table(
        TableName.STRIP,
        "Las Vegas Strip",
        (15, 2000),
        2000,
        hit_soft_17=True,
        surrender=True,
        resplit_aces=True,
        penetration=0.75,
        max_spots=3,
        side_bets=(PERFECT_PAIRS, TWENTY_ONE_PLUS_THREE),
    ),
    _table(
        TableName.DOWNTOWN,
        "Downtown",
        (10, 1000),
        1000,
        decks=2,
        hit_soft_17=True,
        penetration=0.65,
        max_spots=2,
        side_bets=(LUCKY_LADIES,),
    ),
    _table(
        TableName.RENO,
        "Reno",
        (5, 500),
        500,
        decks=1,
        hit_soft_17=True,
        double_on="10-11",
        double_after_split=False,
        penetration=0.6,
        max_spots=2,
    ),
    _table(
        TableName.ATLANTIC_CITY,
        "Atlantic City",
        (25, 5000),
        2500,
        decks=8,
        surrender=True,
        penetration=0.75,
        max_spots=3,
        side_bets=(TWENTY_ONE_PLUS_THREE,),
    ),
    _table(
        TableName.LONDON,
        "London",
        (10, 1000),
        1000,
        hole_card="none",
        penetration=0.75,
        max_spots=3,
        side_bets=(PERFECT_PAIRS, TWENTY_ONE_PLUS_THREE),
    ),
    _table(
        TableName.MONTE_CARLO,
        "Monte Carlo",
        (50, 5000),
        5000,
        hole_card="none",
        double_on="9-11",
        penetration=0.75,
        max_spots=3,
    ),
    _table(
        TableName.MACAU,
        "Macau",
        (100, 10_000),
        10_000,
        hole_card="original-bets",
        early_surrender="ten",
        penetration=0,
        max_spots=3,
        side_bets=(PERFECT_PAIRS,),
    ),
    _table(
        TableName.PARTY_PIT,
        "Party pit",
        (5, 500),
        500,
        decks=8,
        hit_soft_17=True,
        blackjack_pays=Fraction(6, 5),
        penetration=0,
        max_spots=3,
        side_bets=SIDE_BETS,
    ),
)
BUILT_IN = tuple(
    table._replace(theme=theme) for table, theme in zip(_TABLES, ThemeName, strict=True)
)


def table_with_rules(rules: Rules, tables: Sequence[Table]) -> Table | None:
    """The first table with these rules, if any. A round keeps its rules, and not its table."""
    return next((table for table in tables if table.rules == rules), None)


def theme_of_table(rules: Rules, tables: Sequence[Table]) -> str:
    """The theme of the first of these tables, or else of the built-in ones, that has the rules."""
    table = table_with_rules(rules, (*tables, *BUILT_IN))
    return table.theme if table else ThemeName.EMERALD


def with_rule(rules: Rules, name: str, value: Any) -> Rules:
    """The rules with one changed, or a ValueError. No penetration means the Classic table's cut."""
    if name == "penetration":
        return replace(rules, penetration=value, cut=Rules.classic().cut if value is None else None)
    if name == "decks":
        # Fewer decks serve fewer spots.
        rules = replace(rules, max_spots=min(rules.max_spots, most_seats(Rules(decks=value))))
    return replace(rules, **{name: value})


def possible_values(rules: Rules, name: str) -> list[Any]:
    """The choices of a house rule that the other rules allow, in order."""
    values = []
    for choice in HOUSE_RULES[name].choices:
        with suppress(ValueError):
            with_rule(rules, name, choice.value)
            values.append(choice.value)
    return values


def greatest(limit: str) -> int:
    """The most that one of `Limits` can be."""
    return GREATEST_BANKROLL if limit == "bankroll" else GREATEST_BET


def fault_in_limits(limits: Limits) -> tuple[str, LimitFault] | None:
    """The first of the limits that is impossible, and why."""
    for name, amount in limits._asdict().items():
        if amount is None:
            continue
        if amount > greatest(name):
            return name, LimitFault.TOO_LARGE
        if name in ("max_bet", "bankroll") and amount < limits.min_bet:
            return name, LimitFault.BELOW_MINIMUM
        if amount < 1:
            return name, LimitFault.TOO_SMALL
    if 0 < (limits.max_bet or 0) - limits.min_bet < limits.bet_step:
        return "max_bet", LimitFault.WITHIN_A_STEP
    return None


def named(tables: Sequence[Table], name: str) -> Table | None:
    """The table of this name, in any letter case and with any spaces or hyphens."""
    wanted = _plain(name)
    return next((table for table in tables if _plain(table.name) == wanted), None)


def fault_in_name(tables: Sequence[Table], name: str, owner: str) -> NameFault | None:
    """Why the table whose id is `owner` cannot have this name."""
    if not _plain(name):
        return NameFault.EMPTY
    if len(clean_name(name)) > LONGEST_NAME:
        return NameFault.TOO_LONG
    holder = named(tables, name)
    return NameFault.TAKEN if holder and holder.id != owner else None


def spare_name(tables: Sequence[Table], like: str) -> str:
    """A name that no table has, such as London 2."""
    stem = re.sub(r" \d+$", "", like)[: LONGEST_NAME - 3].rstrip()
    return next(name for number in count(2) if not named(tables, name := f"{stem} {number}"))


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", clean_name(name).casefold())
