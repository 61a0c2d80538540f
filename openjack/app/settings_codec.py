"""Settings as the lines of a file, in each version of its format."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from openjack.coach.counting import RAMP_UNITS
from openjack.model.company import MOST_COMPUTER_PLAYERS
from openjack.model.side_bets import SIDE_BETS
from openjack.session.settings import (
    ADJUSTABLE_TABLES,
    GENERAL_OPTIONS,
    MAIN_RULES,
    OPTIONS,
    PLAN_NUMBERS,
    RULE_OPTIONS,
    Settings,
)
from openjack.session.tables import (
    BUILT_IN,
    COPY_IDS,
    Limits,
    Table,
    ThemeName,
    fault_in_limits,
    fault_in_name,
    named,
    spare_name,
)
from openjack.storage.profiles import clean_name
from openjack.text.catalogue import in_english
from openjack.text.numbers import whole_number
from openjack.text.options import value_name
from openjack.translations import closest_language

# Values by their keys, such as "options/pace".
Lines = Mapping[str, str]
VERSION_KEY, GEOMETRY_KEY = "format/version", "window/geometry"
_GENERAL, _TABLE_KEY, _NO_LIMIT = "options", "options/table", "none"
_COMPANY, _RAMP_KEY, _PLAN = "computer_players", "options/ramp", "plan"
_ON_OR_OFF = dict.fromkeys(("true", "yes", "1"), "on") | dict.fromkeys(("false", "no", "0"), "off")


class Decoded(NamedTuple):
    """Settings, and the keys whose lines were not understood."""

    settings: Settings
    not_understood: list[str]


def _to_format_2(lines: Lines) -> Lines:
    """Names every option. The earliest files lack the coach's three, and all lack the rest."""
    coach = {"coach": "off", "advice": "chart", "count": "off"}
    learn = {"system": "hi-lo", "index_plays": "6", "card_speed": "1", "casino": "off"}
    access = dict.fromkeys(("language", "text_size", "high_contrast", "reduced_motion"), "system")
    access |= {"large_indices": "off", "four_colours": "off"}
    added = coach | learn | access | {"ramp": "1 1 2 4 6 8", "theme": "table"}
    plan = {"bankroll": 10000, "rounds_an_hour": 100, "hours": 20, "spread": 12, "risk": 5}
    return {
        **{f"{_GENERAL}/{option}": text for option, text in added.items()},
        **{f"{_PLAN}/{name}": str(number) for name, number in plan.items()},
        **lines,
    }


# The first is from format 1.
_STEPS: tuple[Callable[[Lines], Lines], ...] = (_to_format_2,)
FORMAT_VERSION = len(_STEPS) + 1


def version_of(lines: Lines) -> int:
    text = lines.get(VERSION_KEY, "").strip()
    return max(1, int(text)) if text.isdecimal() and len(text) < 10 else 1


def migrated(lines: Lines) -> Lines:
    """The lines of an older format as the present one has them."""
    for step in _STEPS[version_of(lines) - 1 :]:
        lines = step(lines)
    return {**lines, VERSION_KEY: str(FORMAT_VERSION)}


def encode(settings: Settings) -> Lines:
    lines = {VERSION_KEY: str(FORMAT_VERSION), _TABLE_KEY: str(settings.table)}
    lines |= _spelled(_GENERAL, GENERAL_OPTIONS, settings)
    lines[_RAMP_KEY] = " ".join(map(str, settings.ramp))
    lines |= {f"{_PLAN}/{name}": str(number) for name, number in settings.plan._asdict().items()}
    for id in ADJUSTABLE_TABLES:
        lines |= _spelled(id, MAIN_RULES, settings.table_with(id).rules)
    for copy in settings.copies:
        lines[f"{copy.id}/name"] = copy.name
        lines[f"{copy.id}/theme"] = copy.theme.value
        lines |= _spelled(copy.id, RULE_OPTIONS, copy.rules)
        lines[f"{copy.id}/side_bets"] = " ".join(copy.rules.side_bets) or "none"
        for name, amount in copy.limits._asdict().items():
            lines[f"{copy.id}/{name}"] = _NO_LIMIT if amount is None else str(amount)
    return lines | {f"{id}/{_COMPANY}": str(company) for id, company in settings.company}


def decode(lines: Lines) -> Decoded:
    """The settings of lines with plain keys. An option that is missing or bad takes its default."""
    unread = dict(migrated(lines))
    for key in (VERSION_KEY, GEOMETRY_KEY):
        unread.pop(key, None)
    settings, groups = Settings(), set(map(_group, unread))
    for option in GENERAL_OPTIONS:
        with _reading(unread, f"{_GENERAL}/{option}") as key:
            settings = settings.changed(option, _value_of(option, unread[key]))
    with _reading(unread, _RAMP_KEY) as key:
        settings = settings.changed("ramp", _ramp_of(unread[key]))
    for name in PLAN_NUMBERS:
        with _reading(unread, f"{_PLAN}/{name}") as key:
            settings = settings.with_plan(name, _amount_of(unread[key].replace("%", "")) or 0)
    for id in ADJUSTABLE_TABLES:
        adjusted = _with_rules(settings.table_with(id), MAIN_RULES, unread)
        settings = settings.changed(id, adjusted.rules)
    for copy_id in filter(groups.__contains__, COPY_IDS):
        settings = settings.with_copy(_read_copy(copy_id, settings.tables, unread))
    for each in settings.tables:
        with _reading(unread, f"{each.id}/{_COMPANY}") as key:
            settings = settings.with_company(each.id, _company_of(unread[key]))
    with _reading(unread, _TABLE_KEY) as key:
        ids, text = {table.id for table in settings.tables}, unread[key]
        table = None if _squeezed(text) in ids else named(settings.tables, _uncommented(text))
        settings = settings.changed("table", (table or settings.table_with(_squeezed(text))).id)
    return Decoded(settings, list(unread))


