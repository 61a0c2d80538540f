"""A table as a card: its name, limits, rules and house edge."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from openjack.scene.art.drawing import blend, fill, placed, rounded, stroke
from openjack.scene.theme import Palette
from openjack.scene.themes import theme_for
from openjack.scene.typeface import LEFT, RIGHT, write
from openjack.session.tables import Table
from openjack.text import tables as words
from openjack.text.catalogue import tr
from openjack.text.coaching import percent
from openjack.text.phrases import limits
from openjack.text.rules import Phrase, phrases
from openjack.text.table import table_name
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.row import Row

# In the card's own coordinates, in which it is at least `_WIDTH` wide.
_WIDTH, _TOP, _LINE, _FOOT, _MARGIN = 196, 60, 19, 52, 12
# The edges from which a game counts as poor and as bad, and the one that fills the bar.
_POOR, _BAD, _WORST = 0.006, 0.01, 0.02


def edge_ink(edge: float, palette: Palette) -> str:
    return palette.good if edge < _POOR else palette.gold if edge < _BAD else palette.warning


def paint_phrase(
    painter: QPainter, place: QRectF, phrase: Phrase, pixels: float, palette: Palette
) -> None:
    """Paints a rule after a mark for whom it favours, so that colour is not all."""
    ink = {1: palette.good, 0: palette.muted, -1: palette.warning}[phrase.favour]
    mark = {1: "M0 -4 L4.5 3.5 L-4.5 3.5 Z", 0: "O0 0 1.7 1.7", -1: "M0 4 L4.5 -3.5 L-4.5 -3.5 Z"}
    with placed(painter, place.left() + 0.35 * pixels, place.center().y(), pixels / 14):
        fill(painter, mark[phrase.favour], ink)
    write(painter, place.adjusted(1.05 * pixels, 0, 0, 0), phrase.text, pixels, ink, align=LEFT)


class TableCard(Row):
    """A button for one table. It is `lines` of rules tall, to be level with those beside it."""

    def __init__(self) -> None:
        super().__init__("")
        self.lines = 0
        self.phrases: list[Phrase] = []
        self.table: Table
        self.edge: float | None = None

    def show_table(self, table: Table, edge: float | None, *, is_chosen: bool) -> None:
        self.table, self.edge, self.phrases = table, edge, phrases(table.rules)
        self.phrases += (Phrase("", extra) for extra in words.extras(table))
        self.set_words(table_name(table), tr("your table") if is_chosen else "")
        self.describe(words.spoken(table, edge))
        self.update()

    def fit(self, look: Appearance, width: int) -> None:
        zoom = min(look.text_pixels(1), width / _WIDTH)
        self.setFixedHeight(round(self._drawn_height * zoom))

    def paint_body(self, painter: QPainter, face: QRectF) -> None:
        theme, scale = appearance_of(self).theme, self.height() / self._drawn_height
        palette, width = theme.palette, self.width() / scale
        with placed(painter, 0, face.top(), scale):
            plate = rounded(1.5, 1.5, width - 3, self._drawn_height - 4, 11)
            ground = palette.tile_selected if self.selected else palette.tile
            fill(painter, plate, blend(0, 0, 0, self._drawn_height, ground, palette.tile))
            felt = theme_for(self.table.theme, theme.sight).felt
            cloth = rounded(5, 5, width - 10, _TOP - 8, 8)
            fill(painter, cloth, blend(0, 0, width, _TOP, *felt[1:]))
            rim = palette.gold if self.selected else palette.tile_rim
            stroke(painter, plate, rim, 2.5 if self.selected else 1)
            self._paint_top(painter, QRectF(_MARGIN, 9, width - 2 * _MARGIN, 24), palette)
            for line, phrase in enumerate(self.phrases):
                place = QRectF(_MARGIN, _TOP + line * _LINE, width - 2 * _MARGIN, _LINE)
                paint_phrase(painter, place, phrase, 13.5, palette)
            top = self._drawn_height - _FOOT + 6
            self._paint_edge(painter, QRectF(_MARGIN, top, width - 2 * _MARGIN, 24), palette)

    def paint_label(self, painter: QPainter, face: QRectF) -> None:
        """Paints nothing more."""

    @property
    def _drawn_height(self) -> int:
        return _TOP + max(self.lines, len(self.phrases)) * _LINE + _FOOT

    def _paint_top(self, painter: QPainter, place: QRectF, palette: Palette) -> None:
        ink = palette.gold_light if self.selected else palette.ivory
        write(painter, place, self.label, 19, ink, bold=True, align=LEFT)
        under = QRectF(place.left(), place.bottom() + 1, place.width(), 18)
        if self.value:
            pill = QRectF(under.right() - 44, under.top() + 1, 44, 16)
            fill(painter, rounded(pill.x(), pill.y(), 44, 16, 8), palette.gold)
            write(painter, pill.adjusted(4, 0, -4, 0), tr("Here"), 11.5, palette.ink, bold=True)
            under.setRight(pill.left() - 4)
        write(painter, under, limits(self.table.rules), 14, palette.ivory, align=LEFT)

    def _paint_edge(self, painter: QPainter, place: QRectF, palette: Palette) -> None:
        half = QRectF(place.left(), place.top(), place.width() / 2, place.height())
        write(painter, half, tr("House edge"), 13.5, palette.muted, align=LEFT)
        half.translate(half.width(), 0)
        bar = place.left(), place.bottom() + 2
        fill(painter, rounded(*bar, place.width(), 6, 3), palette.progress_track)
        if self.edge is None:
            write(painter, half, "…", 21, palette.muted, bold=True, align=RIGHT)
            return
        ink = edge_ink(self.edge, palette)
        write(painter, half, percent(self.edge), 21, ink, bold=True, align=RIGHT)
        if self.edge > 0:
            length = max(6, place.width() * min(1, self.edge / _WORST))
            fill(painter, rounded(*bar, length, 6, 3), ink)
