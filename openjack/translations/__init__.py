"""The compiled gettext catalogues. `scripts/translations.py` makes each from its `.po` file."""

from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = tuple(sorted([ENGLISH, *(path.stem for path in FOLDER.glob("*.mo"))]))


def load(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (FOLDER / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def closest_language(codes: Iterable[str]) -> str | None:
    """The language for the first of these that has one, each spelled as in de, pt-br or de_AT."""
    spellings = {each.lower().partition("_")[0]: each for each in LANGUAGES}
    spellings |= {each.lower(): each for each in LANGUAGES}
    for code in codes:
        whole = code.strip().lower().replace("-", "_")
        if language := spellings.get(whole) or spellings.get(whole.partition("_")[0]):
            return language
    return None
