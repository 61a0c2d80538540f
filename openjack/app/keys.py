"""Which key means what at the table, and which presses are only a held key's repeats."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from openjack.model import Action
from openjack.session.commands import Betting, Command, OpenSideBets, StepBet, TypeBet, UiCommand
from openjack.text.keys import ACTION_KEYS
from openjack.widgets.keyboard import Key, key_of

_COMMANDS: dict[int, Command] = {
    **{ord(letter): action for action, letter in ACTION_KEYS.items()},
    Key.Key_Question: UiCommand.HINT,
    Key.Key_V: UiCommand.SAVE_VIDEO,
    Key.Key_I: Action.INSURE,
    Key.Key_A: Betting.ADD_SPOT,
    Key.Key_B: OpenSideBets(),
    Key.Key_U: Betting.UNDO,
    Key.Key_X: Betting.DOUBLE,
    Key.Key_Backspace: Betting.TAKE_CHIP,
    Key.Key_PageUp: Betting.PREVIOUS_SPOT,
    Key.Key_PageDown: Betting.NEXT_SPOT,
    **dict.fromkeys((Key.Key_C, Key.Key_Delete), Betting.CLEAR),
    **{ord(figure): TypeBet(figure) for figure in "0123456789"},
    **dict.fromkeys((Key.Key_Return, Key.Key_Enter, Key.Key_Space), Action.DEAL),
    **dict.fromkeys((Key.Key_Left, Key.Key_Down, Key.Key_Minus), StepBet(-1)),
    **dict.fromkeys((Key.Key_Right, Key.Key_Up, Key.Key_Plus, Key.Key_Equal), StepBet(1)),
}


def command_of(event: QKeyEvent) -> Command | None:
    """The key's command, if any. A held key repeats a change of the bet, but never a move."""
    others = Qt.KeyboardModifier
    if event.modifiers() == others.ControlModifier and key_of(event) == Key.Key_Z:
        return Betting.UNDO
    if event.modifiers() & (others.ControlModifier | others.AltModifier | others.MetaModifier):
        return None
    command = _COMMANDS.get(key_of(event))
    return None if event.isAutoRepeat() and not isinstance(command, StepBet) else command


class UnmarkedRepeats(QObject):
    """An event filter that drops the repeats which Qt has not marked as such.

    X11 repeats a key as a release and a press of the same instant. Qt marks the pair only if the
    press has arrived by the time that it reads the release.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = (0, 0)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode() or event.isAutoRepeat():
            return False
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
        return event.type() == QEvent.Type.KeyPress and stroke == self._released and stroke[1] > 0
