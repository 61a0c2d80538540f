"""A video of stored rounds, made by stepping the director: no frame depends on the machine."""

from collections.abc import Iterable, Iterator
from itertools import chain

from PySide6.QtCore import QCoreApplication, QSize

from openjack.layout.button_rows import TableControls
from openjack.model.events import Event
from openjack.model.record import Record, Replay
from openjack.model.table_state import TableState
from openjack.recording.capture import Capture
from openjack.recording.encoder import Encoder
from openjack.recording.mp4 import RATE
from openjack.session.playback import RESULT_MS, Playback, moves_of
from openjack.sound.cues import sound_of
from openjack.widgets.stage import Stage

_LAST_RESULT_MS = 2000
_USUAL_FRAMES_A_MOVE = 130


class VideoRenderer:
    def __init__(self, records: Iterable[Record], size: QSize, encoder: Encoder) -> None:
        rest = iter(records)
        first = next(rest)
        self._moves_made = 0
        self._encoder = encoder
        self._frame = 0
        self._over = False
        self._stage = stage = Stage(Replay(first).opening)
        stage.controls = TableControls(prompt="")
        stage.director.stepped = True
        # The offscreen platform has a pointer near its corner, which would light the menu button.
        stage.move(100, 100)
        stage.resize(size)
        stage.show()
        stage.setFocus()
        stage.director.landed.connect(self._hear)
        stage.director.rested.connect(self._count)
        self._playback = Playback(stage, moves_of(chain([first], rest), stage))
        self._playback.finished.connect(self._hold)

    def frames(self) -> Iterator[None]:
        """Encodes a frame at each step, and stops early if the encoder fails."""
        capture = Capture(self._stage)
        while not (self._over or self._encoder.failure):
            # Once for the scene to work out what has changed, and once to paint it.
            QCoreApplication.processEvents()
            QCoreApplication.processEvents()
            self._encoder.wait_for_room()
            self._encoder.add(capture.take(), self._frame / RATE)
            yield
            self._frame += 1
            self._stage.director.advance(1000 / RATE)

    def percent(self, moves: int) -> int:
        """Of a film of this many deals and decisions. The last result's hold counts as one more."""
        usual_frames = _USUAL_FRAMES_A_MOVE * (moves + 1)
        by_moves = self._moves_made / (moves + 1)
        by_frames = min(self._frame / usual_frames, by_moves + 1 / (moves + 1))
        return min(99, int(100 * max(by_moves, by_frames)))

    def _hear(self, event: Event, state: TableState) -> None:
        if sound := sound_of(event, state):
            self._encoder.add(sound, self._frame / RATE)

    def _count(self) -> None:
        self._moves_made += 1

    def _hold(self) -> None:
        self._stage.director.later(_LAST_RESULT_MS - RESULT_MS, self._end)

    def _end(self) -> None:
        self._over = True
