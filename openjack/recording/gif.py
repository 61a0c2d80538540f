"""A looping GIF with one palette, made from samples of the video, and ordered dithering."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.filter import Graph
from av.filter.context import FilterContext
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from openjack.recording.frames import Frame

# A GIF counts in hundredths of a second, and browsers slow down one that is faster than 50.
RATE = 25
_TICK = Fraction(1, RATE)
# Ordered dithering leaves a still pixel as it was, so that a frame holds only what has moved.
_DITHER = "dither=bayer:bayer_scale=4:diff_mode=rectangle"


def write_gif(path: Path, size: QSize, samples: Iterable[QImage], frames: Iterable[Frame]) -> None:
    graph = Graph()
    pictures, palette = _source(graph, size), _source(graph, QSize(16, 16))
    dither = graph.add("paletteuse", _DITHER)
    pictures.link_to(dither, 0, 0)
    palette.link_to(dither, 0, 1)
    dither.link_to(sink := graph.add("buffersink"))
    graph.configure()
    palette.push(_palette(size, samples))
    palette.push(None)
    image = QImage(size, QImage.Format.Format_RGB32)
    with av.open(path, "w", "gif", container_options={"loop": "0"}) as gif:
        stream = gif.add_stream("gif", RATE)
        stream.width, stream.height, stream.pix_fmt = size.width(), size.height(), "pal8"

        def add(tick: int) -> None:
            pictures.push(_video_frame(image, tick))
            dithered = sink.pull()
            assert isinstance(dithered, av.VideoFrame)
            gif.mux(stream.encode(dithered))

        tick = written = -1
        for tick, frame in enumerate(frames):
            with QPainter(image) as painter:
                for corner, patch in frame.shot.patches:
                    painter.drawImage(corner, patch)
            if frame.shot.patches:
                add(written := tick)
        # A picture lasts until the next, so the last needs one after it.
        if written < tick:
            add(tick)
        gif.mux(stream.encode(None))


def _palette(size: QSize, samples: Iterable[QImage]) -> av.VideoFrame:
    graph = Graph()
    graph.link_nodes(_source(graph, size), graph.add("palettegen"), graph.add("buffersink"))
    graph.configure()
    for number, image in enumerate(samples):
        graph.vpush(_video_frame(image, number))
    graph.vpush(None)
    palette = graph.vpull()
    palette.pts = 0
    return palette


def _source(graph: Graph, size: QSize) -> FilterContext:
    return graph.add_buffer(
        width=size.width(), height=size.height(), format=av.VideoFormat("bgra"), time_base=_TICK
    )


def _video_frame(image: QImage, tick: int) -> av.VideoFrame:
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    frame = av.VideoFrame.from_ndarray(pixels.copy(), "bgra")
    frame.pts, frame.time_base = tick, _TICK
    return frame
