"""Writes a video of stored rounds to a file, in either style, as an MP4 or a GIF."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import av
from PySide6.QtCore import QSize

from openjack.model.record import Record
from openjack.recording import gif, mp4
from openjack.recording.encoder import Encoder
from openjack.recording.files import VideoFile
from openjack.recording.frames import Frame, Renderer
from openjack.session.video import Style, VideoOptions


class NotWritten(Exception):
    """The encoder failed, for this reason."""


def write_video(
    path: Path,
    rounds: Iterable[tuple[Record, str]],
    count: int,
    options: VideoOptions,
    progress: Callable[[int], object] = int,
) -> None:
    """Writes so many rounds, each with the name of a theme for a clip of it.

    `progress` hears the percentage at each frame, and may raise to stop the work.
    """
    renderer, size = _renderer(rounds, count, options), QSize(*options.size)

    def frames(rate: int) -> Iterator[Frame]:
        for frame in renderer.frames(rate):
            progress(frame.percent)
            yield frame

    if not options.is_gif:
        _write_mp4(path, size, frames(mp4.RATE), is_clip=options.style is Style.CLIP)
        return
    try:
        gif.write_gif(path, size, renderer.samples(), frames(gif.RATE))
    except (OSError, av.FFmpegError) as error:
        raise NotWritten(error.strerror) from None


def _renderer(rounds: Iterable[tuple[Record, str]], count: int, options: VideoOptions) -> Renderer:
    if options.style is Style.CLIP:
        from openjack.recording.clip.renderer import ClipRenderer

        return ClipRenderer(rounds, count, options)
    from openjack.recording.table_renderer import TableRenderer

    return TableRenderer((record for record, _ in rounds), count, QSize(*options.size))


def _write_mp4(path: Path, size: QSize, frames: Iterable[Frame], *, is_clip: bool) -> None:
    encoder = Encoder(VideoFile(path, overwrite=True), size, is_clip=is_clip)
    encoder.start()
    try:
        for frame in frames:
            encoder.wait_for_room()
            if encoder.failure:
                break
            for sound in frame.sounds:
                encoder.add(*sound)
            encoder.add(frame.shot, frame.seconds)
    except Exception:
        encoder.requestInterruption()
        raise
    finally:
        encoder.end()
        encoder.wait()
    if encoder.failure:
        raise NotWritten(encoder.failure)
