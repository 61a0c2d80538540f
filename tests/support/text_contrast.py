"""Measures text's contrast in real pixels, by drawing a picture with its text and without."""

from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from PySide6.QtGui import QFont, QImage, QPainter, QPainterPath, QPalette, QTransform
from PySide6.QtWidgets import QApplication

from openjack.scene.art.drawing import lettering, placed
from openjack.widgets.button import Button
from openjack.widgets.labels import Label
from tests.support.colours import contrast

# Text is judged by the median of each square, since an edge that crosses it blends a few pixels.
_SQUARE, _LEAST_PIXELS = 12, 12


class Patch(NamedTuple):
    """A square of a picture that has text in it."""

    ratio: float
    x: int
    y: int
    ink: str
    ground: str


def patches_of(draw):
    """The text in the QImage that `draw` makes afresh at each call, with the worst first."""
    with _text(is_shown=False):
        ground = rgb(draw())
    with _text(is_shown=True):
        inked = rgb(draw())
    ys, xs = np.nonzero((inked != ground).any(axis=2))
    ratios = contrast(inked[ys, xs], ground[ys, xs])
    squares = ys // _SQUARE * inked.shape[1] + xs // _SQUARE
    order = np.lexsort((ratios, squares))
    _, starts, counts = np.unique(squares[order], return_index=True, return_counts=True)
    middles = order[(starts + counts // 2)[counts >= _LEAST_PIXELS]]
    return sorted(
        Patch(float(ratio), int(x), int(y), _name(inked[y, x]), _name(ground[y, x]))
        for ratio, x, y in zip(ratios[middles], xs[middles], ys[middles], strict=True)
    )


def rgb(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    levels = np.frombuffer(image.constBits(), np.uint8)
    return levels.reshape(image.height(), image.width(), 4)[..., :3].copy()


def _name(levels):
    return "#" + levels.tobytes().hex()


@contextmanager
def _text(*, is_shown):
    """Text is left out, or else drawn without smoothing, so that each pixel is its ink."""
    draw_text, fill_path = QPainter.drawText, QPainter.fillPath
    add_text, map_path = QPainterPath.addText, QTransform.map

    def drawing_text(painter, *arguments):
        colour = painter.pen().color()
        is_shadow = colour.alpha() < 255 and colour.value() == 0
        if is_shadow or _is_dimmed(painter.device()):
            draw_text(painter, *arguments)
        elif is_shown:
            with _unsmoothed(painter):
                draw_text(painter, *arguments)

    def filling_path(painter, path, brush):
        if not hasattr(path, "is_text") or _is_dimmed(painter.device()):
            fill_path(painter, path, brush)
        elif is_shown:
            with _unsmoothed(painter):
                fill_path(painter, path, brush)

    def adding_text(path, *arguments):
        add_text(path, *arguments)
        path.is_text = True

    def mapping(transform, *arguments):
        mapped = map_path(transform, *arguments)
        if hasattr(arguments[0], "is_text"):
            mapped.is_text = True
        return mapped

    with ExitStack() as stack:
        stack.enter_context(patch.multiple(QPainter, drawText=drawing_text, fillPath=filling_path))
        stack.enter_context(patch.object(QPainterPath, "addText", adding_text))
        stack.enter_context(patch.object(QTransform, "map", mapping))
        lettering.cache_clear()
        # Qt draws these itself.
        for label in QApplication.allWidgets():
            if isinstance(label, Label) and label.isVisible():
                stack.callback(label.setFont, label.font())
                stack.callback(label.setPalette, label.palette())
                label.setFont(_sharp(label.font()))
                if not is_shown:
                    colours = label.palette()
                    colours.setColor(QPalette.ColorRole.WindowText, "transparent")
                    label.setPalette(colours)
        yield


@contextmanager
def _unsmoothed(painter):
    hints = QPainter.RenderHint
    with placed(painter):
        painter.setRenderHints(hints.Antialiasing | hints.TextAntialiasing, False)
        painter.setFont(_sharp(painter.font()))
        yield


def _sharp(font):
    font = QFont(font)
    font.setStyleStrategy(QFont.StyleStrategy.NoAntialias)
    return font


def _is_dimmed(device):
    return isinstance(device, Button) and (device.dimmed or device.inactive)
