"""Drops a press that was meant for a hand, and came just after that hand had ended."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, QRect
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from openjack.layout.seats import id_in_play
from openjack.model.hands import Outcome
from openjack.model.table_state import Phase, TableState

GUARD_SECONDS = 0.7
_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick


class StrayPressGuard(QObject):
    """An event filter for the buttons of one bar, where betting takes the place of the moves."""

    def __init__(self, bar: QWidget) -> None:
        super().__init__(bar)
        self._until = 0.0
        self._hand: int | None = None
        self._last_move = QRect()
        self._exempt: QWidget | None = None

    def follow(self, state: TableState, hit: QWidget | None, deal: QWidget | None) -> None:
        """Hears of each table that is at rest."""
        earlier, self._hand = self._hand, id_in_play(state)
        if earlier == self._hand:
            return
        if earlier is None:
            self._until, self._last_move = 0, QRect()
        elif state.phase is Phase.BETTING:
            self._until = monotonic() + GUARD_SECONDS
            # Only a bust is a surprise. After any other end, whoever goes to Deal means it.
            has_bust = any(hand.outcome is Outcome.BUST for hand in state.hands[-1:])
            self._exempt = None if has_bust else deal
        elif hit and hit.geometry() == self._last_move:
            self._until = monotonic() + GUARD_SECONDS

    def eventFilter(self, button: QObject, event: QEvent) -> bool:
        if event.type() not in _PRESSES:
            return False
        assert isinstance(button, QWidget) and isinstance(event, QMouseEvent)
        is_repeat = self._last_move.contains(button.mapToParent(event.position().toPoint()))
        is_guarded = monotonic() < self._until
        if self._hand is not None:
            self._last_move = button.geometry()
            return is_guarded and is_repeat
        if is_guarded and is_repeat:
            # Someone who is still hammering on Hit has not seen the result yet.
            self._until = max(self._until, monotonic() + GUARD_SECONDS / 2)
        return is_guarded and (is_repeat or button is not self._exempt)
