"""What macOS does differently, simulated by its name and its settings."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QLabel

from tests.support.rig import SMALL

Modifier, Role = Qt.KeyboardModifier, QAction.MenuRole
# Qt swaps the two names there.
COMMAND, CONTROL = Modifier.ControlModifier, Modifier.MetaModifier


@pytest.fixture(autouse=True)
def macos(qapp, keys_of):
    keys_of("darwin")
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)


def menu_items(rig):
    return [item for menu in rig.app.menu_bar.actions() for item in menu.menu().actions()]


def choose(rig, role):
    (item,) = (item for item in menu_items(rig) if item.menuRole() is role)
    item.trigger()
    rig.breathe()


def test_tab_reaches_the_buttons(table):
    rig = table(size=SMALL)
    reached = set()
    for _ in range(12):
        rig.key("Tab")
        reached.add(rig.window.focusWidget())
    assert {rig.button("Menu"), rig.button("Deal")} <= reached


def test_the_application_menu_has_about_settings_and_quit(table):
    rig = table("TS 9D TH 8C", size=SMALL)
    rig.key("Return")
    choose(rig, Role.AboutRole)
    assert rig.screen.heading == "About"
    for _ in range(2):
        choose(rig, Role.PreferencesRole)
        assert rig.screen.heading == "Options"
    rig.press("Escape")
    assert rig.screen.heading == "Menu"
    rig.press("Escape", "S")
    assert rig.game.bankroll == 1100
    choose(rig, Role.QuitRole)
    assert not rig.window.isVisible()


def test_the_menus_show_the_usual_keys(start):
    keys = {item.text(): item.shortcut().toString() for item in menu_items(start())}
    assert keys == {
        "About openjack": "",
        "Settings…": "Ctrl+,",
        "Quit openjack": "Ctrl+Q",
        "Start or Stop Recording": "Ctrl+R",
        "Minimize": "Ctrl+M",
        "Full Screen": "Meta+Ctrl+F",
        "Close": "Ctrl+W",
    }


def test_the_usual_keys_work(table):
    rig = table(size=SMALL)
    rig.key("F", COMMAND | CONTROL)
    assert rig.window.isFullScreen()
    rig.key("F", COMMAND | CONTROL)
    rig.key("R", COMMAND)
    assert rig.recorder.recording and not rig.window.isFullScreen()
    rig.key("Comma", COMMAND)
    assert rig.screen.heading == "Options"
    rig.key("M", COMMAND)
    assert rig.window.isMinimized()
    rig.key("W", COMMAND)
    assert not rig.window.isVisible()


def test_settings_end_a_demonstration_and_take_the_next_key(start):
    rig = start("--demo")
    choose(rig, Role.PreferencesRole)
    assert rig.screen.heading == "Options" and not rig.demonstrating
    rig.press("Escape")
    assert rig.screen.heading == "Menu"


def test_settings_do_not_cancel_a_video(table):
    rig = table("AS 9D KH 9C", size=SMALL)
    rig.press("Return", "V")
    rig.click("Save video")
    choose(rig, Role.PreferencesRole)
    assert rig.button("Cancel")


def test_keys_have_their_names_there(table):
    rig = table(size=SMALL)
    assert rig.button("Deal").key == "Return" and "Press Return to deal." in rig.heard[-1]
    rig.press("Escape")
    rig.click("How to play")
    text = " ".join(label.text() for label in rig.screen.findChildren(QLabel))
    assert "Control-Command-F" in text and "Command-Q" in text
    assert not re.search("Enter|Alt|Ctrl|F11", text)


@pytest.mark.parametrize("logging_out", [False, True])
def test_a_kiosk_quits_for_the_system_alone(start, qapp, monkeypatch, logging_out):
    monkeypatch.setattr("openjack.app.lockdown.is_logging_out", lambda: logging_out)
    rig = start("--kiosk", size=None)
    assert rig.app.menu_bar is None
    # What Command-Q, the Dock's Quit and logging out all come to.
    qapp.commitDataRequest.emit(None)
    rig.window.close()
    assert rig.window.isVisible() is not logging_out


def test_a_kiosk_takes_no_shortcut_but_control_shift_q(start):
    rig = start("--kiosk", size=None)
    rig.press("A", "Escape")
    for key in ("Q", "W", "M", "R", "Comma"):
        rig.key(key, COMMAND)
    rig.key("F", COMMAND | CONTROL)
    rig.key("Q", COMMAND | Modifier.ShiftModifier)
    assert rig.window.isVisible() and rig.window.windowState() == Qt.WindowState.WindowFullScreen
    assert (rig.screen, rig.recorder.recording) == (None, None)
    rig.key("Q", CONTROL | Modifier.ShiftModifier)
    assert not rig.window.isVisible()
