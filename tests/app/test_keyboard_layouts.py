"""Every shortcut under keyboard layouts that are not Latin, as each system reports their keys."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from openjack.model.table_state import Phase
from tests.support.rig import SMALL

Modifier = Qt.KeyboardModifier
NONE, SHIFT, CONTROL = Modifier.NoModifier, Modifier.ShiftModifier, Modifier.ControlModifier

# These keys of a QWERTY keyboard, as X11 and macOS number them.
PLACES = "HSDPRIYNTQV/"
SCAN_CODES = (43, 39, 40, 33, 27, 31, 29, 57, 28, 24, 55, 61)
MACOS_CODES = (4, 1, 2, 35, 15, 34, 16, 45, 17, 12, 9, 44)
# What Qt reports for each under X11, as code points: alone, and with Shift.
LAYOUTS = {
    "Greek": (
        "397 3a3 394 3a0 3a1 399 3a5 39d 3a4 3b 3a9 2f",
        "397 3a3 394 3a0 3a1 399 3a5 39d 3a4 3a 3a9 3f",
    ),
    "Hebrew": (
        "5d9 5d3 5d2 5e4 5e8 5df 5d8 5de 5d0 2f 5d4 2e",
        "48 53 44 50 52 49 59 4e 54 51 56 3f",
    ),
    "Arabic": (
        "627 633 64a 62d 642 647 63a 649 641 636 631 638",
        "623 64d 5d 61b 64c f7 625 622 fef9 64e 7b 61f",
    ),
}


def strike(rig, key, place, modifiers, system):
    index = PLACES.index(place)
    virtual = {"win32": ord(place) if place.isalpha() else 0xBF, "darwin": MACOS_CODES[index]}
    native = SCAN_CODES[index], virtual.get(system, 0), 0
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, *native)
    QCoreApplication.sendEvent(rig.window.windowHandle(), event)


@pytest.fixture(params=["linux", "win32", "darwin"])
def system(request, keys_of):
    keys_of(request.param)
    return request.param


@pytest.fixture(params=LAYOUTS)
def press(request, system):
    def press(rig, place, modifiers=NONE):
        keys = LAYOUTS[request.param][bool(modifiers & SHIFT)].split()
        strike(rig, int(keys[PLACES.index(place)], 16), place, modifiers, system)
        rig.rest()

    return press


def test_every_letter_alone_and_with_shift(table, press):
    rig = table(size=SMALL)
    given = []
    rig.window.commanded.disconnect()
    rig.window.commanded.connect(lambda command: given.append(command.name))
    rig.window.spoken_table_wanted.connect(lambda: given.append("TABLE"))
    for modifiers in (NONE, SHIFT):
        for place in "HSDPRIYNTV":
            press(rig, place, modifiers)
    press(rig, "/", SHIFT)
    names = "HIT STAND DOUBLE SPLIT SURRENDER INSURE INSURE DECLINE TABLE SAVE_VIDEO "
    assert given == (names * 2 + "HINT").split()


def test_v_in_history_and_then_exit(table, press):
    rig = table("AS 9D KH 9C", size=SMALL)
    rig.press("Return", "Escape")
    rig.click("History")
    press(rig, "V")
    assert rig.screen.heading == "Save as video"
    press(rig, "Q", CONTROL)
    assert not rig.window.isVisible()


def test_the_way_out_of_a_kiosk(start, press, system):
    rig = start("--kiosk")
    press(rig, "Q", CONTROL)
    assert rig.window.isVisible()
    press(rig, "Q", SHIFT | (Modifier.MetaModifier if system == "darwin" else CONTROL))
    assert not rig.window.isVisible()


@pytest.mark.parametrize(
    ("character", "place", "modifiers"),
    [(";", "P", NONE), ("A", "Q", CONTROL), ("@", "Q", CONTROL | Modifier.AltModifier)],
    ids=["Colemak", "AZERTY", "AltGr"],
)
def test_a_latin_layout_s_keys_mean_what_they_show(table, keys_of, character, place, modifiers):
    keys_of("linux")
    rig = table("8S TD 8H 7C", size=SMALL)
    rig.press("Return")
    strike(rig, ord(character), place, modifiers, "linux")
    assert rig.window.isVisible() and not rig.director.busy
    assert rig.director.state.phase is Phase.PLAYING
