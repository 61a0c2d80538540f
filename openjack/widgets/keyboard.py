"""Which key an event stands for under any layout, and the window's shortcuts on each system."""

import sys
from enum import Enum, auto

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

Key = Qt.Key
_Modifier = Qt.KeyboardModifier
_NONE, _SHIFT, _ALT = _Modifier.NoModifier, _Modifier.ShiftModifier, _Modifier.AltModifier
# On macOS, Qt's Control is the Command key, and its Meta is the Control key.
_CONTROL = _COMMAND = _Modifier.ControlModifier
_MACOS_CONTROL = _Modifier.MetaModifier

# Where our letters are on a QWERTY keyboard, in each system's numbering of the keys.
_LETTERS = "HSDPRIYNTQVFMWBCUXZA"
_LINUX_SCAN_CODES = (43, 39, 40, 33, 27, 31, 29, 57, 28, 24, 55, 41, 58, 25, 56, 54, 30, 53, 52, 38)
_MACOS_KEY_CODES = (4, 1, 2, 35, 15, 34, 16, 45, 17, 12, 9, 3, 46, 13, 11, 8, 32, 7, 6, 0)
_LAST_LATIN_LETTER = 0x24F
_OUR_SIGNS = "?+-=,0123456789"
_ARABIC_QUESTION_MARK = 0x61F


class Shortcut(Enum):
    """A command for the window as a whole, whatever is on the table."""

    ABOUT = auto()
    OPTIONS = auto()
    RECORD = auto()
    FULL_SCREEN = auto()
    MINIMISE = auto()
    CLOSE = auto()
    QUIT = auto()
    END_KIOSK = auto()


# The modifiers held, and the key.
_Keys = tuple[Qt.KeyboardModifier, int]

_EVERYWHERE: dict[_Keys, Shortcut] = {
    (_CONTROL, Key.Key_Q): Shortcut.QUIT,
    (_NONE, Key.Key_F9): Shortcut.RECORD,
    (_NONE, Key.Key_F11): Shortcut.FULL_SCREEN,
    (_ALT, Key.Key_Return): Shortcut.FULL_SCREEN,
    (_ALT, Key.Key_Enter): Shortcut.FULL_SCREEN,
}
MACOS_SHORTCUTS: dict[_Keys, Shortcut] = {
    **_EVERYWHERE,
    # After the others, since the menus show the last keys that are listed for each.
    (_COMMAND, Key.Key_Comma): Shortcut.OPTIONS,
    (_COMMAND, Key.Key_R): Shortcut.RECORD,
    (_MACOS_CONTROL | _COMMAND, Key.Key_F): Shortcut.FULL_SCREEN,
    (_COMMAND, Key.Key_M): Shortcut.MINIMISE,
    (_COMMAND, Key.Key_W): Shortcut.CLOSE,
    # With Command it would be the system's Log Out.
    (_MACOS_CONTROL | _SHIFT, Key.Key_Q): Shortcut.END_KIOSK,
}
_OTHER_SHORTCUTS: dict[_Keys, Shortcut] = {
    **_EVERYWHERE,
    (_CONTROL | _SHIFT, Key.Key_Q): Shortcut.END_KIOSK,
}


def shortcut_of(event: QKeyEvent) -> Shortcut | None:
    held = event.modifiers() & (_SHIFT | _CONTROL | _ALT | _MACOS_CONTROL)
    shortcuts = MACOS_SHORTCUTS if sys.platform == "darwin" else _OTHER_SHORTCUTS
    return shortcuts.get((held, key_of(event)))


def key_of(event: QKeyEvent) -> int:
    """Under a layout of another alphabet, a key counts as the Latin letter in its place."""
    key = event.key()
    if key == _ARABIC_QUESTION_MARK:
        return Key.Key_Question
    if key >= Key.Key_Escape or (key <= _LAST_LATIN_LETTER and _means_itself(event)):
        return key
    letter = _letter_in_place_of(event)
    return ord(letter) if letter else key


def _means_itself(event: QKeyEvent) -> bool:
    """Greek and Hebrew have punctuation for Q, and Arabic has some on the shifted letters.

    Alone it is left as it is, since a Latin layout may have a semicolon where QWERTY has P.
    """
    character = chr(event.key())
    is_modified = event.modifiers() & (_SHIFT | _CONTROL | _MACOS_CONTROL)
    return character.isalpha() or character in _OUR_SIGNS or not is_modified


def _letter_in_place_of(event: QKeyEvent) -> str | None:
    if sys.platform == "win32":
        codes, code = tuple(map(ord, _LETTERS)), event.nativeVirtualKey()
    elif sys.platform == "darwin":
        codes, code = _MACOS_KEY_CODES, event.nativeVirtualKey()
    else:
        codes, code = _LINUX_SCAN_CODES, event.nativeScanCode()
    return dict(zip(codes, _LETTERS, strict=True)).get(code)
