"""The preview in Save as video: a frame of it, with a slider and a button that plays it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QImage, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from openjack.model.record import Record
from openjack.recording.clip.layers import ClipPainter
from openjack.recording.clip.placements import Run
from openjack.recording.clip.round import ClipRound
from openjack.recording.job import ThemedRound
from openjack.recording.table_renderer import TableStills
from openjack.scene.art.drawing import faded
from openjack.scene.pictures import smooth_painter
from openjack.session.clip.storyboard import advice_on
from openjack.session.solver import Worker
from openjack.session.video import Style, VideoOptions, scaled_to
from openjack.text import clip as words
from openjack.text.catalogue import tr
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.button import Button, Icon
from openjack.widgets.containers import Column, fit_parts
from openjack.widgets.labels import Label
from openjack.widgets.slider import Slider

if TYPE_CHECKING:
    from openjack.coach.advice import Advice

# Each round has an equal share of the slider, so only the one that shows has to be worked out.
_STEPS_A_ROUND = 10_000
_PRESSES_A_ROUND, _PAGES_A_ROUND = 40, 5
_FRAME_MS = 33
# A larger stage is laid out alike, and only takes longer to draw.
_LARGEST_STAGE = 1280


class _Picture(QLabel):
    """An image in the middle of its room. Its `text` is what a screen reader says."""

    outdated = Signal()
    image = QImage()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.outdated.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self.outdated.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.image.size() / self.devicePixelRatio()
        place = QRectF(*((self.size() - size) / 2).toTuple(), *size.toTuple())
        with smooth_painter(self) as painter:
            painter.drawImage(place, self.image)
            painter.setPen(faded(appearance_of(self).palette.muted, 0.5))
            painter.drawRect(place.adjusted(0.5, 0.5, -0.5, -0.5))


class _Controls(QWidget):
    """The play button, with the slider beside it."""

    def __init__(self, play: Button, slider: Slider) -> None:
        super().__init__()
        self._play, self._slider = play, slider
        box = QHBoxLayout(self)
        box.setContentsMargins(0, 0, 0, 0)
        box.addWidget(play)
        box.addWidget(slider, 1)

    def fit(self, look: Appearance, width: int) -> None:
        fit_parts([self._slider], look, width)
        self._play.setFixedSize(QSize(1, 1) * self._slider.height())


class VideoPreview(Column):
    """Shows the moment that its `slider` is at. What a move of it shows is `said`."""

    said = Signal(str)

    def __init__(self, worker: Worker) -> None:
        self.picture, self.slider = _Picture(), Slider(tr("Preview"))
        self.play, self.position = (
            Button(None, tr("Play", "a video"), icon=Icon.PLAY),
            Label("", 13, "muted"),
        )
        super().__init__(self.picture, _Controls(self.play, self.slider), self.position, gap=2)
        self.position.least_height = 20
        self.picture.setTextFormat(Qt.TextFormat.PlainText)
        self._worker, self._options = worker, VideoOptions()
        self._rounds: Sequence[ThemedRound] = ()
        self._advice: dict[int, Sequence[Advice]] = {}  # Empty while it is being worked out.
        self._clip: tuple[int, ClipRound] | None = None
        self._painter = ClipPainter(QSize())
        self._stills: TableStills | None = None
        self._timer, self._clock = QTimer(self), QElapsedTimer()
        self._timer.timeout.connect(self._advance)
        self.play.clicked.connect(self._toggle)
        self.slider.valueChanged.connect(self._moved)
        self.picture.outdated.connect(self._draw)

    def show_video(self, rounds: Sequence[ThemedRound], options: VideoOptions) -> None:
        """For other rounds it goes back to the start."""
        is_other = rounds != self._rounds
        self._rounds, self._options, self._clip = rounds, options, None
        if is_other:
            self.slider.blockSignals(True)
            self.slider.setRange(0, len(rounds) * _STEPS_A_ROUND - 1)
            self.slider.setSingleStep(_STEPS_A_ROUND // _PRESSES_A_ROUND)
            self.slider.setPageStep(_STEPS_A_ROUND // (1 if rounds[1:] else _PAGES_A_ROUND))
            self.slider.setValue(0)
            self.slider.blockSignals(False)
        self._draw()

    def full_picture(self, size: QSize) -> QImage:
        return self._paint(ClipPainter(size), size)

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)

    def _moment(self) -> tuple[ClipRound, float]:
        place, step = divmod(self.slider.value(), _STEPS_A_ROUND)
        if not self._clip or self._clip[0] != place:
            row, record, theme = self._rounds[place]
            earlier = Fraction(sum(each.row.net for each in self._rounds[:place]), 100)
            run, advice = (
                Run(place + 1, len(self._rounds), earlier),
                self._advice_on(row.sequence, record),
            )
            self._clip = place, ClipRound(record, theme, self._options, run, advice)
        clip = self._clip[1]
        return clip, clip.storyboard.ms * step / _STEPS_A_ROUND

    def _advice_on(self, sequence: int, record: Record) -> Sequence["Advice"]:
        if (self._options.quiz or self._options.verdicts) and sequence not in self._advice:
            self._advice[sequence] = ()
            self._worker.ask(advice_on, record, partial(self._take, sequence), self)
        return self._advice.get(sequence, ())

    def _take(self, sequence: int, advice: Sequence["Advice"]) -> None:
        self._advice[sequence], self._clip = advice, None
        self._draw()

    def _paint(self, painter: ClipPainter, stage: QSize) -> QImage:
        """A clip is drawn at the painter's size. The table's style is laid out for a `stage`."""
        clip, ms = self._moment()
        if self._options.style is Style.CLIP:
            clip.paint(painter, ms)
            return painter.image
        self._stills = self._stills or TableStills()
        still = self._stills.picture(clip.storyboard.landed_at(ms).state, stage)
        smoothly = Qt.TransformationMode.SmoothTransformation
        return still.scaled(painter.image.size(), Qt.AspectRatioMode.IgnoreAspectRatio, smoothly)

    def _draw(self) -> None:
        if not (self._rounds and self.picture.isVisible() and self.picture.height()):
            return
        video, room = QSize(*self._options.size), self.picture.size() * self.devicePixelRatio()
        size = video.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        if size != self._painter.image.size():
            self._painter = ClipPainter(size)
        stage = scaled_to(self._options.size, min(_LARGEST_STAGE, max(self._options.size)))
        self.picture.image = self._paint(self._painter, QSize(*stage))
        self.picture.update()
        (clip, ms), row = self._moment(), self._rounds[self.slider.value() // _STEPS_A_ROUND].row
        beat = clip.storyboard.landed_at(ms)
        self.picture.setText(words.spoken(words.caption(beat.topic, beat.state)))
        # The table's style keeps another pace.
        times = (ms, clip.storyboard.ms) if self._options.style is Style.CLIP else None
        self.position.setText(words.position(row.sequence, times))

    def _moved(self) -> None:
        earlier = self.picture.text()
        self._draw()
        if self.picture.text() != earlier:
            self.said.emit(self.picture.text())

    def _toggle(self) -> None:
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._set_playing(bool(self._rounds) and not self._timer.isActive())

    def _set_playing(self, is_playing: bool) -> None:
        self.play.sign = Icon.PAUSE if is_playing else Icon.PLAY
        self.play.setText(tr("Pause") if is_playing else tr("Play", "a video"))
        self._clock.start()
        if is_playing:
            self._timer.start(_FRAME_MS)
        else:
            self._timer.stop()

    def _advance(self) -> None:
        steps = _STEPS_A_ROUND * self._clock.restart() / self._moment()[0].storyboard.ms
        self.slider.setValue(self.slider.value() + round(steps))
        if self.slider.value() == self.slider.maximum():
            self._set_playing(False)
