"""Settings as the lines of a file, in each version of its format."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from openjack.session.settings import GENERAL_OPTIONS, OPTIONS, RULE_OPTIONS, Settings, TableName
from openjack.text.options import value_name

# Values by their keys, such as "options/pace".
Lines = Mapping[str, str]
VERSION_KEY, GEOMETRY_KEY = "format/version", "window/geometry"
_GENERAL = "options"
_ON_OR_OFF = dict.fromkeys(("true", "yes", "1"), "on") | dict.fromkeys(("false", "no", "0"), "off")


class Decoded(NamedTuple):
    """Settings, and the keys whose lines were not understood."""

    settings: Settings
    not_understood: list[str]


def _to_format_2(lines: Lines) -> Lines:
    """Names every option. The earliest files lack the coach's three."""
    return {"options/coach": "off", "options/advice": "chart", "options/count": "off", **lines}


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
    lines = {VERSION_KEY: str(FORMAT_VERSION)}
    for group, option in _places():
        source = settings if group == _GENERAL else getattr(settings, group)
        spellings = {value: text for text, value in OPTIONS[option].items()}
        lines[f"{group}/{option}"] = spellings[getattr(source, option)]
    return lines


def decode(lines: Lines) -> Decoded:
    """The settings of lines with plain keys. An option that is missing or bad takes its default."""
    settings, not_understood = Settings(), []
    places = {f"{group}/{option}": (group, option) for group, option in _places()}
    for key, text in migrated(lines).items():
        if key in (VERSION_KEY, GEOMETRY_KEY):
            continue
        try:
            group, option = places[key]
            change = {option: _value_of(option, text)}
        except KeyError:
            not_understood.append(key)
            continue
        if group != _GENERAL:
            change = {group: replace(getattr(settings, group), **change)}
        settings = replace(settings, **change)
    return Decoded(settings, not_understood)


def plain_key(key: str) -> str:
    """A key as it is written here, from one in any letter case or with spaces for underscores."""
    return "/".join("_".join(part.lower().split()) for part in key.split("/"))


def _places() -> Iterator[tuple[str, str]]:
    yield from ((_GENERAL, option) for option in GENERAL_OPTIONS)
    yield from ((table.value, option) for table in TableName for option in RULE_OPTIONS)


def _value_of(option: str, text: str) -> Any:
    """The value as the file spells it or as Options shows it, or else a KeyError."""
    # Qt drops a comment that follows a semicolon, but not one that follows a hash.
    values, text = OPTIONS[option], _squeezed(text.partition("#")[0])
    if text in values:
        return values[text]
    shown = {_squeezed(value_name(option, value)): value for value in values.values()}
    return shown[text] if text in shown else values[_ON_OR_OFF[text]]


def _squeezed(text: str) -> str:
    return "".join(text.lower().split())
