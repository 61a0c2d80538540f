"""The challenge's two boards, side by side."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from openjack.layout.rect import Rect
from openjack.scene.art.drawing import fill, placed, rounded, stroke
from openjack.scene.pictures import qrect
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, RIGHT, write
from openjack.storage.boards import PLACES, BoardEntry, Boards
from openjack.text import kiosk as words
from openjack.text.catalogue import tr
from openjack.widgets.labels import Drawing

_TOP, _LINE, _FOOT, _GAP = 46, 24, 8, 8
_WIDEST = 520


class BoardsPicture(Drawing):
    """As many `places` of each as it has room for. A visitor's `own` entry is gold."""

    least_width = 360

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("", parent)
        self._boards = Boards()
        self._own: BoardEntry | None = None
        self._show_places(PLACES)

    def show_boards(self, boards: Boards, own: BoardEntry | None = None) -> None:
        self._boards, self._own = boards, own
        self._show_places(min(PLACES, max(3, *map(len, boards))))

    def fill(self, room: Rect) -> None:
        """Takes this place on an attract screen."""
        margin = 0.05 * min(room.width, room.height)
        width, height = room.width - 2 * margin, room.height - 2 * margin
        scale = min(width / self.least_width, height / (_TOP + 5 * _LINE + _FOOT))
        self._show_places(min(PLACES, int((height / scale - _TOP - _FOOT + 0.5) / _LINE)))
        width, height = min(width, _WIDEST * scale), scale * self.drawn_height
        self.setGeometry(qrect(Rect(room.centre.x - width / 2, room.top + margin, width, height)))

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        width = (width - _GAP) / 2
        for side, (name, board) in enumerate(zip(words.board_names(), self._boards, strict=True)):
            with placed(painter, side * (width + _GAP)):
                plate = rounded(0.5, 0.5, width - 1, self.drawn_height - 1, 10)
                fill(painter, plate, palette.tile)
                stroke(painter, plate, palette.tile_rim, 1)
                write(painter, QRectF(8, 5, width - 16, 22), name, 17, palette.gold, bold=True)
                key = tr("Challenge: moves right, chips")
                write(painter, QRectF(8, 27, width - 16, 14), key, 11.5, palette.muted)
                for place, entry in enumerate(board[: self._places]):
                    line = QRectF(4, _TOP + place * _LINE, width - 8, _LINE)
                    self._paint_entry(painter, line, place + 1, entry, palette)
                if not board:
                    room = QRectF(8, _TOP, width - 16, 2 * _LINE)
                    write(painter, room, tr("Nobody yet"), 15, palette.muted)

    def _show_places(self, places: int) -> None:
        self._places, self.drawn_height = places, _TOP + places * _LINE + _FOOT
        self.setText(words.spoken_boards(self._boards, places))
        self.update()

    def _paint_entry(
        self, painter: QPainter, line: QRectF, place: int, entry: BoardEntry, palette: Palette
    ) -> None:
        def cell(left: float, right: float) -> QRectF:
            return line.adjusted(left * line.width(), 0, (right - 1) * line.width(), 0)

        ink, faint = palette.ivory, palette.muted
        if entry == self._own:
            fill(painter, rounded(line.x(), line.y(), line.width(), line.height(), 6), palette.gold)
            ink = faint = palette.ink
        initials, accuracy, net = words.entry_cells(entry)
        write(painter, cell(0, 0.1), str(place), 13, faint, align=RIGHT)
        write(painter, cell(0.14, 0.37), initials, 16, ink, bold=True, align=LEFT)
        write(painter, cell(0.41, 0.68), accuracy, 15, ink, bold=True, align=RIGHT)
        write(painter, cell(0.71, 0.97), net, 13, faint, align=RIGHT)
