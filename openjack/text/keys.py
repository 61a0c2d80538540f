"""The names of keys, as each system prints them. The typeface has none of macOS's symbols."""

import sys

from openjack.model import Action
from openjack.text.catalogue import tr

# The key for each move. It is the same in every language.
ACTION_KEYS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
    Action.INSURE: "Y",
    Action.DECLINE: "N",
}


def enter_key() -> str:
    return tr("Return", "key") if sys.platform == "darwin" else tr("Enter", "key")


def window_keys() -> list[tuple[str, str]]:
    """Each shortcut that a kiosk lacks, with what it does."""
    record, full_screen = tr("Start or stop recording"), tr("Full screen")
    if sys.platform == "darwin":
        return [
            (tr("Command-R"), record),
            (tr("Control-Command-F"), full_screen),
            (tr("Command-Comma"), tr("Options")),
            (tr("Command-Q"), tr("Exit")),
        ]
    return [("F9", record), (tr("F11, Alt+Enter"), full_screen), (tr("Ctrl+Q"), tr("Exit"))]
