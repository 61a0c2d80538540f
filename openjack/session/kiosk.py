"""A table that demonstrates until someone comes: for one player, or for visitor after visitor."""

import math
from collections.abc import Callable

from openjack.session.host import Host, KioskState, Request
from openjack.session.switcher import SessionSwitcher
from openjack.storage.store import Store

_COUNTDOWN_MS = 10_000


class Unattended:
    """What `--demo` and `--kiosk` have in common."""

    def __init__(self, host: Host, sessions: SessionSwitcher) -> None:
        self.state = KioskState()
        self._send, self._sessions = host.send, sessions

    def demonstrate(self) -> None:
        """Starts the demonstration, with nothing left of whoever was playing."""
        self._sessions.settings.forget_visitor()
        self._set_state(KioskState(demonstrating=True))
        self._sessions.start_demonstration()
        self._sessions.use_store(Store())

    def wake(self) -> None:
        """Hears of a press, which ends the demonstration."""
        if self.state.demonstrating:
            self._set_state(KioskState())
            self._welcome()

    def stir(self) -> None:
        """Hears of any input, which shows that someone is there."""

    def recover(self) -> None:
        """Carries on after an unexpected error."""
        self.demonstrate()

    def _welcome(self) -> None:
        raise NotImplementedError

    def _set_state(self, state: KioskState) -> None:
        self.state = state
        self._send(state)


class Demo(Unattended):
    """Demonstrates once, and then opens the player's store."""

    def __init__(
        self, host: Host, sessions: SessionSwitcher, open_store: Callable[[], Store]
    ) -> None:
        super().__init__(host, sessions)
        self._open_store = open_store

    def recover(self) -> None:
        if self.state.demonstrating:
            self.demonstrate()
        else:
            self._sessions.recover()

    def _welcome(self) -> None:
        self._sessions.use_store(self._open_store())
        self._sessions.show_game()
        self._send(Request.OPEN_MENU)
        self._sessions.post_notices()


class Kiosk(Unattended):
    """Gives each visitor a new game in memory, and demonstrates again when they have gone."""

    def __init__(
        self, host: Host, sessions: SessionSwitcher, idle_seconds: Callable[[], float]
    ) -> None:
        super().__init__(host, sessions)
        self._idle_seconds, self._left_ms = idle_seconds, 0
        self._timer = host.make_timer(self._count_down)

    def demonstrate(self) -> None:
        self._timer.stop()
        super().demonstrate()

    def stir(self) -> None:
        if not self.state.demonstrating:
            idle_ms = round(1000 * self._idle_seconds())
            self._left_ms = min(_COUNTDOWN_MS, idle_ms // 2)
            self._timer.start(idle_ms - self._left_ms)
            if self.state.seconds_left:
                self._set_state(KioskState())

    def _welcome(self) -> None:
        self._sessions.settings.forget_visitor()  # Which reads the operator's afresh.
        self._sessions.resume_game()
        self._send(Request.WELCOME)
        self.stir()

    def _count_down(self) -> None:
        if not self._left_ms:
            self.demonstrate()
            return
        seconds = math.ceil(self._left_ms / 1000)
        self._timer.start(self._left_ms - 1000 * (seconds - 1))
        self._left_ms = 1000 * (seconds - 1)
        self._set_state(KioskState(seconds_left=seconds))
