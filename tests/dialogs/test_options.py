from fractions import Fraction

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel

from openjack.session.settings import Pace
from openjack.session.tables import TableName
from openjack.widgets.button import Button


def open_options(rig):
    rig.press("Escape")
    rig.click("Options")


def step(rig, label, key):
    rig.button(label).setFocus()
    rig.press(key)


def test_arrows_and_clicks_change_values_and_they_are_kept(table, start):
    rig = table()
    open_options(rig)
    step(rig, "Decks", "Left")
    rig.click("Blackjack pays")
    step(rig, "Pace", "Right")
    assert (rig.game.rules.decks, rig.game.rules.blackjack_pays) == (4, Fraction(6, 5))
    assert rig.director.pace is Pace.FAST
    rig.close()
    again = start()
    assert (again.game.rules.decks, again.director.pace) == (4, Pace.FAST)


def test_each_table_remembers_its_own_rules(table):
    rig = table()
    open_options(rig)
    step(rig, "Decks", "Right")
    step(rig, "Table", "Right")
    assert (rig.button("Decks").value, rig.button("Surrender").value) == ("4", "Late")
    step(rig, "Table", "Right")
    assert (rig.button("Decks").value, rig.button("Surrender").value) == ("8", "Off")


def test_the_volume_stops_at_its_ends_by_arrow_and_goes_round_by_tap(table):
    rig = table(volume=100)
    open_options(rig)
    step(rig, "Volume", "Right")
    assert rig.button("Volume").value == "100%"
    rig.press("Return")
    assert rig.button("Volume").value == "0%"


def test_a_change_during_a_round_waits_for_the_next_and_says_so(table):
    rig = table("TS 6D 8H AC 4S")
    rig.press("Return")
    open_options(rig)
    step(rig, "Soft 17", "Right")
    assert "from the next" in rig.screen.note.text()
    rig.press("Escape", "Escape", "S")
    assert rig.game.round.net == 100
    assert rig.director.state.rules.hit_soft_17


def test_a_table_that_would_reset_the_bankroll_asks_first(table):
    rig = table(
        "TS TD 8H TC " * 2 + "9S 9D 8C TH " * 4 + "9H 9C 8D KH " * 4, table=TableName.CLASSIC
    )
    rig.press(*["Right"] * 18, *["Return", "S"] * 9, "Left", "Return", "S")
    assert rig.game.bankroll == 5
    open_options(rig)
    rig.press("Right")
    question = QAccessible.queryAccessibleInterface(rig.screen)
    assert "reset to 1,000" in question.text(QAccessible.Text.Description)
    rig.press("Return")
    assert (rig.game.bankroll, rig.button("Table").value) == (5, "Classic")
    rig.press("Right", "Right", "Return")
    assert (rig.game.bankroll, rig.button("Table").value) == (1000, "Standard")


def test_how_to_play_follows_the_table_in_force(table):
    rig = table(table=TableName.CLASSIC, hit_soft_17=True)
    rig.press("Escape")
    rig.click("How to play")
    text = " ".join(label.text() for label in rig.screen.findChildren(QLabel))
    assert all(words in text for words in ("hits a soft 17", "Surrender", "5 to 100", "4 decks"))
    rig.press("End")
    assert rig.screen.scroll_area.verticalScrollBar().value() > 0


@pytest.mark.parametrize("size", [(640, 360), (360, 480), (390, 844), (1280, 720)])
@pytest.mark.parametrize("screen", ["Resume", "Options", "How to play"])
def test_screens_stay_inside_the_window_with_buttons_a_finger_can_hit(table, size, screen):
    rig = table(size=size)
    rig.press("Escape")
    if screen != "Resume":
        rig.click(screen)
    assert QRect(0, 0, *size).contains(rig.screen.body.geometry())
    assert [w for w in QApplication.topLevelWidgets() if w.isVisible()] == [rig.window]
    buttons = [button for button in rig.screen.findChildren(Button) if button.isVisible()]
    assert min(min(button.width(), button.height()) for button in buttons) >= 44
