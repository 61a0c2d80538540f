"""Plays events on the table one after another, and says when each has landed."""

import math
from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from openjack.model.events import CardDealt, RoundEnded
from openjack.model.table_state import Step, TableState
from openjack.scene.choreography import Choreography
from openjack.scene.clock import FrameClock
from openjack.scene.motion import Script, Track
from openjack.scene.placement import Kind
from openjack.scene.shuffle import shuffle_at_the_deal
from openjack.scene.table_view import TableView
from openjack.session.settings import Pace


class Director(QObject):
    """Animates a session's steps. `state` is the table as of the last event that has landed.

    It runs at the screen's rate, or by `advance` alone once `stepped` is set.
    """

    landed = Signal(object, object)  # Event, and the TableState after it
    started = Signal()  # Something that the player must wait for has begun to move.
    rested = Signal()  # Every event has landed. Effects may still be running.
    advanced = Signal()

    def __init__(self, table: TableView, state: TableState) -> None:
        super().__init__(table)
        self.state = state
        self.pace = Pace.NORMAL
        self._stepped = False
        self._table = table
        self._steps: deque[Step] = deque()
        self._is_drawn = False
        self._calm_frames = 0  # Since an event began or landed.
        self._main: Track | None = None
        self._effects: list[Track] = []
        self._cue: tuple[float, Callable[[], object]] | None = None
        self._clock = FrameClock(self, self.advance, lambda: table.screen().refreshRate())

    @property
    def stepped(self) -> bool:
        return self._stepped

    @stepped.setter
    def stepped(self, stepped: bool) -> None:
        self._stepped = stepped
        # A clock left running would tick once more, by however long the machine had taken.
        self._keep_clock()

    @property
    def busy(self) -> bool:
        """Whether events are still to land, so that play input must be ignored."""
        return self._main is not None

    @property
    def moving(self) -> bool:
        return self.busy or bool(self._effects) or self._table.has_stand_ins

    def play(self, steps: Iterable[Step]) -> None:
        """Plays the steps, after any that are still to land."""
        self._steps.extend(steps)
        if self._main:
            return
        self._main = Track(self._play_all())
        self._advance_main(0)
        if self.busy:
            self.started.emit()
        self._keep_clock()

    def add_effect(self, script: Script) -> None:
        """Plays motion that nobody waits for."""
        track = Track(script)
        if track.advance(math.inf if self.pace is Pace.INSTANT else 0):
            self._effects.append(track)
            self._keep_clock()

    def later(self, ms: float, action: Callable[[], object]) -> None:
        """Calls the action once the table has been at rest this long. It replaces any other."""
        self._cue = ms, action
        self._keep_clock()

    def advance(self, ms: float) -> None:
        """Moves the table's time on."""
        if self._cue and not self.busy:
            left, action = self._cue[0] - ms, self._cue[1]
            self._cue = (left, action) if left > 0 else None
            if left <= 0:
                action()
        self._move(ms)

    def finish(self) -> None:
        """Lands everything at once."""
        while self.moving:
            self._move(math.inf)

    def stop(self) -> None:
        """Ends all motion, forgetting whatever was to come."""
        self._steps.clear()
        self._main = self._cue = None
        self.finish()
        self._keep_clock()

    def show(self, state: TableState) -> None:
        """Stops, and lays out another table with no motion."""
        self.stop()
        self.state = state
        if self._is_drawn:
            self.redraw()

    def redraw(self) -> None:
        """Draws the table afresh. Nothing is drawn until the first call, when its size is known."""
        self._is_drawn = True
        self._table.clear()
        self._table.show_state(self.state)

    def prepare_pictures(self) -> None:
        """Shuffles unseen, so that the first real deal finds its pictures drawn."""
        if not self.moving:
            Track(shuffle_at_the_deal(self._table, self.state, 1)).advance(math.inf)

    def _move(self, ms: float) -> None:
        self._effects = [track for track in self._effects if track.advance(ms)]
        self._calm_frames += 1
        if self._main:
            self._advance_main(ms)
        if ms == math.inf:
            self._table.sharpen(every=True)
        elif self._calm_frames > 1:
            self._draw_ahead()
        self._keep_clock()
        self.advanced.emit()

    def _draw_ahead(self) -> None:
        """Draws one picture that is owed or soon wanted, in a frame that has little else to do."""
        if self._table.has_stand_ins:
            self._table.sharpen(every=False)
            return
        cards = ((s, (Kind.CARD, e.serial)) for e, s in self._steps if isinstance(e, CardDealt))
        banners = ((s, (Kind.MESSAGE, 0)) for e, s in self._steps if isinstance(e, RoundEnded))
        if wanted := next(banners if self._calm_frames % 2 else cards, None):
            self._table.prepare(*wanted)

    def _advance_main(self, ms: float) -> None:
        if self._main and not self._main.advance(math.inf if self.pace is Pace.INSTANT else ms):
            self._main = None
            self.rested.emit()

    def _play_all(self) -> Script:
        while self._steps:
            event, after = self._steps.popleft()
            self._calm_frames = 0
            choreography = Choreography(
                self._table, self.pace, event, self.state, after, self.add_effect
            )
            following = self._steps[0].event if self._steps else None
            yield from choreography.lead_in(event, following)
            self.state, self._calm_frames = after, 0
            choreography.land(event)
            self.landed.emit(event, after)
            yield from choreography.follow_through(event, following)

    def _keep_clock(self) -> None:
        if not (self.moving or self._cue) or self.stepped:
            self._clock.stop()
        else:
            self._clock.start()
