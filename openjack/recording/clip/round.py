"""One round of a clip: its picture at any moment, and when each of its sounds is due."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from openjack.layout.clip import ClipPlaces, arrange_clip, clip_frame
from openjack.model.events import TableCleared
from openjack.model.record import Record
from openjack.recording.capture import Shot
from openjack.recording.clip.layers import ClipPainter
from openjack.recording.clip.motion import Motion, Placements
from openjack.recording.clip.placements import Run, beat_placements
from openjack.scene.themes import theme_named
from openjack.session.clip.storyboard import Storyboard
from openjack.session.clip.topics import Answer, Callout, Question
from openjack.session.video import VideoOptions
from openjack.sound.cues import AnySound, ClipSound, sound_of

if TYPE_CHECKING:
    from openjack.coach.advice import Advice

_SOUNDS: dict[type, AnySound] = {
    Callout: ClipSound.CALLOUT,
    Question: ClipSound.TICK,
    Answer: ClipSound.ANSWER,
}


class ClipRound:
    """A round in this `theme`, at this place in its `run`. `advice` is as for `Storyboard`."""

    def __init__(
        self,
        record: Record,
        theme: str,
        options: VideoOptions,
        run: Run,
        advice: Sequence["Advice"] = (),
    ) -> None:
        self._theme, self._title, self._run = theme_named(theme), options.title, run
        self.storyboard = Storyboard(
            record, options, advice, is_first=run.number == 1, is_last=run.number == run.rounds
        )
        self._frame = clip_frame(
            options.size, options.title, is_run=run.rounds > 1, has_quiz=options.quiz
        )
        self._plans: dict[int, tuple[ClipPlaces, Placements]] = {}

    def paint(self, painter: ClipPainter, ms: float) -> Shot:
        place, since = self.storyboard.beat_at(ms)
        (_, before), (where, after) = self._plan(place - 1), self._plan(place)
        motion = Motion(self.storyboard.beats[place], before, after, self._frame, where, self._run)
        return painter.show(self._frame, self._theme, motion.layers(since))

    def sounds(self) -> Iterator[tuple[AnySound, float]]:
        """Each with its time, in order. An event is heard as it lands, as at the table."""
        for beat, start in zip(self.storyboard.beats, self.storyboard.starts, strict=True):
            landing = start + beat.move_ms
            if beat.is_slow and start >= 0:
                yield ClipSound.SUSPENSE, start
            pause = _SOUNDS.get(type(beat.topic))
            sound = sound_of(beat.event, beat.state) if beat.event else pause
            # What takes no time is not shown: a shuffle, the cut card, or a lost side bet.
            if sound and landing >= 0 and beat.move_ms + beat.hold_ms:
                yield sound, landing

    def _plan(self, place: int) -> tuple[ClipPlaces, Placements]:
        if place not in self._plans:
            beat = self.storyboard.beats[place]
            where, run = arrange_clip(self._frame, beat.state), self._run
            if isinstance(beat.event, TableCleared):
                run = run._replace(net=run.net + self.storyboard.net)
            placements = beat_placements(beat, self._frame, where, self._title, run)
            self._plans[place] = where, placements
        return self._plans[place]
