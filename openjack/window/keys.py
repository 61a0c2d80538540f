"""Which key means what at the table."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from openjack.engine import StepBet
from openjack.model import Action
from openjack.scene.widgets.panels import Choice, Wish

Key = Qt.Key
_COMMANDS: dict[int, Choice] = {
    Key.Key_H: Action.HIT,
    Key.Key_S: Action.STAND,
    Key.Key_D: Action.DOUBLE,
    Key.Key_P: Action.SPLIT,
    Key.Key_R: Action.SURRENDER,
    Key.Key_N: Action.DECLINE,
    Key.Key_Question: Wish.HINT,
    Key.Key_V: Wish.SAVE_VIDEO,
    **dict.fromkeys((Key.Key_I, Key.Key_Y), Action.INSURE),
    **dict.fromkeys((Key.Key_Return, Key.Key_Enter, Key.Key_Space), Action.DEAL),
    **dict.fromkeys((Key.Key_Left, Key.Key_Down, Key.Key_Minus), StepBet(-1)),
    **dict.fromkeys((Key.Key_Right, Key.Key_Up, Key.Key_Plus, Key.Key_Equal), StepBet(1)),
}

# Where our letters are on a QWERTY keyboard, in each system's numbering of the keys.
_LETTERS = "HSDPRIYNTQV"
_LINUX_SCAN_CODES = dict(zip((43, 39, 40, 33, 27, 31, 29, 57, 28, 24, 55), _LETTERS, strict=True))
_MACOS_KEY_CODES = dict(zip((4, 1, 2, 35, 15, 34, 16, 45, 17, 12, 9), _LETTERS, strict=True))
_LAST_LATIN_LETTER = 0x24F


def key_of(event: QKeyEvent) -> int:
    """A letter of another alphabet counts as the Latin letter on the same key."""
    key = event.key()
    if not _LAST_LATIN_LETTER < key < Key.Key_Escape:
        return key
    if sys.platform == "win32":
        return event.nativeVirtualKey()
    if sys.platform == "darwin":
        letter = _MACOS_KEY_CODES.get(event.nativeVirtualKey())
    else:
        letter = _LINUX_SCAN_CODES.get(event.nativeScanCode())
    return ord(letter) if letter else key


def command_of(event: QKeyEvent) -> Choice | None:
    """A held key repeats a change of the bet, but never a move."""
    others = Qt.KeyboardModifier
    if event.modifiers() & (others.ControlModifier | others.AltModifier | others.MetaModifier):
        return None
    command = _COMMANDS.get(key_of(event))
    return None if event.isAutoRepeat() and not isinstance(command, StepBet) else command
