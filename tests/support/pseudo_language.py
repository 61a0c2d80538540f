"""A language that is English made 40% longer, with every letter marked as translated."""

import math
import re
from gettext import NullTranslations

from openjack.text.catalogue import Language

# The typeface has all of these. Every English word has a vowel, so none can pass for translated.
_MARKED = str.maketrans("aeiouyAEIOUY", "äëïöüÿÄËÏÖÜŸ")
_PARTS = re.compile(r"(\{[^{}]*\})|([A-Za-z]+)")


def lengthened(text):
    """Each word is drawn out, since a long word is harder to fit than several short ones."""
    letters = sum(len(part[2] or "") for part in _PARTS.finditer(text))
    share = 0.4 * len(_PARTS.sub(r"\2", text)) / max(1, letters)
    seen = added = 0

    def longer(part):
        nonlocal seen, added
        if part[1]:
            return part[1]
        seen += len(part[2])
        more = math.ceil(share * seen) - added
        added += more
        return part[2].translate(_MARKED) + "ñ" * more

    return _PARTS.sub(longer, text)


class PseudoTranslations(NullTranslations):
    def gettext(self, message):
        return lengthened(message)

    def pgettext(self, context, message):
        return lengthened(message)

    def ngettext(self, one, many, number):
        return lengthened(one if number == 1 else many)


def install_pseudo_language(monkeypatch):
    """Makes it the language of any game that is started from now on."""
    language = Language(translations=PseudoTranslations())
    monkeypatch.setattr("openjack.app.system_preferences.language_for", lambda _: language)
