"""The game's icon in each system's format. Both .ico and .icns are lists of PNGs."""

import struct
from functools import cache

from PySide6.QtCore import QBuffer, QCoreApplication
from PySide6.QtGui import QGuiApplication, QImageWriter

from openjack.app.application import Application
from openjack.app.process import use_no_display
from openjack.scene.art.emblem import icon_image

from .project import ICNS, ICO, BuildError

SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
# Without it, the icon would be larger than its neighbours in the Dock.
_MACOS_MARGIN = 0.1


def draw_all() -> None:
    ICO.write_bytes(ico())
    ICNS.write_bytes(icns())


def png(size: int, margin: float = 0.02) -> bytes:
    _application()
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(icon_image(size, margin)):
        raise BuildError(f"the icon could not be written: {writer.errorString()}")
    return bytes(buffer.data().data())


def ico() -> bytes:
    pictures = [png(size) for size in SIZES]
    index = struct.pack("<3H", 0, 1, len(SIZES))
    offset = len(index) + 16 * len(SIZES)
    for size, picture in zip(SIZES, pictures, strict=True):
        # A side of 256 is written as 0.
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    pictures = (chunk(kind, png(size, _MACOS_MARGIN)) for kind, size in _ICNS_SIZES.items())
    return chunk(b"icns", b"".join(pictures))


@cache
def _application() -> QCoreApplication:
    """Lettering needs one."""
    use_no_display()
    return QGuiApplication.instance() or Application()
