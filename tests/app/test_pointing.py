"""The mouse and the touch screen."""

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from openjack.model.table_state import Phase
from openjack.session.settings import Pace
from openjack.session.tables import TableName
from tests.support.rig import SMALL

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
LOW_CARDS = "2S 9D 3H 9C 2D 2H 2C 3S"
PHONE = (390, 844)


def mouse(rig, action, point, delay=-1):
    """The delay goes into the event's timestamp."""
    getattr(QTest, f"mouse{action}")(rig.window.windowHandle(), LEFT, PLAIN, point, delay)
    rig.breathe()


def at(rig, text):
    return rig.centre(rig.button(text))


def wheel(rig, angle):
    point = QRectF(*rig.stage.frame.felt).center()
    QTest.wheelEvent(rig.window.windowHandle(), point, QPoint(0, angle))
    rig.breathe()


def cards_held(rig):
    return len(rig.game.round.hands[0].cards)


@pytest.mark.parametrize(("way", "size"), [("click", SMALL), ("tap", PHONE)])
@pytest.mark.parametrize(
    ("cards", "buttons", "bankroll"),
    [
        ("5S TD 6H 8C 9S", "Raise Deal Hit Stand", 1150),
        ("8S TD 8H 7C 3S TH TS", "Deal Split Double Stand", 1300),
        ("TS AD 6H 8C", "Deal Decline Surrender", 950),
        ("TS AD 9H KC", "Deal Insure", 1000),
        ("AS AD KH KC", "Lower Deal Even", 1050),
    ],
)
def test_whole_rounds(start, way, size, cards, buttons, bankroll):
    rig = start("--cards", cards, size=size, surrender=True)
    for text in ("New Game", *buttons.split()):
        getattr(rig, way)(text)
        rig.rest()
    assert (rig.stage.title.bankroll, rig.director.state.phase) == (bankroll, Phase.BETTING)


def test_a_tap_counts_once(table):
    rig = table(LOW_CARDS, size=SMALL, pace=Pace.INSTANT)
    rig.press("Return")
    rig.tap("Hit")
    assert cards_held(rig) == 3


def test_quick_taps_count_on_two_buttons_but_once_on_the_same(table):
    rig = table(LOW_CARDS, size=PHONE, pace=Pace.INSTANT)
    rig.tap("Raise")
    rig.tap("Deal", quick=True)
    assert rig.game.round.hands[0].wager == 150
    rig.tap("Hit")
    rig.tap("Hit", quick=True)
    assert cards_held(rig) == 3


@pytest.mark.parametrize("size", [SMALL, PHONE, (800, 600)])
def test_a_double_click_makes_one_move_at_instant_pace(table, size):
    rig = table(LOW_CARDS, size=size, pace=Pace.INSTANT)
    mouse(rig, "DClick", at(rig, "Deal"))
    assert (cards_held(rig), rig.stage.status.text()) == (2, "Your move")
    mouse(rig, "DClick", at(rig, "Hit"))
    assert cards_held(rig) == 3
    mouse(rig, "DClick", at(rig, "Stand"))
    assert (rig.game.bet, cards_held(rig), rig.director.state.bet_placed) == (100, 3, False)


def test_two_quick_clicks_on_a_chip_add_two(table):
    rig = table(size=SMALL)
    mouse(rig, "DClick", at(rig, "Add 100 "))
    assert rig.game.bet == 300


def test_a_long_press_counts_once_and_only_if_released_on_the_button(table):
    rig = table(LOW_CARDS, size=SMALL, pace=Pace.INSTANT)
    rig.press("Return")
    mouse(rig, "Press", at(rig, "Hit"))
    assert cards_held(rig) == 2
    mouse(rig, "Release", at(rig, "Hit"), 5000)
    assert cards_held(rig) == 3
    mouse(rig, "Press", at(rig, "Hit"))
    mouse(rig, "Release", at(rig, "Stand"))
    assert (cards_held(rig), rig.director.state.phase) == (3, Phase.PLAYING)


