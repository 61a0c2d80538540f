"""One visitor after another, with a demonstration between them."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from openjack.app.lockdown import Lockdown
from openjack.app.window import Window
from openjack.session.demonstration import Demonstration
from openjack.widgets.kiosk_signs import StillThere
from openjack.widgets.timers import one_shot_timer, repeating_timer

IDLE_SECONDS = 60
_COUNTDOWN_SECONDS = 10
_TICK_MS = 100


class Kiosk(QObject):
    """`turn_over` forgets the visitor and starts the demonstration."""

    said = Signal(str)

    def __init__(
        self,
        window: Window,
        demonstration: Demonstration,
        idle_seconds: float,
        turn_over: Callable[[], None],
    ) -> None:
        super().__init__(window)
        self._stage, self._demonstration, self._turn_over = window.stage, demonstration, turn_over
        self.lockdown = Lockdown(window)
        self.still_there = StillThere(window.stage)
        countdown = min(_COUNTDOWN_SECONDS, idle_seconds / 2)
        self.warning = one_shot_timer(self, self._warn, round(1000 * (idle_seconds - countdown)))
        self.countdown = one_shot_timer(
            self, self.dismiss_visitor, round(1000 * countdown), precise=True
        )
        self._tick = repeating_timer(self, self._count, _TICK_MS)
        demonstration.wake_filter.stirred.connect(self._wait_again)
        demonstration.wake_filter.pointed.connect(self.lockdown.show_pointer)
        window.stage.laid_out.connect(self._lay_out)

    def dismiss_visitor(self) -> None:
        self._stop_waiting()
        self._turn_over()

    def close(self) -> None:
        self._stop_waiting()
        self.lockdown.lift()

    def _stop_waiting(self) -> None:
        for timer in (self.warning, self.countdown, self._tick):
            timer.stop()
        self.still_there.hide()

    def _wait_again(self) -> None:
        if not self._demonstration.running:
            self._stop_waiting()
            self._demonstration.wake_filter.armed = False
            self.warning.start()

    def _warn(self) -> None:
        self._demonstration.wake_filter.armed = True
        self.countdown.start()
        self._tick.start()
        self._count()
        self.still_there.show()
        self.still_there.raise_()
        self.said.emit(self.still_there.text())

    def _count(self) -> None:
        self.still_there.count(max(1, math.ceil(self.countdown.remainingTime() / 1000)))

    def _lay_out(self) -> None:
        self.still_there.lay_out(self._stage.frame)
