"""Stored rounds, played again on the real table: one for the player, or several for a video."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from openjack.model import Action
from openjack.model.events import Shuffled
from openjack.model.record import Record, Replay
from openjack.session.commands import Command, UiCommand
from openjack.session.host import Clock, Request, Send
from openjack.session.messages import Prompt, ReplayedMove, ReplayTitle
from openjack.session.session import RESULT_MS, Playback, Script
from openjack.session.settings import Pace, Settings
from openjack.session.view import Mode, TableControls, ViewState
from openjack.storage.codec import RoundRow

_LAST_RESULT_MS = 2000


class _RecordPlayback(Playback):
    def _replay(self, replay: Replay) -> Script:
        for action, events in replay.moves:
            yield from self._press(action)
            if action is Action.DEAL:
                # The last round's cards are still out, but the rules and the shoe are this one's.
                fields = "rules", "cards_left", "shoe_size", "unseen"
                self.state = replace(self.state, **{f: getattr(replay.opening, f) for f in fields})
            else:
                self._send(ReplayedMove(action, self.state.even_money))
            yield from self._play_and_pause(events)


class ReplaySession(_RecordPlayback):
    """One round of the history, which can be seen again or left."""

    def __init__(self, send: Send, clock: Clock, row: RoundRow) -> None:
        self._round, self._title = Replay(row.record), ReplayTitle(row.sequence)
        controls = TableControls(instead_of_betting=(UiCommand.AGAIN, UiCommand.LEAVE))
        view = ViewState(Mode.REPLAY, controls, prompt=self._title)
        super().__init__(send, clock, self._round.opening, view)

    def enter(self) -> None:
        self.state, self.view = self._round.opening, self.view._replace(alert=None)
        super().enter()
        self._send(self._title)
        self._run(self._replay(self._round))

    def follow(self, settings: Settings) -> None:
        pace = Pace.NORMAL if settings.pace is Pace.INSTANT else settings.pace
        tables = settings.tables_chosen_first
        self._show(self.view._replace(pace=pace, tables=tables, theme=settings.theme))

    def handle(self, command: Command) -> None:
        if command is UiCommand.LEAVE:
            self._send(Request.OPEN_MENU)
        elif command not in (UiCommand.AGAIN, Action.DEAL):
            self._alert(Prompt.ONLY_A_REPLAY)
        elif self.state.net is not None and not self.busy:
            self.enter()


class VideoSession(_RecordPlayback):
    """A run of rounds for a video. It has `finished` once the last result has been held."""

    def __init__(self, send: Send, clock: Clock, records: Iterable[Record]) -> None:
        replays = map(Replay, records)
        first = next(replays)
        super().__init__(send, clock, first.opening, ViewState(Mode.VIDEO))
        self.finished = False
        self._replays = chain([first], replays)

    def enter(self) -> None:
        super().enter()
        self._run(self._replay_all())

    def _replay_all(self) -> Script:
        for replay in self._replays:
            if self.state.hands and replay.opening.shoe_is_new:
                self._play([Shuffled(self.state.shoe_size)])
                yield 0
            yield from self._replay(replay)
        yield _LAST_RESULT_MS - RESULT_MS
        self.finished = True
