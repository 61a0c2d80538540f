"""What the window does for an unattended table: its signs, its drift, and its watch for input."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QColor, QPalette

from openjack.app.engine import Engine
from openjack.app.wake_filter import WakeFilter
from openjack.app.window import Window
from openjack.model.events import RoundStarted
from openjack.model.table_state import Step
from openjack.session.host import KioskState
from openjack.widgets.signs import Invitation, StillThere

# Against burn-in, the whole picture goes a step round a small circle with each round.
_ORBIT_RADIUS, _ORBIT_STEPS = 5, 17
_ROUNDS_IN_ONE_PLACE = 4
_DRIFTS = (0.5, 0.8, 0.2, 1.0, 0.35, 0.65, 0.0)


class KioskView(QObject):
    """Shows the engine's `KioskState`, and tells it when someone is there."""

    def __init__(self, window: Window, engine: Engine) -> None:
        super().__init__(window)
        self._stage, self._screens = window.stage, window.screens
        self._state, self._rounds = KioskState(), 0
        self.invitation, self.still_there = Invitation(window.stage), StillThere(window)
        self.move_picture: Callable[[QPoint], object] = window.stage.move
        self.wake_filter = window.wake_filter = WakeFilter(window)
        self.wake_filter.woken.connect(engine.wake)
        self.wake_filter.stirred.connect(engine.stir)
        engine.kiosk_changed.connect(self._show)
        engine.played.connect(self._drift)
        window.stage.laid_out.connect(self._lay_out)
        # What the orbit uncovers, in any theme.
        palette = window.palette()
        palette.setColor(QPalette.ColorRole.Window, QColor("black"))
        window.setPalette(palette)

    def _show(self, state: KioskState) -> None:
        stage, earlier, self._state = self._stage, self._state, state
        self.wake_filter.armed = state != KioskState()
        self._lay_out()
        self.invitation.setVisible(state.demonstrating)
        self.still_there.count(state.seconds_left or 0)
        self.still_there.setVisible(bool(state.seconds_left))
        if state.demonstrating:
            self._screens.clear()
            stage.notice.hide()
            stage.setFocus()
            stage.bar.forget_focus()
            stage.said.emit(self.invitation.text())
        elif state.seconds_left and not earlier.seconds_left:
            self.still_there.raise_()
            stage.said.emit(self.still_there.text())
        else:
            self.move_picture(QPoint())

    def _drift(self, steps: tuple[Step, ...]) -> None:
        if self._state.demonstrating and isinstance(steps[0].event, RoundStarted):
            self._rounds += 1
            angle = math.tau * self._rounds / _ORBIT_STEPS
            radius = _ORBIT_RADIUS * self._stage.frame.unit
            self.move_picture(
                QPoint(round(radius * math.sin(angle)), round(radius * math.cos(angle)))
            )
            self._lay_out()

    def _lay_out(self) -> None:
        drift = _DRIFTS[self._rounds // _ROUNDS_IN_ONE_PLACE % len(_DRIFTS)]
        self.invitation.lay_out(self._stage.frame, drift)
        self.still_there.setGeometry(self._stage.window().rect())
