"""A video in the table's own style, made by stepping the director on a stage that nobody sees."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, islice

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QImage

from openjack.model.events import Event
from openjack.model.record import Record, Replay
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import TableState
from openjack.recording.capture import Capture
from openjack.recording.frames import Frame
from openjack.session.host import NewTable, Output, Played
from openjack.session.replay import VideoSession
from openjack.session.view import Mode, ViewState
from openjack.sound.cues import Sound, sound_of
from openjack.widgets.stage import Stage

_USUAL_SECONDS_A_MOVE = 2.2
# A long video's progress is reckoned from the moves of this many rounds.
_ROUNDS_SAMPLED = 500


class TableStills:
    """Pictures of table states, as a video in the table's style would show them at rest."""

    def __init__(self) -> None:
        self._stage = Stage(RecordedGame().table())

    def picture(self, state: TableState, size: QSize) -> QImage:
        self._stage.resize(size)
        self._stage.show_table(state, ViewState(Mode.VIDEO))
        # At its own size, and not at the screen's scale factor.
        image = QImage(size, QImage.Format.Format_RGB32)
        self._stage.render(image)
        return image


class TableRenderer:
    """Shows a `VideoSession` of so many `rounds` on a stage of its own."""

    def __init__(self, records: Iterable[Record], rounds: int, size: QSize) -> None:
        records = iter(records)
        self._first = list(islice(records, _ROUNDS_SAMPLED))
        moves = sum(1 + len(record.actions) for record in self._first)
        # The last hold counts as one more.
        self._moves, self._moves_made = 1 + moves * rounds // len(self._first), 0
        self._heard: list[Sound] = []
        self._stage = stage = Stage(RecordedGame().table())
        self._session = VideoSession(self._show, stage.director, chain(self._first, records))
        self._session.enter()
        stage.director.stepped = True
        # The offscreen platform has a pointer near its corner, which would light the menu button.
        stage.move(100, 100)
        stage.resize(size)
        stage.show()
        stage.setFocus()
        stage.director.landed.connect(self._hear)
        stage.director.rested.connect(self._rest)

    def frames(self, rate: int) -> Iterator[Frame]:
        capture = Capture(self._stage)
        for seconds in (number / rate for number in count()):
            if self._session.finished:
                return
            # Once for the scene to work out what has changed, and once to paint it.
            QCoreApplication.processEvents()
            QCoreApplication.processEvents()
            sounds, self._heard = [(sound, seconds) for sound in self._heard], []
            yield Frame(capture.take(), seconds, sounds, self._percent(seconds))
            self._stage.director.advance(1000 / rate)

    def samples(self) -> Iterator[QImage]:
        stills, size = TableStills(), self._stage.size()
        for replay in map(Replay, self._first):
            yield from (stills.picture(state, size) for state in (replay.opening, replay.ending))

    def _percent(self, seconds: float) -> int:
        moves = max(self._moves_made, min(seconds / _USUAL_SECONDS_A_MOVE, self._moves_made + 1))
        return min(99, int(100 * moves / self._moves))

    def _hear(self, event: Event, state: TableState) -> None:
        if sound := sound_of(event, state):
            self._heard.append(sound)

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
