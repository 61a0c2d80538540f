from dataclasses import replace
from fractions import Fraction

import pytest
from PySide6.QtCore import QRect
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


def test_standard_and_classic_each_remember_their_own_rules(table):
    rig = table()
    open_options(rig)
    step(rig, "Decks", "Right")
    rig.settings.change("table", TableName.CLASSIC)
    assert (rig.button("Decks").value, rig.button("Surrender").value) == ("4", "Late")
    rig.settings.change("table", TableName.STANDARD)
    assert (rig.button("Decks").value, rig.button("Surrender").value) == ("8", "Off")
    assert rig.settings.current.copies == ()


def test_changing_a_rule_at_a_named_table_makes_one_copy(table):
    rig = table(table=TableName.LONDON)
    open_options(rig)
    step(rig, "Decks", "Right")
    assert (
        rig.screen.note.text() == "London stays as it is. You are now at your own copy, London 2."
    )
    step(rig, "Soft 17", "Right")
    (copy,) = rig.settings.current.copies
    london = rig.settings.current.table_with(TableName.LONDON).rules
    assert rig.game.rules == copy.rules == replace(london, decks=8, hit_soft_17=True)
    assert (london.decks, rig.button("Table").value) == (6, "London 2")


def test_changing_a_rule_back_leaves_no_copy(table):
    rig = table(table=TableName.MACAU)
    open_options(rig)
    assert rig.button("Surrender").value == "Early only"
    step(rig, "Soft 17", "Right")
    step(rig, "Soft 17", "Right")
    assert (rig.settings.current.table, rig.settings.current.copies) == (TableName.MACAU, ())


def test_late_surrender_is_refused_with_the_reason_where_there_is_no_hole_card(table):
    rig = table(table=TableName.LONDON)
    open_options(rig)
    step(rig, "Surrender", "Right")
    assert "needs a dealer who peeks" in rig.screen.note.text()
    assert (rig.game.rules.surrender, rig.settings.current.copies) == (False, ())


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
