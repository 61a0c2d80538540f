import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from openjack.session.settings import Pace


@pytest.mark.parametrize(("pressed_again_at", "cards"), [(1500, 3), (1560, 4)])
def test_a_release_and_press_of_the_same_instant_is_a_held_key(table, pressed_again_at, cards):
    rig = table("2S 9D 2H 8C 2D 2C", pace=Pace.INSTANT)
    rig.press("Return")
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, moment in ((press, 1000), (release, 1500), (press, pressed_again_at)):
        event = QKeyEvent(kind, Qt.Key.Key_H, Qt.KeyboardModifier.NoModifier, 43, 104, 0, "h")
        event.setTimestamp(moment)
        QCoreApplication.sendEvent(rig.window.windowHandle(), event)
    assert len(rig.game.round.hands[0].cards) == cards
