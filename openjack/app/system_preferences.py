"""What the system asks for: a language, formats for numbers and dates, and sight and motion."""

import re
import sys
from datetime import date, time
from functools import cache

from PySide6.QtCore import QDate, QLocale, Qt, QTime
from PySide6.QtGui import QAccessibilityHints, QFontDatabase, QGuiApplication, QStyleHints

from openjack.session.settings import SYSTEM
from openjack.session.sight import Sight
from openjack.text.catalogue import Formats, Language
from openjack.translations import ENGLISH, closest_language, load

# The size of each system's font, in points, until its user asks for larger text.
_USUAL_POINTS = {"win32": 9, "darwin": 13}.get(sys.platform, 11)
_SHORT = QLocale.FormatType.ShortFormat


def system_locale() -> QLocale:
    return QLocale.system()


def language_for(choice: str) -> Language:
    """The language of a code or of `SYSTEM`. One that is not the system's has its own formats."""
    locale = system_locale()
    systems = closest_language(locale.uiLanguages()) or ENGLISH
    code = systems if choice == SYSTEM else choice
    # The typeface has no other figures, and so not the separators that go with them.
    is_usable = code == systems and locale.zeroDigit() == "0"
    return Language(code, load(code), _formats_of(locale if is_usable else QLocale(code)))


def accessibility_hints() -> QAccessibilityHints:
    return _style_hints().accessibility()


def system_sight() -> Sight:
    hints = accessibility_hints()
    points = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).pointSizeF()
    return Sight(
        text_scale=min(2, max(1, round(4 * points / _USUAL_POINTS) / 4)),
        high_contrast=hints.contrastPreference() == Qt.ContrastPreference.HighContrast,
        reduced_motion=hints.motionPreference() == Qt.MotionPreference.ReducedMotion,
    )


@cache
def _style_hints() -> QStyleHints:
    """Kept, since PySide takes what it gave out for deleted once its wrapper has gone."""
    return QGuiApplication.styleHints()


def _formats_of(locale: QLocale) -> Formats:
    if locale.language() == QLocale.Language.C:
        return Formats()
    # A history may span years, and 1/2/26 could be any of three days.
    day_form = re.sub("y+", "yyyy", locale.dateFormat(_SHORT))

    def day(day: date) -> str:
        return _drawable(locale.toString(QDate(day.year, day.month, day.day), day_form))

    def time_of_day(time: time) -> str:
        return _drawable(locale.toString(QTime(time.hour, time.minute), _SHORT))

    return Formats(locale.decimalPoint(), _drawable(locale.groupSeparator()), day, time_of_day)


def _drawable(text: str) -> str:
    return text.replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")
