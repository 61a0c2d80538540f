"""Betting through the real window: circles, the two screens, stray presses and company."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from openjack.scene.placement import Kind
from openjack.session.commands import OpenSideBets
from openjack.session.settings import Pace
from openjack.session.tables import TableName
from openjack.widgets import stray_presses
from openjack.widgets.button import Button
from tests.support.monkey_audit import faults
from tests.support.rig import SMALL
from tests.support.stored_files import LOSS

PARTY = TableName.PARTY_PIT
BUST = "TS 6D 9H TC 9S"


def in_circle(rig, spot=0):
    stack = rig.stage.table.sprites.get((Kind.STAKE, spot))
    return stack and sum(stack.placement.picture.arguments[0])


def click_at(rig, point):
    QTest.mouseClick(rig.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    rig.rest()


def test_after_a_loss_the_circle_has_the_next_bet_and_after_clear_a_chip_is_the_whole_bet(table):
    rig = table(LOSS)
    rig.press("Return", "S")
    assert in_circle(rig) == rig.game.bet == 100
    rig.click("Clear")
    rig.rest()
    assert in_circle(rig) is None and rig.button("Deal").dimmed
    rig.click("Add 500")
    assert in_circle(rig) == rig.game.bet == 500
    rig.click("×2")
    assert rig.game.bet == 900 and rig.button("Deal").text() == "Deal all in"
    rig.click("Undo")
    assert in_circle(rig) == 500 and rig.button("Deal").text() == "Deal"


def test_the_keys(table):
    rig = table(table=PARTY, size=SMALL)
    for keys, bets in (
        ("X X", (20,)),
        ("Backspace", (15,)),
        ("A A Up PageUp Down", (15, 10, 20)),
        ("PageDown Up C U", (15, 10, 25)),
    ):
        rig.press(*keys.split())
        assert rig.game.bets == bets and not list(faults(rig.app))
    rig.key("Z", Qt.KeyboardModifier.ControlModifier)
    assert rig.game.bets == (15, 10, 20)


@pytest.mark.parametrize("size", [(1280, 720), (360, 480)])
def test_fingers_add_choose_and_empty_the_circles(table, size):
    rig = table(table=PARTY, size=size)
    for text, bets in (
        ("Add 25 ", (30,)),
        ("Add a spot before", (30, 30)),
        ("Spot 1", (25, 30)),
        ("Spot 2", (25, 30)),
        ("Add 100 ", (25, 130)),
        ("Spot 1", (25, 130)),
        ("Spot 1", (130,)),
    ):
        rig.tap(text)
        rig.rest()
        assert rig.game.bets == bets and not list(faults(rig.app))


def test_a_double_click_that_chooses_a_spot_takes_no_chip(table):
    rig = table(table=PARTY)
    rig.press("Up", "A")
    place = rig.centre(rig.button("Spot 1"))
    QTest.mouseDClick(rig.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert (rig.game.bets, rig.director.state.chosen_spot) == ((10, 10), 0)


def test_a_circle_is_reached_by_tab_and_says_what_a_press_does(table):
    rig = table(LOSS, table=PARTY)
    rig.press("A")
    for _ in range(25):
        if rig.window.focusWidget() is not rig.button("Spot 2: 5"):
            rig.key("Tab")
    assert rig.window.focusWidget().description == "Takes back its top chip."
    rig.press("Return")
    assert rig.game.bets == (5,) and rig.heard[-1].endswith("Bet 5.")


def test_a_bet_is_typed_from_its_first_figure(table):
    rig = table(size=SMALL)
    rig.press("3", "7", "0", "Return")
    assert rig.screen.note.text() == rig.heard[-1] == "Bets go up in steps of 50: try 350 or 400."
    rig.press("4", "0", "0", "Return")
    assert (rig.screen, rig.game.bet, rig.game.round) == (None, 400, None)


def test_a_bet_is_tapped_out_on_the_keypad(table):
    rig = table(size=SMALL)
    for text in ("123", "7", "Delete", "6", "00", "Place"):
        rig.tap(text)
    assert rig.game.bet == 600
    for text in ("123", "Min", "Place"):
        rig.tap(text)
    assert rig.game.bet == 50


def test_a_side_bet_shows_its_paytable_and_edge_before_it_is_placed(table):
    rig = table(table=PARTY)
    button = rig.stage.circles.buttons[OpenSideBets(0)]
    click_at(rig, button.mapTo(rig.window, button.rect().center()))
    screen = rig.screen
    assert "Straight flush pays 40 to 1: 1 in 485." in screen.paytable.text()
    assert screen.cost.text().startswith("House edge 3.70%") and not rig.game.stakes.side_bets
    rig.press("B")
    assert "House edge 24.05%" in rig.heard[-1]
    rig.press("9", "Return")
    assert screen.note.text() == "A side bet can be at most the spot’s bet, 5."
    rig.press("Down", "Down", "Return")
    assert rig.game.stakes.side_bets == ((0, "lucky_ladies", 2),) and not list(faults(rig.app))
    rig.press("B", "PageUp")
    rig.tap("Take off")
    assert rig.game.stakes.side_bets == ()


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (360, 480)])
def test_both_screens_fit_the_window_and_a_finger(table, size, scale):
    rig = table(table=PARTY, size=size)
    rig.stage.appearance = rig.stage.appearance._replace(text_scale=scale)
    for key in ("B", "5"):
        rig.press(key)
        assert rig.stage.rect().contains(rig.screen.body.geometry())
        for button in rig.screen.findChildren(Button):
            assert min(button.size().toTuple()) >= 44
            assert button.parentWidget().rect().contains(button.geometry()), button.text()
        rig.press("Escape")


@pytest.fixture
def seconds(monkeypatch):
    """The time by which stray presses are judged, which stands still until a test sets it."""
    now = [100.0]
    monkeypatch.setattr(stray_presses, "GUARD_SECONDS", 0.7)
    monkeypatch.setattr(stray_presses, "monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (390, 844)])
def test_a_click_meant_for_a_move_just_after_a_bust_changes_nothing(table, seconds, size):
    rig = table(BUST, size=size)
    rig.press("Up", "Return")
    places = [rig.centre(rig.button(text)) for text in ("Hit", "Stand", "Double")]
    click_at(rig, places[0])
    for place in places:
        seconds[0] += 0.2
        click_at(rig, place)
    assert (rig.game.bets, rig.store.last_sequence, rig.screen) == ((150,), 1, None)
    assert rig.director.state.stakes.bets == (150,)
    seconds[0] += 0.5
    rig.click("Raise")
    assert rig.game.bet == 200


def test_deal_can_be_pressed_at_once_after_standing(table, seconds):
    rig = table(f"{LOSS} {LOSS}")
    rig.press("Return")
    click_at(rig, rig.centre(rig.button("Stand")))
    click_at(rig, rig.centre(rig.button("Deal")))
    assert rig.director.state.deciding


def test_a_second_hit_after_a_bust_does_not_fall_on_the_next_spot(table, seconds):
    rig = table("TS TH 6D 6H QH 9C KC 5S", table=PARTY)
    rig.press("A", "Return")
    for wait, cards in ((0, 2), (0.5, 2), (0.5, 3)):
        seconds[0] += wait
        click_at(rig, rig.centre(rig.button("Hit")))
        assert len(rig.game.round.hands[1].cards) == cards


def test_computer_players_are_chosen_on_a_tables_page(table):
    rig = table(LOSS)
    rig.press("Return", "Escape")
    rig.click("Tables")
    rig.press("Return", "Up", "Right", "Right")
    assert rig.screen.company.text() == "Computer players: 2"
    rig.click("Sit down")
    assert rig.notice == "2 computer players from the next round."
    cards = [s.placement.place for s in rig.stage.table.sprites.values() if s.kind is Kind.CARD]
    assert not any(
        card.overlaps(type(card)(*rig.stage.notice.geometry().getRect())) for card in cards
    )
    rig.press("S")
    rig.think()
    rig.press("Return")
    assert rig.director.state.company_dealt == 2


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_a_full_table_comes_to_rest_as_it_should_however_it_is_hurried(start, size):
    rig = start("--seed", "3", table=PARTY, company=((PARTY, 4),), size=size, pace=Pace.FAST)
    rig.press("Return", "A", "A", "B", "Return")
    rig.think()
    for key in ["Return", "P", "D", "H", "S", "S", "S", "N", "N", "N"] * 3:
        rig.key(key)
        while rig.director.busy:
            rig.director.advance(48)
    list(rig.frames())
    assert rig.store.last_sequence and not list(faults(rig.app))
