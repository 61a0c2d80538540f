"""An MP4 of H.264 and AAC, written so that it plays at whatever point it is cut off."""

import os
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, cast

import av
import numpy as np
from av.video.frame import PictureType
from PySide6.QtCore import QSize

from openjack.recording.canvas import Canvas
from openjack.recording.capture import Shot
from openjack.recording.files import VideoFile
from openjack.sound.cues import AnySound
from openjack.sound.synthesis import samples
from openjack.sound.waves import SAMPLE_RATE, Wave
from openjack.storage.drafts import draft_of

# Frames lie on a grid of this many ticks a second, since readers take a video to have one rate.
RATE = 60
_TICK = Fraction(1, RATE)
KEYFRAME_TICKS = 2 * RATE
_AAC_BLOCK = 1024
_BT709 = 1
_LIMITED_RANGE = 1
# Fragments of half a second while it is written, and an ordinary MP4 once it is closed.
_MP4 = {"movflags": "hybrid_fragmented+delay_moov", "frag_duration": "500000", "flush_packets": "1"}


class Encoding(NamedTuple):
    """x264's options, and how many times louder than in the game the sound is."""

    x264: dict[str, str]
    gain: float = 1


# A fixed quantiser keeps text crisp in motion. With no look-ahead, a kill finds no frame waiting.
LIVE = Encoding({"preset": "ultrafast", "tune": "zerolatency", "qp": "19"})
# A clip has every core, and spends them on a smaller file. Its keyframes are finer, since the felt
# is drawn once. It is heard among other people's videos, which are near full scale.
_SMALLER = "cabac=1:ipratio=1.8:deblock=0,0:subme=1:threads=3:sliced-threads=0"
CLIP = Encoding(LIVE.x264 | {"qp": "25", "x264-params": _SMALLER}, gain=3)


class Mixer:
    """Adds up sounds that begin at given times, and gives out the sum block by block."""

    def __init__(self, gain: float = 1) -> None:
        self.position, self._gain = 0, gain
        # Each sound that is not over, with the sample at which it begins.
        self._playing: list[tuple[int, Wave]] = []

    def add(self, sound: AnySound, seconds: float) -> None:
        self._playing.append((max(self.position, round(seconds * SAMPLE_RATE)), samples(sound)))

    def take(self, length: int) -> Wave:
        """The next samples."""
        block = np.zeros(length, np.float32)
        for start, wave in self._playing:
            offset = start - self.position
            part = wave[max(0, -offset) : max(0, length - offset)]
            block[max(0, offset) :][: len(part)] += part
        self.position += length
        self._playing = [
            (start, wave) for start, wave in self._playing if start + len(wave) > self.position
        ]
        # The curve rounds off the peaks that a gain would clip.
        return block.clip(-1, 1) if self._gain == 1 else np.tanh(self._gain * block)


class Mp4Writer:
    """Encodes shots, and the sounds given to its `mixer`, into a video file."""

    def __init__(self, file: VideoFile, size: QSize, encoding: Encoding = LIVE) -> None:
        self.mixer = Mixer(encoding.gain)
        self._file = file
        self._canvas = Canvas(size)
        self._last_tick = -1
        self._is_owed_a_frame = False
        self._container = av.open(cast(BinaryIO, file), "w", "mp4", container_options=_MP4)
        self._video = self._container.add_stream("libx264", RATE, encoding.x264)
        self._video.width, self._video.height = size.width(), size.height()
        self._video.pix_fmt = "yuv420p"
        codec = self._video.codec_context
        self._video.time_base = codec.time_base = _TICK
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        codec.color_range = _LIMITED_RANGE
        # In a live recording, the other core is the game's.
        codec.thread_count = 1
        self._audio = self._container.add_stream(
            "aac", SAMPLE_RATE, {"aac_coder": "fast"}, layout="mono"
        )
        self._audio.bit_rate = 112_000

    def add_frame(self, shot: Shot, seconds: float) -> None:
        """Writes the picture at this moment, and the sound up to it."""
        while self.mixer.position + _AAC_BLOCK <= seconds * SAMPLE_RATE:
            self._add_sound()
        tick = round(seconds * RATE)
        self._hold_picture_until(tick)
        self._canvas.apply(shot)
        # A frame may be a tick late. Any later, it is merged, or it would stretch the video.
        self._is_owed_a_frame = self._last_tick > tick
        if not self._is_owed_a_frame:
            self._add_picture(max(tick, self._last_tick + 1))

    def close(self) -> None:
        try:
            if self._is_owed_a_frame:
                self._add_picture(self._last_tick + 1)
            if self._last_tick >= 0:
                self._add_sound()
                self._mux([*self._video.encode(None), *self._audio.encode(None)])
        finally:
            self._container.close()
        self._file.commit()

    def _hold_picture_until(self, tick: int) -> None:
        """Writes what is due before then: a frame that was merged, and keyframes."""
        if self._is_owed_a_frame and self._last_tick + 1 < tick:
            self._add_picture(self._last_tick + 1)
        while 0 < (due := (self._last_tick // KEYFRAME_TICKS + 1) * KEYFRAME_TICKS) < tick:
            self._add_picture(due)

    def _add_picture(self, tick: int) -> None:
        frame = self._canvas.frame
        # x264 would count frames, of which a still table has few.
        frame.pict_type = PictureType.NONE if tick % KEYFRAME_TICKS else PictureType.I
        self._last_tick = frame.pts = tick
        frame.time_base = _TICK
        self._mux(self._video.encode(frame))

    def _add_sound(self) -> None:
        position = self.mixer.position
        frame = av.AudioFrame.from_ndarray(self.mixer.take(_AAC_BLOCK)[None], "fltp", "mono")
        frame.sample_rate, frame.pts = SAMPLE_RATE, position
        self._mux(self._audio.encode(frame))

    def _mux(self, packets: Iterable[Any]) -> None:
        for packet in packets:
            self._container.mux(packet)
            self._file.commit()


def put_index_first(path: Path) -> None:
    """Moves a finished MP4's index to its front, so that it plays while it is still arriving.

    The file is replaced by a copy. With no room for one, it stays as it is, and plays.
    """
    with suppress(OSError, av.FFmpegError), draft_of(path) as draft:
        _copy_streams(path, draft)
        # Or a power cut just after the renaming could leave neither file.
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)


def _copy_streams(source: Path, target: Path) -> None:
    with (
        av.open(source, "r", "mp4") as old,
        av.open(target, "w", "mp4", container_options={"movflags": "faststart"}) as new,
    ):
        streams = [new.add_stream_from_template(stream) for stream in old.streams]
        for packet in old.demux():
            # Each stream ends with an empty one.
            if packet.size:
                packet.stream = streams[packet.stream.index]
                new.mux(packet)
