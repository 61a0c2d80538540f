"""A venue's logo: reading it from a picture file, keeping a copy, and painting it."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from openjack.scene.art.drawing import fill, rounded
from openjack.scene.theme import Palette
from openjack.storage.drafts import write_whole
from openjack.text import formats
from openjack.text.catalogue import tr
from openjack.text.causes import cause

MOST_MEGABYTES, LONGEST_SIDE = 10, 4096
_KEPT_SIZE = QSize(1024, 1024)
_FIT, _SMOOTH = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
_DARK = 0.3


class BadLogo(Exception):
    """Its argument is why, as a sentence."""


def read_logo(path: Path) -> QImage:
    """The picture, no larger than it is ever shown. Its size is checked before it is decoded."""
    try:
        if path.stat().st_size > MOST_MEGABYTES * 2**20:
            raise BadLogo(tr("{0} is over {1} MB.").format(path.name, MOST_MEGABYTES))
        # By content: Qt cannot open every path that Python can.
        (buffer := QBuffer()).setData(path.read_bytes() if path.is_file() else b"")
    except OSError as error:
        raise BadLogo(tr("{0} cannot be read: {1}").format(path.name, cause(error))) from None
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    is_known = reader.format().data() in (b"png", b"jpeg")
    if is_known and max(reader.size().toTuple()) > LONGEST_SIDE:
        text = tr("{0} is over {1} pixels on a side.")
        raise BadLogo(text.format(path.name, formats.number(LONGEST_SIDE)))
    if not is_known or (image := reader.read()).isNull():
        raise BadLogo(tr("{0} is not a PNG or JPEG picture that can be read.").format(path.name))
    return _fitted(image, _KEPT_SIZE.boundedTo(image.size()))


def logo_if_any(path: Path) -> QImage | None:
    try:
        return read_logo(path)
    except BadLogo:
        return None


def keep_logo(image: QImage, path: Path) -> None:
    """Writes it as a PNG, or raises an OSError."""
    data = QByteArray()
    image.save(QBuffer(data), "PNG")  # type: ignore[call-overload]
    write_whole(path, bytes(data.data()))


def paint_logo(painter: QPainter, logo: QImage, room: QRectF, palette: Palette) -> None:
    """As large as fits. One that is dark and cut out gets a light plate, or it would not show."""
    colour = logo.scaled(1, 1, mode=_SMOOTH).pixelColor(0, 0)
    margin = 0.08 * min(room.width(), room.height())
    margin *= colour.alphaF() < 0.98 and colour.lightnessF() < _DARK
    inner = room.size() - QSizeF(2 * margin, 2 * margin)
    place = QRectF(QPointF(), QSizeF(logo.size()).scaled(inner, _FIT))
    place.moveCenter(room.center())
    if margin:
        plate = place.adjusted(-margin, -margin, margin, margin)
        outline = rounded(plate.x(), plate.y(), plate.width(), plate.height(), margin)
        fill(painter, outline, palette.ivory)
    # Scaled first, since a painter only samples a picture that it shrinks.
    painter.drawImage(
        place, _fitted(logo, painter.deviceTransform().mapRect(place).size().toSize())
    )


def _fitted(image: QImage, size: QSize) -> QImage:
    return image.scaled(size.expandedTo(QSize(1, 1)), _FIT, _SMOOTH)
