"""The pieces of the strategy chart. Each is a label, whose text is for a screen reader."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from openjack.scene import theme
from openjack.scene.art.drawing import fill, rounded, stroke
from openjack.scene.art.text import LEFT, write
from openjack.scene.pictures import smooth_painter
from openjack.text.catalogue import tr
from openjack.text.strategy import UPCARDS, ChartRow, kind_name, meaning

_COLOURS = {"H": "#e8e2d0", "S": "#e9bd55", "D": "#6fc493", "P": "#7db4e8", "R": "#e8917f"}
# The row's name takes the room of this many cells.
_LABEL_CELLS = 1.9


def _paint_cell(painter: QPainter, cell: QRectF, code: str, *, marked: bool = False) -> None:
    side = min(cell.width(), cell.height())
    gap = max(0.5, 0.04 * side)
    face = cell.adjusted(gap, gap, -gap, -gap)
    plate = rounded(face.x(), face.y(), face.width(), face.height(), 0.14 * side)
    colour = QColor(_COLOURS[code[0]])
    fill(painter, plate, theme.NIGHT if marked else colour)
    if marked:
        stroke(painter, plate, "#ffffff", 0.11 * side)
    write(painter, face, code, 0.62 * side, colour if marked else theme.INK, bold=True)


class _Line(QLabel):
    def __init__(self, parent: QWidget, text: str) -> None:
        super().__init__(text, parent)
        self.setTextFormat(Qt.TextFormat.PlainText)

    def places(self) -> tuple[QRectF, list[QRectF]]:
        width = self.width() / (_LABEL_CELLS + len(UPCARDS))
        first = QRectF(_LABEL_CELLS * width, 0, width, self.height())
        cells = [first.translated(place * width, 0) for place in range(len(UPCARDS))]
        return QRectF(0, 0, first.left() - 1, self.height()), cells

    @property
    def pixels(self) -> float:
        return min(0.58 * self.height(), self.width() / 17)


class HeadLine(_Line):
    def __init__(self, parent: QWidget, kind: str) -> None:
        super().__init__(parent, kind_name(kind))

    def paintEvent(self, event: QPaintEvent) -> None:
        label, cells = self.places()
        with smooth_painter(self) as painter:
            write(painter, label, self.text(), self.pixels, theme.GOLD, bold=True)
            for upcard, cell in zip(UPCARDS, cells, strict=True):
                rank = "A" if upcard == 1 else str(upcard)
                write(painter, cell, rank, self.pixels, theme.GOLD, bold=True)


class RowLine(_Line):
    """`marked` is the upcard of the hand in play, if this is its row."""

    def __init__(self, parent: QWidget, row: ChartRow, marked: int | None) -> None:
        super().__init__(parent, tr("Your hand. {0}").format(row.spoken) if marked else row.spoken)
        self.row, self.marked = row, marked

    def paintEvent(self, event: QPaintEvent) -> None:
        label, cells = self.places()
        with smooth_painter(self) as painter:
            ink = theme.GOLD_LIGHT if self.marked else theme.MUTED
            write(painter, label, self.row.label, self.pixels, ink, bold=True)
            for upcard, code, cell in zip(UPCARDS, self.row.codes, cells, strict=True):
                _paint_cell(painter, cell, code, marked=upcard == self.marked)


class Legend(QLabel):
    def __init__(self, parent: QWidget, code: str) -> None:
        super().__init__(meaning(code), parent)
        self._code = code

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.height()
        with smooth_painter(self) as painter:
            _paint_cell(painter, QRectF(0, 0, side, side), self._code)
            room = QRectF(self.rect()).adjusted(1.25 * side, 0, -4, 0)
            write(painter, room, self.text(), 0.62 * side, theme.MUTED, align=LEFT)
