"""A table of the tour as a card: a corner of its felt, its name, and its stars."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from openjack.scene.art.cards import paint_back
from openjack.scene.art.drawing import blend, faded, fill, placed, rounded, stroke
from openjack.scene.theme import Theme
from openjack.scene.themes import theme_for
from openjack.scene.typeface import LEFT, write
from openjack.session.tour import Stop
from openjack.text import tour as words
from openjack.text.spoken import joined, sentence
from openjack.text.table import table_name
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.row import Row
from openjack.widgets.stars import paint_stars

# In the card's own coordinates, in which it is at least `_WIDTH` wide.
_WIDTH, _HEIGHT, _FELT = 160, 134, 62
_PADLOCK = "M-9 -2 L9 -2 L9 12 L-9 12 Z M-5.5 -2 L-5.5 -7 C-5.5 -14 5.5 -14 5.5 -7 L5.5 -2"


class StopCard(Row):
    """A button for the table at this `number` of the tour, from 1."""

    def __init__(self, number: int) -> None:
        super().__init__("")
        self._number = number
        self.stop: Stop

    def show_stop(self, stop: Stop, standing: str) -> None:
        self.stop, self.detail, self.dimmed = stop, standing, not stop.is_open
        self.set_words(table_name(stop.table))
        self.describe(joined(sentence(standing), sentence(words.stars(stop.stars)) * stop.is_open))
        self.update()

    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(round(_HEIGHT * min(look.text_pixels(1.15), width / _WIDTH)))

    def paint_body(self, painter: QPainter, face: QRectF) -> None:
        palette, scale = appearance_of(self).palette, self.height() / _HEIGHT
        width, sight = self.width() / scale, appearance_of(self).theme.sight
        painter.setOpacity(0.6 if self.dimmed else 1)
        with placed(painter, 0, face.top(), scale):
            plate = rounded(1.5, 1.5, width - 3, _HEIGHT - 4, 11)
            fill(painter, plate, palette.tile_selected if self.selected else palette.tile)
            self._paint_felt(painter, width, theme_for(self.stop.table.theme, sight))
            rim = palette.gold if self.selected else palette.tile_rim
            stroke(painter, plate, rim, 2.5 if self.selected else 1)
            ink = palette.gold_light if self.selected else palette.ivory
            write(painter, QRectF(8, _FELT + 8, width - 16, 20), self.label, 16.5, ink, bold=True)
            write(painter, QRectF(8, _HEIGHT - 23, width - 16, 16), self.detail, 12, palette.muted)
            painter.translate(width / 2, _FELT + 38)
            if self.stop.is_open:
                paint_stars(painter, self.stop.stars, 17, palette)
            else:
                painter.scale(0.72, 0.72)
                stroke(painter, _PADLOCK, palette.ivory, 2.4)

    def paint_label(self, painter: QPainter, face: QRectF) -> None:
        """Paints nothing more."""

    def paint_focus(self, painter: QPainter, face: QRectF) -> None:
        """Its rim shows that."""

    def _paint_felt(self, painter: QPainter, width: float, theme: Theme) -> None:
        cloth = rounded(6, 6, width - 12, _FELT - 4, 7)
        fill(painter, cloth, blend(0, 0, width, _FELT, *theme.felt[:3]))
        stroke(painter, cloth, faded(theme.trim, 0.7), 1)
        place = QRectF(18, 6, 50, _FELT - 4)
        write(painter, place, str(self._number), 30, theme.trim, bold=True, align=LEFT)
        for left, angle in ((width - 60, -9), (width - 38, 8)):
            with placed(painter, left, _FELT / 2 + 4, angle=angle), placed(painter, -16, -22):
                paint_back(painter, theme, 32)
