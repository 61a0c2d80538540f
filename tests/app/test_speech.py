"""What reaches a screen reader that knows no announcements, and that nothing reaches it twice."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QAccessible, QHelpEvent
from PySide6.QtWidgets import QApplication, QLabel, QToolTip

from openjack.session.settings import Coaching
from tests.support.rig import SMALL


@pytest.fixture(autouse=True)
def as_on_linux(monkeypatch):
    monkeypatch.setattr("openjack.app.speech.ANNOUNCES", False)


@pytest.fixture
def reader_running(monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)


def description(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Description)


def at_focus():
    return description(QApplication.focusWidget())


def test_a_round_is_told_through_whatever_has_the_focus(table):
    rig = table("TS 9D TH 9C", size=SMALL)
    assert at_focus().startswith("Bankroll 1,000. Bet 100.")
    rig.press("Return")
    assert at_focus().startswith("You have 10 of spades, 10 of hearts: 20.")
    rig.press("S")
    assert "You are up 100." in at_focus()


def test_windows_and_macos_get_an_announcement_instead(table, monkeypatch):
    announced = []
    monkeypatch.setattr("openjack.app.speech.ANNOUNCES", True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: announced.append(e.message()))
    table(size=SMALL).press("Up")
    assert (announced[1:], at_focus()) == (["Bankroll 1,000. Bet 150."], "")


def test_the_same_refusal_twice_running_is_a_change_each_time(table):
    rig = table(size=SMALL)
    rig.press("H")
    first = at_focus()
    rig.press("H")
    assert first != at_focus()
    assert first.strip() == at_focus().strip() == "Deal first."


def test_things_said_together_do_not_replace_each_other(start):
    rig = start(size=SMALL)
    rig.stage.notice.post("The disk is full")
    rig.stage.notice.post("Options cannot be saved.")
    rig.breathe()
    assert at_focus() == "The disk is full. Options cannot be saved."


def test_a_button_reached_by_tab_tells_the_round_and_then_has_its_own_words_back(table, qtbot):
    rig = table("5S 9D 4H 9C 2D", size=SMALL, coach=Coaching.ALWAYS)
    rig.press("Return")
    rig.think()
    hit = rig.button("Hit")
    hit.setFocus()
    rig.press("Return")
    rig.think()
    qtbot.waitUntil(lambda: "2 of diamonds: 11." in at_focus())
    rig.resize(700, 400)
    assert hit.hasFocus() and "2 of diamonds: 11." in at_focus()
    rig.press("Tab")
    assert description(hit).startswith("Best play. Chips on average: ")
    assert description(hit).endswith("Key: H.")


def test_words_wait_until_a_reader_has_taken_in_a_new_focus(start, reader_running, qtbot):
    rig = start(size=SMALL)
    rig.key("Return")
    assert at_focus() == ""
    qtbot.waitUntil(lambda: at_focus().startswith("Bankroll 1,000."))


def test_a_key_drops_words_that_are_waiting_as_it_cuts_those_being_said(
    table, reader_running, qtbot
):
    rig = table("TS 9D TH 9C", size=SMALL)
    rig.press("Return")
    qtbot.waitUntil(lambda: bool(at_focus()))
    assert at_focus().startswith("You have 10 of spades")


def test_words_wait_for_a_new_name_too_and_only_the_latest_are_said(start, monkeypatch, qtbot):
    rig = start()
    rig.click("Options")
    rig.think()
    rig.press("Down")
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr("openjack.app.speech.SETTLING_MS", 600_000)
    for key in ("Right", "Left"):
        rig.press(key)
        rig.think()
    assert "House edge" not in at_focus()
    monkeypatch.setattr("openjack.app.speech.SETTLING_MS", 0)
    rig.press("Right")
    rig.think()
    qtbot.waitUntil(lambda: at_focus() == "House edge 0.43%.")


@pytest.mark.parametrize(
    ("screen", "row", "name", "besides"),
    [
        ("Options", "Pace", "Pace: Fast", []),
        ("Options", "Decks", "Decks: 8", ["House edge 0.43%."]),
        (None, "Sound", "Sound: Off", []),
    ],
)
def test_a_rows_new_value_is_told_by_its_name_alone(start, screen, row, name, besides):
    rig = start()
    if screen:
        rig.click(screen)
        rig.think()
    rig.button(row).setFocus()
    rig.heard.clear()
    rig.press("Return")
    rig.think()
    node = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    assert (node.text(QAccessible.Text.Name), rig.heard) == (name, besides)


def test_a_question_is_told_by_its_screens_description_alone(table):
    rig = table("8S TD 9H TC")
    rig.press("Return", "S", "Escape")
    rig.heard.clear()
    rig.click("New Game")
    assert description(rig.screen).startswith("This ends your free game")
    assert rig.heard == []
    # Setting this property tells of a change, which is said as well.
    assert rig.screen.accessibleDescription() == ""


@pytest.mark.parametrize("row", ["Options", "Statistics", "Strategy", "How to play", "About"])
def test_a_described_screen_has_no_loose_labels_to_be_read_out_instead(start, row):
    rig = start()
    rig.click(row)
    rig.think()
    nodes = map(QAccessible.queryAccessibleInterface, rig.screen.findChildren(QLabel))
    assert {bool(node.relations()) for node in nodes} == {True}


def test_a_screens_description_is_never_shown(start):
    rig = start()
    rig.click("About")
    QApplication.sendEvent(rig.screen, QHelpEvent(QEvent.Type.ToolTip, QPoint(9, 9), QPoint(9, 9)))
    assert description(rig.screen) and not QToolTip.isVisible()


def test_every_row_with_values_says_which_keys_change_it(table):
    rig = table("AS 9D KH 9C")
    rig.press("Return", "V")
    rows = rig.screen.choices.rows
    assert all("Left and Right change it." in description(row) for row in rows)
    rig.press("Escape", "Escape")
    rig.click("Options")
    assert all("Left and Right change it." in description(row) for row in rig.screen.options)
    assert "Left and Right" not in rig.screen.note.text()


def test_a_drill_that_cannot_be_had_says_why_before_it_is_pressed(start):
    rig = start()
    rig.click("Learn")
    rig.click("Drill")
    assert description(rig.button("My mistakes")).startswith("Once you make a mistake")
