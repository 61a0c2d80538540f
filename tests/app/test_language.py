"""Which language and formats the game has, and changing them."""

from datetime import datetime
from fractions import Fraction

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QWidget

from openjack.app.settings_file import SettingsFile
from openjack.app.system_preferences import language_for
from openjack.recording.files import VideoFile
from openjack.text import catalogue, formats
from openjack.text.causes import cause
from openjack.text.coaching import percent
from openjack.text.numbers import whole_number
from openjack.text.phrases import chips
from openjack.translations import load
from tests.support.running import walk_away
from tests.support.screens import choose, start_kiosk

NOON = datetime(2026, 2, 1, 13, 5).timestamp()


def german(text):
    return load("de").gettext(text)


def words_of(rig):
    """All that the felt shows, and that the widgets hold, whether or not they are showing."""
    rig.breathe()
    parts = rig.window.findChildren(QWidget)
    texts = {part.text() for part in parts if callable(getattr(part, "text", None))}
    pictures = {sprite.placement.picture for sprite in rig.stage.table.sprites.values()}
    return texts | {part.accessibleName() for part in parts} | pictures


@pytest.mark.parametrize(
    ("locale", "choice", "code", "amount", "moment"),
    [
        ("C", "system", "en", "12,345.50", "2026-02-01 13:05"),
        ("en_US", "system", "en", "12,345.50", "2/1/2026 1:05 PM"),
        ("en_GB", "system", "en", "12,345.50", "01/02/2026 13:05"),
        ("de_DE", "system", "de", "12.345,50", "01.02.2026 13:05"),
        ("es_MX", "es", "es", "12,345.50", None),
        ("fr_FR", "system", "fr", "12 345,50", "01/02/2026 13:05"),
        ("pt_PT", "system", "pt_BR", "12 345,50", None),
        ("fo_FO", "system", "en", "12.345,50", "01.02.2026 13:05"),
        ("ar_EG", "system", "en", "12,345.50", None),
        ("en_US", "ru", "ru", "12 345,50", "01.02.2026 13:05"),
        ("de_DE", "en", "en", "12,345.50", None),
    ],
)
def test_the_language_and_formats_follow_the_system(system, locale, choice, code, amount, moment):
    system.locale = QLocale(locale)
    catalogue.install(language := language_for(choice))
    assert language.code == code
    assert chips(Fraction(24691, 2)).split() == amount.split()
    assert not moment or formats.moment(NOON).split() == moment.split()
    assert whole_number(chips(1_234_000)) == 1_234_000
    assert percent(-0.0125).startswith(f"−1{amount[-3]}25")


def test_options_changes_it_at_once_as_if_the_game_had_started_in_it(start, tmp_path):
    def in_options(rig):
        rig.press("Return", "Return", "Escape")
        choose(rig, "Options")
        next(row for row, option in rig.screen.options.items() if option == "language").setFocus()
        return rig

    flags = "--seed", "1", "--cards", "TS 9D 6H 8C"
    rig = in_options(start(*flags))
    rig.press("Right")
    rig.think()
    assert rig.screen.heading == german("Options") and rig.screen.selected_row.value == "Deutsch"
    assert QCoreApplication.translate("QFileDialog", "Open") == "Öffnen"
    rig.press("Escape")
    assert rig.screen.selected_row.label == german("Options")
    rig.press("Escape", "S")
    assert rig.director.state.net == -100
    changed = words_of(rig)
    rig.close()
    assert SettingsFile(tmp_path / "settings.ini").load().language == "de"

    fresh = in_options(start(*flags, folder=tmp_path / "fresh", language="de"))
    fresh.press("Escape", "Escape", "S")
    assert changed == words_of(fresh)


def test_the_flag_is_for_one_launch_unless_options_is_told_otherwise(start, tmp_path):
    rig, file = start("--language", "DE", language="fr"), SettingsFile(tmp_path / "settings.ini")
    assert rig.screen.heading == german("Menu")
    rig.settings.change("volume", 30)
    assert (file.load().language, file.load().volume) == ("fr", 30)
    rig.settings.change("language", "ru")
    assert file.load().language == catalogue.installed().code == "ru"


def test_a_visitor_s_language_lasts_until_the_next_visitor(start, tmp_path):
    rig = start_kiosk(start, tmp_path, "--language", "fr")
    attract = rig.kiosk_view.invitation.text(), rig.app.venue_view.surround.sign.text()
    rig.engine.wake()
    choose(rig, "Language")
    assert rig.screen.selected_row.label == "Français"
    rig.click("Deutsch")
    assert rig.screen.heading == german("Welcome")
    assert rig.app.venue_view.surround.bar.finish.text() == german("I’m finished")
    assert rig.kiosk_view.still_there.text().startswith(german("Still there?"))
    walk_away(rig.app)
    assert (rig.kiosk_view.invitation.text(), rig.app.venue_view.surround.sign.text()) == attract
    assert attract[0] == load("fr").gettext("Touch the screen or press any key to play")
    assert not (tmp_path / "settings.ini").exists()


def test_a_new_profile_starts_as_readable_as_its_maker_s(start):
    rig = start(language="de", text_size=150, volume=20)
    for name in ("Profile", "Add a profile", "Add"):
        choose(rig, name)
    settings = rig.settings.current
    assert (settings.language, settings.text_size, settings.volume) == ("de", 150, 70)
    assert german("Player {0}").format(2) in rig.notice


def test_the_terminal_and_the_settings_file_stay_in_english(start, tmp_path):
    rig = start(language="de")
    (tmp_path / "other.ini").write_text("[options]\ncoach=After mistakes\nlanguage=PT-br\n")
    other = SettingsFile(tmp_path / "other.ini").load()
    assert (other.coach, other.language) == ("mistakes", "pt_BR")
    rig.recorder.start(VideoFile(tmp_path / "a.mp4"))
    (said,) = rig.app.close()
    assert said.startswith(("The recording is saved", "Recording stopped"))
    rig.window.deleteLater()
    rig.app = None


def test_a_usual_cause_of_failure_is_translated_and_any_other_is_kept():
    catalogue.install(language_for("de"))
    assert (
        cause(OSError(13, "Permission denied"))
        == german("Permission denied")
        != "Permission denied"
    )
    assert cause(OSError(1, "Something rare")) == "Something rare"


def test_the_menus_of_macos_follow(start, keys_of):
    keys_of("darwin")
    rig = start()
    rig.settings.change("language", "de")
    assert [each.text() for each in rig.app.menu_bar.actions()] == [
        german("Game"),
        german("Window"),
    ]
