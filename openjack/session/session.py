"""The bases of the sessions: what all have in common, and playing by a script."""

from collections.abc import Iterable, Iterator
from functools import partial

from openjack.model import Action
from openjack.model.events import Event
from openjack.model.table_state import TableState, steps_of
from openjack.session.commands import Command
from openjack.session.host import Clock, NewTable, Output, Played, Send
from openjack.session.messages import Message
from openjack.session.settings import Settings
from openjack.session.view import ViewState

RESULT_MS = 1500
_OPENING_MS = 700
_PRESS_MS = 220

# A script makes moves, and between them yields how many milliseconds to wait.
Script = Iterator[float]


class Session:
    """One use of the table: a game, a drill or a replay. It sends nothing unless it is `active`.

    `state` is the table as it will be once all its events have landed. It is `busy` until then.
    """

    def __init__(self, send: Send, state: TableState, view: ViewState) -> None:
        self.state, self.view = state, view
        self.active = self.busy = False
        self._sink = send

    def enter(self) -> None:
        """Takes the table."""
        self.active, self.busy = True, False
        self._send(NewTable(self.state, self.view))

    def leave(self) -> None:
        """Gives up the table, and stays as it is until it enters again."""
        self.active = False

    def handle(self, command: Command) -> None:
        """Takes a command from the player."""

    def follow(self, settings: Settings) -> None:
        """Takes up the settings: before it enters, and at each change."""

    def rest(self) -> None:
        """Hears that all its events have landed."""
        self.busy = False

    def _send(self, output: Output) -> None:
        if self.active:
            self._sink(output)

    def _show(self, view: ViewState, alert: Message | None = None) -> None:
        """Sends the view if it has changed, or has a new alert."""
        view = view._replace(alert=alert)
        if alert or view != self.view:
            self.view = view
            self._send(view)

    def _alert(self, message: Message) -> None:
        self._show(self.view, message)
        self._send(message)

    def _play(self, events: Iterable[Event]) -> None:
        if steps := steps_of(events, self.state):
            self._show(self.view._replace(advice=None))
            self.state, self.busy = steps[-1].state, self.active
            self._send(Played(steps))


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
