"""Labels that the keys can stop at, on a screen that also has rows, so as to show and say them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from openjack.scene.art.drawing import faded, rounded, stroke
from openjack.scene.pictures import smooth_painter
from openjack.scene.typeface import LEFT
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.labels import Drawing, Label


class Reading(Drawing):
    """A drawing to stop at. Its `name` stays, or a screen reader would say each change of text."""

    def __init__(self, name: str) -> None:
        super().__init__()
        _make_stop(self, name)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _paint_focus(self)


class TextReading(Label):
    """Small print to stop at."""

    def __init__(self, name: str) -> None:
        super().__init__("", 13, "muted", align=LEFT)
        _make_stop(self, name)

    def fit(self, look: Appearance, width: int) -> None:
        super().fit(look, width)
        self.setMargin(look.scaled(6))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _paint_focus(self)


def _make_stop(label: QLabel, name: str) -> None:
    label.setAccessibleName(name)
    label.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def _paint_focus(label: QLabel) -> None:
    if label.window().focusWidget() is label:
        look, (width, height) = appearance_of(label), label.size().toTuple()
        ring = rounded(
            look.unit, look.unit, width - 2 * look.unit, height - 2 * look.unit, 10 * look.unit
        )
        with smooth_painter(label) as painter:
            stroke(painter, ring, faded(look.palette.focus, 0.7), 1.5 * look.unit)
