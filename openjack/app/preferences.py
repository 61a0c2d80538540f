"""Keeps the window in the language, and drawn for the sight, that the settings ask for."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QObject, QTranslator, Signal
from PySide6.QtWidgets import QWidget

from openjack.app import system_preferences
from openjack.session.settings import Settings
from openjack.session.settings_manager import SettingsManager
from openjack.text import catalogue
from openjack.translations import ENGLISH


class Preferences(QObject):
    """Installs the language at once, so it is made before any widget is."""

    language_changed = Signal()
    sight_changed = Signal(object)  # Sight

    def __init__(self, parent: QObject, settings: SettingsManager) -> None:
        super().__init__(parent)
        self._settings, self._choice = settings, ""
        self._qts_own: QTranslator | None = None
        self._follow_language(settings.current)
        settings.listeners += [self._follow_language, lambda _: self.follow_sight()]
        hints = system_preferences.accessibility_hints()
        hints.contrastPreferenceChanged.connect(self.follow_sight)
        hints.motionPreferenceChanged.connect(self.follow_sight)

    def follow_sight(self) -> None:
        self.sight_changed.emit(self._settings.current.sight(system_preferences.system_sight()))

    def _follow_language(self, settings: Settings) -> None:
        if settings.language != self._choice:
            self._choice = settings.language
            catalogue.install(language := system_preferences.language_for(self._choice))
            self._translate_qt(language.code)
            self.language_changed.emit()

    def _translate_qt(self, code: str) -> None:
        """Qt's own catalogue has the words of its file dialog."""
        if self._qts_own:
            QCoreApplication.removeTranslator(self._qts_own)
        if code != ENGLISH:
            self._qts_own = self._qts_own or QTranslator(self)
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            if self._qts_own.load(f"qtbase_{code}", folder):
                QCoreApplication.installTranslator(self._qts_own)


def retranslate(window: QWidget) -> None:
    """Renews the words of the widgets that outlast a screen. Each has a `retranslate` for it."""
    for widget in window.findChildren(QWidget):
        if renew := getattr(widget, "retranslate", None):
            renew()
