"""The options for sight and motion, and the system's that they start from."""

import pytest
from PySide6.QtGui import QFont, QFontDatabase

from openjack.app import system_preferences
from openjack.app.system_preferences import system_sight
from openjack.session.settings import Preference
from openjack.session.sight import Sight
from tests.support.running import walk_away


@pytest.mark.parametrize(("points", "scale"), [(8, 1), (12, 1), (14, 1.25), (28, 2)])
def test_the_system_s_font_gives_the_first_size_of_text(qapp, monkeypatch, points, scale):
    monkeypatch.setattr(system_preferences, "_USUAL_POINTS", 11)
    monkeypatch.setattr(QFontDatabase, "systemFont", lambda _: QFont("any", points))
    assert system_sight().text_scale == scale


def test_it_follows_the_system_as_that_changes_until_options_says_otherwise(start, system):
    system.sight = Sight(text_scale=1.5)
    rig = start()
    assert rig.stage.appearance.text_scale == 1.5
    system.sight = Sight(1.5, high_contrast=True, reduced_motion=True)
    hints = system_preferences.accessibility_hints()
    hints.motionPreferenceChanged.emit(hints.motionPreference())
    assert rig.stage.table.theme.sight == system.sight
    rig.settings.change("text_size", 100)
    rig.settings.change("high_contrast", Preference.OFF)
    assert rig.stage.table.theme.sight == Sight(reduced_motion=True)


def test_options_changes_the_size_of_text_at_once_and_keeps_its_row_in_view(start):
    rig = start(size=(640, 360))
    rig.click("Options")
    row = rig.button("Text size")
    row.setFocus()
    usual = row.height()
    rig.press(*["Right"] * 7)
    assert row.value == "200%" and row.height() > 1.4 * usual
    assert row.visibleRegion().boundingRect() == row.rect()


def test_a_visitor_may_change_them_all_until_the_next(start):
    rig = start("--kiosk")
    rig.engine.wake()
    rig.press("Escape", "Escape")
    rig.click("Options")
    for name in ("High contrast", "High contrast", "Large card", "Four-colour"):
        rig.button(name).click()
    assert rig.stage.table.theme.sight == Sight(1, True, False, True, True)
    walk_away(rig.app)
    assert rig.stage.table.theme.sight == Sight()
