"""A video file, read back."""

import struct

import av
import numpy as np
from PySide6.QtGui import QImage

BRIGHTNESS = 0.2126, 0.7152, 0.0722


class DecodedVideo:
    """Decodes the whole file, and raises at any damage."""

    def __init__(self, path):
        self.frames, blocks = [], []
        with av.open(str(path)) as container:
            self.seconds = container.duration / av.time_base
            self.codecs = [stream.codec_context.name for stream in container.streams]
            video = container.streams.video[0]
            self.guessed_rate = video.guessed_rate
            self.declared_rates = {
                video.guessed_rate,
                video.base_rate,
                video.codec_context.framerate,
            }
            for stream in container.streams:
                stream.codec_context.options = {"err_detect": "explode"}
            for packet in container.demux():
                assert not packet.is_corrupt
                for frame in packet.decode():
                    (self.frames if packet.stream.type == "video" else blocks).append(frame)
        self.times = [frame.time for frame in self.frames]
        self.keyframe_times = [frame.time for frame in self.frames if frame.key_frame]
        self.size = self.frames[0].width, self.frames[0].height
        self._blocks = blocks

    def picture(self, index=-1):
        exact = "ACCURATE_RND", "FULL_CHR_H_INT", "BILINEAR"
        flags = sum(av.video.reformatter.Interpolation[name] for name in exact)
        return self.frames[index].to_ndarray(format="rgb24", interpolation=flags).astype(int)

    def first_sound(self):
        """In seconds."""
        return self.sounds()[0]

    def sounds(self):
        """When each begins that follows a twentieth of a second of quiet."""
        wave = np.concatenate([block.to_ndarray()[0] for block in self._blocks])
        first = self._blocks[0]
        loud = first.time + np.flatnonzero(abs(wave) > 0.02) / first.sample_rate
        return loud[np.diff(loud, prepend=-1) > 0.05]


def _boxes(data):
    """The name and the end of each of an MP4's outermost parts."""
    place = 0
    while place + 8 <= len(data):
        size, name = struct.unpack_from(">I4s", data, place)
        place += struct.unpack_from(">Q", data, place + 8)[0] if size == 1 else size or len(data)
        yield name.decode(), place


def boxes(path):
    """Their names in order, but for padding."""
    return [name for name, _ in _boxes(path.read_bytes()) if name != "free"]


def whole_fragments(path):
    """How many it holds. While one is being written, 0."""
    data = path.read_bytes()
    parts = list(_boxes(data))
    is_whole = parts[-1:] == [("mdat", len(data))]
    return sum(name == "moof" for name, _ in parts) if is_whole else 0


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    return rows[..., :3].astype(int)


def worst_patch(one, other):
    """The greatest mean difference in brightness over any 8x8 block, in levels."""
    height, width = (min(one.shape[axis], other.shape[axis]) // 8 * 8 for axis in (0, 1))
    gap = abs((one[:height, :width] - other[:height, :width]) @ BRIGHTNESS)
    return gap.reshape(height // 8, 8, width // 8, 8).mean(axis=(1, 3)).max()