def test_a_press_made_while_cards_move_does_not_count_when_they_land(table):
    rig = table(LOW_CARDS, size=SMALL)
    rig.press("Return")
    rig.click("Hit")
    rig.click("Hit")
    mouse(rig, "Press", at(rig, "Hit"))
    rig.rest()
    mouse(rig, "Release", at(rig, "Hit"))
    assert cards_held(rig) == 3
    rig.click("Hit")
    assert cards_held(rig) == 4


def test_the_wheel_steps_the_bet_by_whole_notches_but_not_under_the_menu(table):
    rig = table(size=SMALL)
    bets = []
    for angle in (120, 240, -120, 60, 60):
        wheel(rig, angle)
        bets.append(rig.game.bet)
    assert bets == [150, 250, 200, 200, 250]
    rig.press("Escape")
    wheel(rig, 120)
    assert rig.game.bet == 250


@pytest.mark.parametrize(
    ("kind", "chip", "least", "most", "reason"),
    [
        (TableName.STANDARD, "Add 500 ", 50, 1000, "Not enough chips to raise the bet"),
        (TableName.CLASSIC, "Add 50 ", 5, 100, "The maximum bet is 100"),
    ],
)
def test_chips_and_min_stop_at_the_limits_and_say_why(table, kind, chip, least, most, reason):
    rig = table(size=(360, 640), table=kind)
    for _ in range(3):
        rig.click(chip)
    assert (rig.game.bet, rig.stage.status.text()) == (most, reason)
    assert [rig.button(text).dimmed for text in (chip, "Raise", "Lower")] == [True, True, False]
    rig.click("Min")
    rig.click("Lower")
    assert (rig.game.bet, rig.stage.status.text()) == (least, f"The minimum bet is {least}")
    assert [rig.button(text).dimmed for text in ("Min", "Lower", chip)] == [True, True, False]


def test_action_buttons_keep_their_places_and_a_dimmed_one_says_why(table):
    rig = table(LOW_CARDS, size=SMALL)
    rig.press("Return")
    names = "Hit", "Stand", "Double", "Split"
    places = [at(rig, name) for name in names]
    rig.press("H")
    assert [at(rig, name) for name in names] == places
    rig.click("Double")
    assert rig.button("Double").dimmed
    assert rig.stage.status.text() == "You can only double on two cards"


@pytest.mark.parametrize("part", ["title", "status", "menu button"])
def test_the_bars_open_the_menu_by_click_and_by_tap(table, part):
    rig = table(size=SMALL)
    point = rig.centre(getattr(rig.stage, part, rig.stage.title.menu_button))
    mouse(rig, "Click", point)
    assert rig.screen.selected_row.label == "Resume"
    rig.press("Escape")
    rig.tap_at(point)
    assert rig.screen.selected_row.label == "Resume"
    rig.press("Escape")
    assert rig.screen is None


@pytest.mark.parametrize("part", ["table", "title", "status", "deal"])
def test_two_fingers_open_one_menu_and_press_nothing(table, part):
    rig = table(size=SMALL)
    point = rig.centre(getattr(rig.stage, part, rig.button("Deal")))
    rig.tap_at(point, point + QPoint(30, 0))
    assert (rig.screen.selected_row.label, rig.game.round) == ("Resume", None)
    rig.press("Escape")
    assert rig.screen is None


def test_a_swipe_moves_the_menus_selection_and_chooses_nothing(table):
    rig = table(size=PHONE)
    rig.press("Escape")
    rig.swipe(at(rig, "Resume") - QPoint(0, 20), 0, 42)
    assert rig.screen.selected_row.label == "New Game"
    rig.swipe(at(rig, "Sound"), 0, -60)
    assert rig.screen.selected_row.label == "Resume"


def test_in_options_a_swipe_changes_the_value_once_and_so_does_a_tap(start):
    rig = start(size=PHONE)
    rig.click("Options")
    paces = []
    rig.tap("Pace")
    paces.append(rig.settings.current.pace)
    for right in (60, -60, -60):
        rig.swipe(at(rig, "Pace"), right, 0)
        paces.append(rig.settings.current.pace)
    assert paces == [Pace.FAST, Pace.INSTANT, Pace.FAST, Pace.NORMAL]
