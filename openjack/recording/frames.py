"""What an export is made of: frames, whichever style they are in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from PySide6.QtGui import QImage

from openjack.recording.capture import Shot
from openjack.sound.cues import AnySound


class Frame(NamedTuple):
    """What has changed in the picture, and the sounds that begin before the next frame.

    Times are in seconds. `percent` is how far the video has got.
    """

    shot: Shot
    seconds: float
    sounds: Sequence[tuple[AnySound, float]]
    percent: int


class Renderer(Protocol):
    """Draws a video, once. No frame depends on the speed of the machine."""

    def frames(self, rate: int) -> Iterator[Frame]:
        """Every frame, at this many a second."""

    def samples(self) -> Iterator[QImage]:
        """A few pictures that between them have all of its colours. It holds every round."""
