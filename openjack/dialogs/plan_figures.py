"""Plan's verdict, and its table of figures."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from openjack.dialogs.plotting import paint_ground
from openjack.dialogs.progress import ProgressBar
from openjack.scene.art.drawing import fill, rounded
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, RIGHT, write, write_wrapped
from openjack.text import plan as words
from openjack.text.catalogue import tr
from openjack.text.spoken import joined, sentence
from openjack.widgets.appearance import Appearance
from openjack.widgets.button import Button
from openjack.widgets.containers import Column, fit_parts
from openjack.widgets.labels import Drawing, Ink
from openjack.widgets.readings import Reading

_HEAD, _LINE = 26, 35


class Verdict(Drawing):
    """A headline over a sentence and a small line."""

    least_width, drawn_height = 260, 62
    _lines = "", "", ""
    _ink: Ink = "ivory"

    def show_words(self, headline: str, summary: str, status: str, has_edge: bool | None) -> None:
        self._lines = headline, summary, status
        self._ink = "ivory" if has_edge is None else "gold" if has_edge else "warning"
        self.setText(joined(sentence(headline), summary, status))
        self.update()

    def fit(self, look: Appearance, width: int) -> None:
        is_narrow = width < 520 * look.zoom(width / self.least_width)
        self.drawn_height = Verdict.drawn_height + 20 * is_narrow
        super().fit(look, width)

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        headline, summary, status = self._lines
        ink = getattr(palette, self._ink)
        write(painter, QRectF(4, 2, width - 8, 23), headline, 21, ink, bold=True, align=LEFT)
        middle = QRectF(4, 23, width - 8, self.drawn_height - 40)
        write_wrapped(painter, middle, summary, 15, palette.ivory, align=LEFT)
        bottom = QRectF(4, middle.bottom(), width - 8, 16)
        write(painter, bottom, status, 12.5, palette.muted, align=LEFT)


class Banner(QWidget):
    """The verdict, with the button and the bar of a run beside it."""

    def __init__(self) -> None:
        super().__init__()
        self.verdict, self.button, self.bar = Verdict(), Button(None, tr("Cancel")), ProgressBar()
        self.run, self.bar.thickness = Column(self.button, self.bar, gap=4), 6
        box = QHBoxLayout(self)
        box.setContentsMargins(0, 0, 0, 0)
        box.addWidget(self.verdict, 1)
        box.addWidget(self.run, 0, Qt.AlignmentFlag.AlignVCenter)

    def fit(self, look: Appearance, width: int) -> None:
        self.run.setFixedWidth(beside := min(round(look.text_pixels(92)), width // 3))
        fit_parts([self.run], look, beside)
        fit_parts([self.verdict], look, width - beside)


class Figures(Reading):
    """A line for each figure: its name and meaning, and its value in each column."""

    least_width, drawn_height = 340, _HEAD + 8 * _LINE + 2

    def __init__(self) -> None:
        super().__init__(tr("Figures"))
        self.lines: Sequence[words.Line] = ()

    def show_lines(self, lines: Sequence[words.Line], known: int) -> None:
        self.lines = lines
        self.setText(words.spoken(lines, known))
        self.update()

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        paint_ground(painter, width, self.drawn_height, palette)
        across = 0.3 * (width - 20)
        names, inks = width - 20 - 2 * across, (palette.gold, palette.ivory)
        columns = [QRectF(20 + names + place * across, 0, across - 10, 16) for place in range(2)]
        for column, name, ink in zip(columns, words.columns(), inks, strict=True):
            write(painter, column.translated(0, 6), name, 13, ink, bold=True, align=RIGHT)
        for place, (name, meaning, figures) in enumerate(self.lines):
            top = _HEAD + place * _LINE
            if place % 2 == 0:
                fill(painter, rounded(4, top, width - 8, _LINE, 6), palette.tile)
            left = QRectF(10, top + 2, names, 16)
            write(painter, left, name, 14.5, palette.ivory, bold=True, align=LEFT)
            write(painter, left.translated(0, 15), meaning, 12, palette.muted, align=LEFT)
            for column, (value, doubt), ink in zip(columns, figures, inks, strict=True):
                cell = column.translated(0, top + (2 if doubt else 9))
                write(painter, cell, value, 15.5, ink, bold=True, align=RIGHT)
                write(painter, cell.translated(0, 15), doubt, 12, palette.muted, align=RIGHT)
