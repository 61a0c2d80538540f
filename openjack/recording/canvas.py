"""The video's picture, kept from frame to frame and converted only where it has changed."""

from typing import Any

import numpy as np
from av import VideoFrame
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from openjack.recording.capture import Shot, on_grid

# The converter blends neighbours, so it is given a margin that is then thrown away.
_MARGIN = 8


class Canvas:
    """Paints shots onto `frame`, the YUV picture that is encoded."""

    def __init__(self, size: QSize) -> None:
        self.frame = VideoFrame(size.width(), size.height(), "yuv420p")
        self._picture = QImage(size, QImage.Format.Format_RGB32)
        self._stage = QImage()
        self._place = QRectF()
        self._converter = VideoReformatter()

    def apply(self, shot: Shot) -> None:
        resized = shot.size != self._stage.size()
        if resized:
            self._fit(shot.size)
        with QPainter(self._stage) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            for corner, image in shot.patches:
                painter.drawImage(QRect(corner, image.size()), image)
        areas = [self._in_picture(QRect(corner, image.size())) for corner, image in shot.patches]
        for area in [self._picture.rect()] if resized else areas:
            # From the whole stage, so that a scaled patch meets its surroundings with no seam.
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.setClipRect(area)
                painter.drawImage(self._place, self._stage)
            self._convert(area)

    def _fit(self, stage: QSize) -> None:
        """Centres the stage undistorted. A spare odd pixel is cropped, since scaling would blur."""
        self._stage = QImage(stage, QImage.Format.Format_RGB32)
        self._picture.fill(Qt.GlobalColor.black)
        whole, spare = QRectF(self._picture.rect()), stage - self._picture.size()
        if spare.width() in (0, 1) and spare.height() in (0, 1):
            self._place = QRectF(self._stage.rect())
        else:
            fitted = QSizeF(stage).scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio)
            self._place.setSize(fitted)
            self._place.moveCenter(whole.center())

    def _in_picture(self, area: QRect) -> QRect:
        scale = self._place.width() / self._stage.width()
        corner = self._place.topLeft() + area.topLeft().toPointF() * scale
        scaled = QRectF(corner, QSizeF(area.size()) * scale)
        return on_grid(scaled.toAlignedRect().adjusted(-2, -2, 2, 2), 2) & self._picture.rect()

    def _convert(self, area: QRect) -> None:
        wider = area.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN) & self._picture.rect()
        levels = np.frombuffer(self._picture.constBits(), np.uint8)
        pixels = levels.reshape(self.frame.height, -1, 4)
        patch = VideoFrame.from_numpy_buffer(pixels[_slices(wider)], "bgra")
        # Tagging the stream as BT.709 converts nothing: it has to be done here.
        patch = self._converter.reformat(
            patch,
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            threads=1,
        )
        inner = area.translated(-wider.topLeft())
        for source, target, step in zip(patch.planes, self.frame.planes, (1, 2, 2), strict=True):
            _rows(target)[_slices(area, step)] = _rows(source)[_slices(inner, step)]


def _rows(plane: Any) -> NDArray[np.uint8]:
    return np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)


def _slices(area: QRect, step: int = 1) -> tuple[slice, slice]:
    rows = slice(area.top() // step, (area.bottom() + 1) // step)
    return rows, slice(area.left() // step, (area.right() + 1) // step)
