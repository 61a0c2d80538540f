"""The gettext catalogue through which every sentence goes.

Sentences are looked up when they are shown, never at import, so that a change of language takes
effect at once. To extract them: `xgettext -ktr:1 -ktr:1,2c -kplural:1,2`. The words of
the house rules are in `model/rules.py`, and take the context "house rule".
"""

from gettext import NullTranslations

_translations = NullTranslations()


def install(translations: NullTranslations) -> None:
    """Makes these the translations in force. With none installed, sentences are in English."""
    global _translations
    _translations = translations


def tr(text: str, context: str = "") -> str:
    """The text, translated. A `context` tells apart two meanings of the same English words."""
    return _translations.pgettext(context, text) if context else _translations.gettext(text)


def plural(one: str, many: str, number: int) -> str:
    """The form of a sentence that the language uses for this number."""
    return _translations.ngettext(one, many, number)