def deleted_keys(old: Lines, new: Lines) -> list[str]:
    """The old keys of the tables and the computer players that the new lines no longer have."""
    tables = [key for key in old if _group(key) in COPY_IDS and f"{_group(key)}/name" not in new]
    return tables + [key for key in old if key.endswith(_COMPANY) and key not in (*new, *tables)]


def plain_key(key: str) -> str:
    """A key as it is written here, from one in any letter case or with spaces for underscores."""
    return "/".join("_".join(part.lower().split()) for part in key.split("/"))


def _group(key: str) -> str:
    return key.partition("/")[0]


def _spelled(group: str, options: Iterable[str], source: object) -> Lines:
    return {
        f"{group}/{option}": text
        for option in options
        for text, value in OPTIONS[option].items()
        if value == getattr(source, option)
    }


@contextmanager
def _reading(unread: dict[str, str], key: str) -> Iterator[str]:
    """Takes the key off those unread, unless it is missing or its value is refused."""
    with suppress(KeyError, ValueError):
        yield key
        del unread[key]


def _with_rules(table: Table, names: Iterable[str], unread: dict[str, str]) -> Table:
    # Backwards, so that if late surrender and the hole card conflict, it is surrender that goes.
    for name in reversed(list(names)):
        with _reading(unread, f"{table.id}/{name}") as key:
            table = table.with_rule(name, _value_of(name, unread[key]))
    return table


def _read_copy(id: str, others: Sequence[Table], unread: dict[str, str]) -> Table:
    """A player's table. Whatever its lines do not give is as at the Standard table."""
    name = clean_name(unread.get(f"{id}/name", ""))
    if fault_in_name(others, name, id):
        name = spare_name(others, name or "Table")
    else:
        del unread[f"{id}/name"]
    table = _with_rules(BUILT_IN[0].copied(id, name), RULE_OPTIONS, unread)
    with _reading(unread, f"{id}/side_bets") as key:
        table = table.with_rule("side_bets", _side_bets_of(unread[key]))
    with _reading(unread, f"{id}/theme") as key:
        table = table._replace(theme=ThemeName(_squeezed(unread[key])))
    given = _amounts(id, unread)
    while True:
        # A bankroll that is left out must cover the minimum that is not.
        bankroll = max(table.bankroll, given.get("min_bet", 0))
        limits = table.limits._replace(**({"bankroll": bankroll} | given))
        if not (fault := fault_in_limits(limits)):
            break
        del given[fault[0]]
    for each in given:
        del unread[f"{id}/{each}"]
    return table.with_limits(limits)


def _amounts(id: str, unread: Lines) -> dict[str, Any]:
    """Those of a table's limits that are numbers, or a maximum that is none."""
    amounts: dict[str, int | None] = {}
    for name in Limits._fields:
        text = _uncommented(unread.get(f"{id}/{name}", "?"))
        if name == "max_bet" and _squeezed(text) in (_NO_LIMIT, ""):
            amounts[name] = None
        elif (amount := _amount_of(text)) is not None:
            amounts[name] = amount
    return amounts


def _amount_of(text: str) -> int | None:
    # Qt reads 2,000 as a list, which comes here with a space in it.
    return whole_number(_uncommented(text).replace(", ", ","))


def _value_of(option: str, text: str) -> Any:
    """The value as the file spells it or as Options shows it, or else a KeyError."""
    values, text = OPTIONS[option], _squeezed(text)
    if option == "language" and (language := closest_language([text])):
        return language
    if text in values:
        return values[text]
    with in_english():
        shown = {_squeezed(value_name(option, value)): value for value in values.values()}
    return shown[text] if text in shown else values[_ON_OR_OFF[text]]


def _company_of(text: str) -> int:
    spelled = {str(number): number for number in range(MOST_COMPUTER_PLAYERS + 1)}
    return (spelled | {"none": 0})[_squeezed(text)]


def _ramp_of(text: str) -> tuple[int, ...]:
    units = tuple(map(int, _uncommented(text).replace(",", " ").split()))
    if len(units) != len(Settings.ramp) or not set(units) <= set(RAMP_UNITS):
        raise ValueError("it is no ramp that the game could show")
    return units


def _side_bets_of(text: str) -> list[str]:
    """Those named, in any order and with any commas or spaces, or else a ValueError."""
    rest, found = _squeezed(text).replace("_", "").replace(",", ""), list[str]()
    for name in SIDE_BETS:
        if (spelling := name.replace("_", "")) in rest:
            rest, found = rest.replace(spelling, ""), [*found, name]
    if rest not in ("", "none"):
        raise ValueError(f"no side bet is called {rest}")
    return found


def _uncommented(text: str) -> str:
    # Qt drops a comment that follows a semicolon, but not one that follows a hash.
    return text.partition("#")[0]


def _squeezed(text: str) -> str:
    return "".join(_uncommented(text).lower().split())
