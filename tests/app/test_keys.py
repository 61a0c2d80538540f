import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from openjack.model.table_state import Phase
from openjack.session.settings import Pace
from openjack.session.tables import TableName
from tests.support.rig import SMALL

Modifier = Qt.KeyboardModifier
LOW_CARDS = "2S 9D 3H 9C 2D 2H 2C 3S"


def send(rig, key, text="", *, scan=0, virtual=0, held=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, Modifier.NoModifier, scan, virtual, 0, text, held)
    QCoreApplication.sendEvent(rig.window.windowHandle(), event)


def cards_held(rig):
    return len(rig.game.round.hands[0].cards)


def tab_to(rig, text):
    for _ in range(12):
        rig.key("Tab")
        if rig.button(text).hasFocus():
            return
    pytest.fail(f"Tab never reaches {text}")


@pytest.mark.parametrize(
    ("cards", "keys", "bankroll"),
    [
        ("5S TD 6H 8C 9S", "Return H S", 1100),
        ("5S TD 6H 8C 9S", "Space D", 1200),
        ("8S TD 8H 7C TS TH", "Enter P S S", 1200),
        ("TS TD 6H 8C", "Return R", 950),
        ("TS AD 9H KC", "Return I", 1000),
        ("TS AD 9H KC", "Return Y", 1000),
        ("TS AD 9H KC", "Return N", 900),
        ("AS AD KH KC", "Return Y", 1100),
        ("AS 9D KH 9C AH 9S KD 9H", "Return Up Return", 1375),
    ],
)
def test_whole_rounds(table, cards, keys, bankroll):
    rig = table(cards, size=SMALL, surrender=True)
    rig.press(*keys.split())
    assert (rig.stage.title.bankroll, rig.director.state.phase) == (bankroll, Phase.BETTING)


def test_letters_work_with_shift_and_caps_lock_but_not_with_control(table):
    rig = table(LOW_CARDS, size=SMALL, pace=Pace.INSTANT)
    rig.press("Return")
    rig.key("H", Modifier.ShiftModifier)
    send(rig, Qt.Key.Key_H, "H")
    assert cards_held(rig) == 4
    rig.key("H", Modifier.ControlModifier)
    assert cards_held(rig) == 4


@pytest.mark.parametrize(
    ("platform", "scan", "virtual"), [("linux", 43, 0x6D2), ("win32", 35, 0x48), ("darwin", 0, 4)]
)
def test_letters_work_under_a_russian_layout(table, keys_of, platform, scan, virtual):
    rig = table(LOW_CARDS, size=SMALL)
    rig.press("Return")
    keys_of(platform)
    send(rig, 0x420, "\u0440", scan=scan, virtual=virtual)
    assert cards_held(rig) == 3


@pytest.mark.parametrize("modifier", [Modifier.NoModifier, Modifier.KeypadModifier])
def test_every_key_for_the_bet(table, modifier):
    rig = table(size=SMALL)
    bets = []
    for key in ("Right", "Up", "Plus", "Equal", "Left", "Down", "Minus"):
        rig.key(key, modifier)
        bets.append(rig.stage.title.bet)
    assert bets == [150, 200, 250, 300, 250, 200, 150]
    rig.key("Enter", modifier)
    assert rig.game.round.hands[0].wager == 150


def test_a_held_key_repeats_a_bet_but_makes_one_move(table):
    rig = table(LOW_CARDS, size=SMALL, pace=Pace.INSTANT)
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_H):
        for held in (False, True, True):
            send(rig, key, held=held)
    assert (rig.game.round.hands[0].wager, cards_held(rig)) == (250, 3)


def test_enter_held_on_the_menu_does_not_go_on_to_deal(start):
    rig = start(size=SMALL)
    for held in (False, True, True):
        send(rig, Qt.Key.Key_Return, held=held)
    assert (rig.screen, rig.game.round) == (None, None)


def test_the_key_of_a_dimmed_button_says_why(table):
    rig = table("8S TD 8H 7C", size=SMALL)
    rig.press(*["Up"] * 9, "Return", "P")
    assert rig.button("Split").dimmed
    assert rig.stage.status.text() == rig.heard[-1] == "Not enough chips to split"


def test_keys_are_ignored_and_not_kept_while_cards_move(table):
    rig = table(LOW_CARDS, size=SMALL)
    for key in ("Return", "H", "Up", "S"):
        rig.key(key)
    rig.rest()
    assert (cards_held(rig), rig.director.state.phase, rig.game.bet) == (2, Phase.PLAYING, 100)


@pytest.mark.parametrize("deal", ["key", "click", "tab"])
def test_enter_and_space_never_press_hit_by_default(table, deal):
    rig = table(LOW_CARDS, size=SMALL)
    if deal == "tab":
        tab_to(rig, "Deal")
    rig.click("Deal") if deal == "click" else rig.key("Return")
    rig.rest()
    rig.press("Return", "Space", "Escape", "Escape", "Return", "Space")
    assert (cards_held(rig), rig.director.state.phase, rig.screen) == (2, Phase.PLAYING, None)


def test_a_button_reached_by_tab_takes_enter_and_keeps_the_focus_through_the_deal(table):
    rig = table("2S 9D 3H 9C 2D 2H 2C 9S 3S 9H", size=SMALL)
    rig.press("Return")
    tab_to(rig, "Hit")
    rig.press("Return", "Space")
    assert cards_held(rig) == 4
    rig.press("S", "Return")
    assert cards_held(rig) == 2
    assert rig.button("Hit").hasFocus()


def test_the_focus_stays_on_a_button_when_a_resize_rearranges_them(table):
    rig = table(LOW_CARDS, size=SMALL)
    rig.press("Return")
    tab_to(rig, "Stand")
    rig.resize(390, 844)
    assert rig.button("Stand").hasFocus()


def test_tab_reaches_every_button(table):
    rig = table(size=SMALL, table=TableName.CLASSIC)
    reached = set()
    for _ in range(12):
        rig.key("Tab")
        reached.add(rig.window.focusWidget())
    assert reached == {rig.button("Menu"), *filter(lambda b: b.isVisible(), buttons(rig))}


def buttons(rig):
    return rig.stage.bar.buttons.values()


def test_escape_opens_the_menu_while_cards_move_and_play_keys_stop_there(table):
    rig = table(LOW_CARDS, size=SMALL)
    rig.key("Return")
    rig.key("Escape")
    assert rig.screen.selected_row.label == "Resume"
    rig.rest()
    rig.press("H", "Escape")
    assert (rig.screen, cards_held(rig)) == (None, 2)
    rig.press("H")
    assert cards_held(rig) == 3


@pytest.mark.parametrize("on_menu", [False, True])
def test_f11_and_alt_enter_toggle_full_screen_and_nothing_else(table, on_menu):
    rig = table(size=SMALL)
    rig.press(*["Escape"] * on_menu)
    rig.key("F11")
    assert rig.window.isFullScreen()
    rig.key("Return", Modifier.AltModifier)
    assert not rig.window.isFullScreen()
    assert (rig.game.round, bool(rig.screen)) == (None, on_menu)
