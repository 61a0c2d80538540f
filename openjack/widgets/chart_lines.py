"""The lines that a strategy chart is drawn from, on the screen and on paper."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from openjack.coach.strategy import UPCARDS
from openjack.scene.art.drawing import faded, fill, placed, rounded, stroke
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, write
from openjack.text.chart_cells import ChartCell
from openjack.training.mastery import Level
from openjack.widgets.appearance import Appearance
from openjack.widgets.labels import Drawing

_ACTIONS = {
    "H": "hit",
    "S": "stand",
    "D": "double",
    "P": "split",
    "R": "surrender",
    "E": "surrender",
}
# The row's name takes the room of this many cells.
_LABEL_CELLS = 1.9


def _paint_cell(painter: QPainter, place: QRectF, cell: ChartCell, palette: Palette) -> None:
    side = min(place.width(), place.height())
    face = place.adjusted(0.04 * side, 0.04 * side, -0.04 * side, -0.04 * side)
    outline = rounded(face.x(), face.y(), face.width(), face.height(), 0.14 * side)
    colour = getattr(palette, f"chart_{_ACTIONS.get(cell.code[:1], 'hit')}")
    ground, ink = {
        None: (palette.night, colour) if cell.is_in_play else (colour, palette.ink),
        Level.UNSEEN: (palette.tile, palette.muted),
        Level.WEAK: (palette.warning, palette.ink),
        Level.LEARNING: (palette.chart_learning, palette.ivory),
        Level.MASTERED: (palette.good, palette.ink),
    }[cell.level]
    fill(painter, outline, ground)
    if cell.level is Level.WEAK:  # So that colour is not all.
        with placed(painter, face.right(), face.top(), side / 100):
            fill(painter, "M0 0 L0 36 L-36 0 Z", palette.red)
    if cell.departure:
        band = face.adjusted(0, 0.5 * face.height(), 0, 0)
        fill(
            painter,
            rounded(band.x(), band.y(), band.width(), band.height(), 0.1 * side),
            palette.night,
        )
        stroke(painter, outline, colour, 0.04 * side)
        write(painter, band, cell.departure, 0.42 * side, palette.ivory, bold=True)
        face.setBottom(band.top())
    if cell.is_in_play:
        stroke(painter, outline, palette.focus, 0.11 * side)
    write(painter, face, cell.code, (0.46 if cell.departure else 0.62) * side, ink, bold=True)


class Line(Drawing):
    """A line of a table. `column` is the place of the keys' cursor, if that is on this line."""

    drawn_height = 31
    column: int | None = None

    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(round(max(look.scaled(19), min(width / 12, look.text_pixels(31)))))

    def places(self, width: float) -> list[QRectF]:
        """The place of the line's name, and then one for each upcard."""
        step, height = width / (_LABEL_CELLS + len(UPCARDS)), self.drawn_height
        cells = [QRectF((_LABEL_CELLS + n) * step, 0, step, height) for n in range(len(UPCARDS))]
        return [QRectF(0, 0, _LABEL_CELLS * step - 1, height), *cells]

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        if self.column is not None:
            place = self.places(width)[1 + self.column].adjusted(1.5, 1.5, -1.5, -1.5)
            ring = rounded(place.x(), place.y(), place.width(), place.height(), 4)
            stroke(painter, ring, faded(palette.night, 0.9), 7)
            stroke(painter, ring, palette.focus, 3)


class HeadLine(Line):
    """The top of a table: its name, which is the label's text, and the dealer's upcards."""

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        super().draw(painter, width, palette)
        ranks = ("A" if upcard == 1 else str(upcard) for upcard in UPCARDS)
        for text, place in zip((self.text(), *ranks), self.places(width), strict=True):
            write(painter, place, text, 18, palette.gold, bold=True)


class RowLine(Line):
    """One hand's cells, any of which can be pressed."""

    pressed = Signal(int)  # The cell's place.

    def __init__(self, label: str, cells: Sequence[ChartCell], spoken: str) -> None:
        super().__init__(spoken)
        self.label, self.cells = label, cells
        self._held: int | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def is_in_play(self) -> bool:
        return any(cell.is_in_play for cell in self.cells)

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        label, *places = self.places(width)
        ink = palette.gold_light if self.is_in_play else palette.muted
        write(painter, label, self.label, 18, ink, bold=True)
        for cell, place in zip(self.cells, places, strict=True):
            _paint_cell(painter, place, cell, palette)
        super().draw(painter, width, palette)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = self._under(event) if event.button() == Qt.MouseButton.LeftButton else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Takes no second click: the first may have been on the row that opened the chart."""
        self._held = None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held = self._held, None
        if held is not None and held == self._under(event) and self.isVisible():
            self.pressed.emit(held)

    def _under(self, event: QMouseEvent) -> int | None:
        place = event.position().x() / self.width() * (_LABEL_CELLS + len(UPCARDS)) - _LABEL_CELLS
        return (
            int(place) if place >= 0 and self.rect().contains(event.position().toPoint()) else None
        )


class Legend(Drawing):
    """A cell, with what it means."""

    least_width, drawn_height = 160, 22

    def __init__(self, cell: ChartCell, meaning: str) -> None:
        super().__init__(meaning)
        self._cell = cell

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        _paint_cell(painter, QRectF(0, 0, 22, 22), self._cell, palette)
        write(painter, QRectF(28, 0, width - 28, 22), self.text(), 14, palette.muted, align=LEFT)
