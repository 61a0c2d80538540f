"""Figures on plates. Each is a label, whose text is for a screen reader."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from openjack.scene import theme
from openjack.scene.art.drawing import fill, placed, rounded
from openjack.scene.art.text import LEFT, RIGHT, write
from openjack.scene.pictures import smooth_painter
from openjack.text.catalogue import tr

PLATE_HEIGHT = 50
_PLATE = "#1a3229"


class Tile(QLabel):
    """A figure under its name."""

    def __init__(self, parent: QWidget, *, gold: bool = False) -> None:
        super().__init__(parent)
        self.name = self.figure = ""
        self._ink = theme.GOLD if gold else theme.IVORY

    def show_figure(self, name: str, figure: str) -> None:
        self.name, self.figure = name, figure
        self.setText(tr("{0}: {1}").format(name, figure))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / PLATE_HEIGHT
        width = self.width() / scale
        with smooth_painter(self) as painter, placed(painter, scale=scale):
            fill(painter, rounded(0, 0, width, PLATE_HEIGHT, 9), _PLATE)
            write(painter, QRectF(5, 5, width - 10, 16), self.name, 12.5, theme.MUTED)
            write(painter, QRectF(5, 22, width - 10, 22), self.figure, 19, self._ink, bold=True)


class Line(QLabel):
    """A title over a detail, with a figure at the right."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._words = "", "", ""

    def show_words(self, title: str, detail: str, figure: str) -> None:
        self._words = title, detail, figure
        self.setText(f"{title}. {detail}. {figure}")

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, (title, detail, figure) = self.height() / PLATE_HEIGHT, self._words
        width = self.width() / scale
        with smooth_painter(self) as painter, placed(painter, scale=scale):
            fill(painter, rounded(0, 0, width, PLATE_HEIGHT, 9), _PLATE)
            write(
                painter,
                QRectF(12, 6, width - 110, 20),
                title,
                15,
                theme.IVORY,
                bold=True,
                align=LEFT,
            )
            write(painter, QRectF(12, 27, width - 110, 16), detail, 13, theme.MUTED, align=LEFT)
            place = QRectF(width - 96, 0, 84, PLATE_HEIGHT)
            write(painter, place, figure, 18, theme.WARNING, bold=True, align=RIGHT)
