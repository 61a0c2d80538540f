"""The frames of a clip of one round or of a run."""

from collections import deque
from collections.abc import Iterable, Iterator
from fractions import Fraction

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from openjack.model.record import Record
from openjack.recording.clip.layers import ClipPainter
from openjack.recording.clip.placements import Run
from openjack.recording.clip.round import ClipRound
from openjack.recording.frames import Frame
from openjack.session.clip.storyboard import advice_on
from openjack.session.video import VideoOptions

_SAMPLES_A_ROUND = 8


class ClipRenderer:
    """Draws `count` rounds, each given with the name of its theme, and holds one at a time."""

    def __init__(
        self, rounds: Iterable[tuple[Record, str]], count: int, options: VideoOptions
    ) -> None:
        self._count, self._options = count, options
        self._rounds: Iterable[ClipRound] = self._clips(rounds)

    def frames(self, rate: int) -> Iterator[Frame]:
        painter, number = ClipPainter(QSize(*self._options.size)), 0
        for done, clip in enumerate(self._rounds):
            began, length = number / rate, clip.storyboard.ms
            due = deque((sound, began + ms / 1000) for sound, ms in clip.sounds())
            while (ms := 1000 * (number / rate - began)) < length:
                heard = [due.popleft() for _, at in tuple(due) if at < (number + 1) / rate]
                percent = int(100 * (done + ms / length) / self._count)
                yield Frame(clip.paint(painter, ms), number / rate, heard, percent)
                number += 1

    def samples(self) -> Iterator[QImage]:
        painter = ClipPainter(QSize(*self._options.size))
        self._rounds = list(self._rounds)
        for clip in self._rounds:
            for share in range(_SAMPLES_A_ROUND):
                clip.paint(painter, clip.storyboard.ms * (share + 0.5) / _SAMPLES_A_ROUND)
                yield painter.image.copy()

    def _clips(self, rounds: Iterable[tuple[Record, str]]) -> Iterator[ClipRound]:
        options, net = self._options, Fraction(0)
        for number, (record, theme) in enumerate(rounds, 1):
            advice = advice_on(record) if options.quiz or options.verdicts else ()
            clip = ClipRound(record, theme, options, Run(number, self._count, net), advice)
            net += clip.storyboard.net
            yield clip
