import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from shiboken6 import isValid


def test_a_closed_screen_stays_silently_while_a_reader_may_ask_about_it(start, monkeypatch, qtbot):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    rig = start()
    rig.click("About")
    screen = rig.screen
    number = QAccessible.uniqueId(QAccessible.queryAccessibleInterface(screen.back))
    rig.key("Escape")
    assert QAccessible.accessibleInterface(number) is not None
    screen.say("Too late")
    assert rig.heard == []
    qtbot.waitUntil(lambda: not isValid(screen), timeout=20_000)


def test_with_no_reader_a_closed_screen_goes_at_once(start, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: False)
    rig = start()
    rig.click("About")
    screen = rig.screen
    rig.key("Escape")
    assert not isValid(screen)


@pytest.mark.parametrize("held", ["Back", "Save as video"])
def test_a_press_ends_when_a_key_takes_its_screen_away(table, held):
    rig = table("TS 9D TH 9C")
    rig.press("Return", "S", "Escape")
    rig.click("History")
    history, place = rig.screen, rig.centre(rig.button(held))
    QTest.mousePress(rig.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    rig.key("Return")
    assert rig.screen is None
    QTest.mouseRelease(rig.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    rig.press("Escape")
    assert rig.screen is history
