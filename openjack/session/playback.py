"""Sessions that make their own moves, at the speed at which a player would."""

from collections.abc import Iterable, Iterator
from functools import partial

from openjack.model import Action
from openjack.model.events import Event
from openjack.model.table_state import TableState
from openjack.session.host import Clock, Send
from openjack.session.session import Session
from openjack.session.view import ViewState

RESULT_MS = 1500
_OPENING_MS = 700
_PRESS_MS = 220

# A script makes moves, and between them yields how many milliseconds to wait.
Script = Iterator[float]


class Playback(Session):
    """A session that runs a script on the table's clock. Laying out another table stops it."""

    thinking_ms = 650

    def __init__(self, send: Send, clock: Clock, state: TableState, view: ViewState) -> None:
        super().__init__(send, state, view)
        self._clock = clock

    def _run(self, script: Script) -> None:
        self._clock.later(_OPENING_MS, partial(self._resume, script))

    def _resume(self, script: Script) -> None:
        if (ms := next(script, None)) is not None:
            self._clock.later(ms, partial(self._resume, script))

    def _press(self, action: Action) -> Script:
        self._show(self.view._replace(pressed=action))
        yield _PRESS_MS
        self._show(self.view._replace(pressed=None))

    def _play_and_pause(self, events: Iterable[Event]) -> Script:
        self._play(events)
        yield 0
        yield self.thinking_ms if self.state.net is None else RESULT_MS
