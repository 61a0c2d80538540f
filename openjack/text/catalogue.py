"""The language in force: the catalogue through which every sentence goes, and its formats.

Sentences are looked up when they are shown, never at import, so that a change of language takes
effect at once. `scripts/translations.py` finds them by the names `tr` and `plural`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, time
from functools import cache
from gettext import NullTranslations
from typing import NamedTuple

from openjack.translations import ENGLISH, load


class Formats(NamedTuple):
    """How numbers, days and times of day are written."""

    decimal: str = "."
    group: str = ","
    day: Callable[[date], str] = date.isoformat
    time: Callable[[time], str] = "{:%H:%M}".format


class Language(NamedTuple):
    """A language's code and sentences, with the formats that go with them."""

    code: str = ENGLISH
    translations: NullTranslations = NullTranslations()
    formats: Formats = Formats()


_language = Language()


def install(language: Language) -> None:
    global _language
    _language = language


def installed() -> Language:
    return _language


@contextmanager
def in_english() -> Iterator[None]:
    """For what is printed on a terminal or read from a file, which no language changes."""
    usual = _language
    install(Language())
    try:
        yield
    finally:
        install(usual)


def tr(text: str, context: str = "") -> str:
    """The text, translated. A `context` tells apart two meanings of the same English words."""
    translations = _language.translations
    return translations.pgettext(context, text) if context else translations.gettext(text)


def plural(one: str, many: str, number: int) -> str:
    """The form of a sentence that the language uses for this number."""
    return _language.translations.ngettext(one, many, number)


@cache
def own_name(code: str) -> str:
    """What a language calls itself, whichever is in force."""
    return load(code).pgettext("this language, in itself", "English")
