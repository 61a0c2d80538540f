"""A video of stored rounds, made by stepping the director: no frame depends on the machine."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QCoreApplication, QSize

from openjack.model.events import Event
from openjack.model.record import Record
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import TableState
from openjack.recording.capture import Capture
from openjack.recording.encoder import Encoder
from openjack.recording.mp4 import RATE
from openjack.session.host import NewTable, Output, Played
from openjack.session.replay import VideoSession
from openjack.session.view import ViewState
from openjack.sound.cues import sound_of
from openjack.widgets.stage import Stage

_USUAL_FRAMES_A_MOVE = 130


class VideoRenderer:
    """Shows a `VideoSession` on a stage of its own, and hands each frame to the encoder."""

    def __init__(self, records: Iterable[Record], size: QSize, encoder: Encoder) -> None:
        self._encoder, self._frame, self._moves_made = encoder, 0, 0
        self._stage = stage = Stage(RecordedGame().table())
        self._session = VideoSession(self._show, stage.director, records)
        self._session.enter()
        stage.director.stepped = True
        # The offscreen platform has a pointer near its corner, which would light the menu button.
        stage.move(100, 100)
        stage.resize(size)
        stage.show()
        stage.setFocus()
        stage.director.landed.connect(self._hear)
        stage.director.rested.connect(self._rest)

    def frames(self) -> Iterator[None]:
        """Encodes a frame at each step, and stops early if the encoder fails."""
        capture = Capture(self._stage)
        while not (self._session.finished or self._encoder.failure):
            # Once for the scene to work out what has changed, and once to paint it.
            QCoreApplication.processEvents()
            QCoreApplication.processEvents()
            self._encoder.wait_for_room()
            self._encoder.add(capture.take(), self._frame / RATE)
            yield
            self._frame += 1
            self._stage.director.advance(1000 / RATE)

    def percent(self, moves: int) -> int:
        """How far it is through this many deals and decisions. The last hold counts as one more."""
        usual_frames = _USUAL_FRAMES_A_MOVE * (moves + 1)
        by_moves = self._moves_made / (moves + 1)
        by_frames = min(self._frame / usual_frames, by_moves + 1 / (moves + 1))
        return min(99, int(100 * max(by_moves, by_frames)))

    def _hear(self, event: Event, state: TableState) -> None:
        if sound := sound_of(event, state):
            self._encoder.add(sound, self._frame / RATE)

    def _rest(self) -> None:
        self._moves_made += 1
        self._session.rest()

    def _show(self, output: Output) -> None:
        match output:
            case NewTable(state, view):
                self._stage.show_table(state, view)
            case Played(steps):
                self._stage.director.play(steps)
            case ViewState():
                self._stage.show_view(output)
