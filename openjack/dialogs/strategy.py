"""Strategy: the chart for the rules in force, and their house edge."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel

from openjack.coach.strategy import UPCARDS, Situation, situation_of
from openjack.dialogs.text_screen import Passage, ScrollingScreen
from openjack.model.table_state import Phase, TableState
from openjack.scene.art.drawing import fill, rounded, stroke
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, write
from openjack.session.solver import Worker, chart_for, edge_for
from openjack.text.catalogue import tr
from openjack.text.coaching import edge_sentence, situation_name
from openjack.text.rules import rule_phrases
from openjack.text.strategy import (
    ChartRow,
    chart_rows,
    footnote,
    kind_name,
    long_hand_rows,
    meaning,
    row_of,
    size_name,
)
from openjack.widgets.appearance import Appearance
from openjack.widgets.containers import Column, Grid
from openjack.widgets.labels import Drawing, Label
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.coach.printed_chart import PrintedChart

_KINDS = ("hard", "soft", "pair")
_CODES = ("H", "S", "P", "D", "Ds", "R", "Rs", "Rp", "E", "Es", "Ep")
_DOT = "  ·  "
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


def _paint_cell(painter: QPainter, cell: QRectF, code: str, palette: Palette, marked: bool) -> None:
    side = min(cell.width(), cell.height())
    face = cell.adjusted(0.04 * side, 0.04 * side, -0.04 * side, -0.04 * side)
    outline = rounded(face.x(), face.y(), face.width(), face.height(), 0.14 * side)
    colour = getattr(palette, f"chart_{_ACTIONS[code[0]]}")
    fill(painter, outline, palette.night if marked else colour)
    if marked:
        stroke(painter, outline, palette.focus, 0.11 * side)
    write(painter, face, code, 0.62 * side, colour if marked else palette.ink, bold=True)


class _Line(Drawing):
    drawn_height = 31

    def fit(self, look: Appearance, width: int) -> None:
        self.setFixedHeight(round(max(look.scaled(19), min(width / 12, look.text_pixels(31)))))

    def cells(self, width: float) -> list[QRectF]:
        """The place of the line's name, and then one for each upcard."""
        step, height = width / (_LABEL_CELLS + len(UPCARDS)), self.drawn_height
        cells = [QRectF((_LABEL_CELLS + n) * step, 0, step, height) for n in range(len(UPCARDS))]
        return [QRectF(0, 0, _LABEL_CELLS * step - 1, height), *cells]


class HeadLine(_Line):
    """The top of a table: its name, which is the label's text, and the dealer's upcards."""

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        ranks = ("A" if upcard == 1 else str(upcard) for upcard in UPCARDS)
        for text, cell in zip((self.text(), *ranks), self.cells(width), strict=True):
            write(painter, cell, text, 18, palette.gold, bold=True)


class RowLine(_Line):
    """One hand's plays. `marked` is the upcard of the hand in play, if this is its row."""

    def __init__(self, row: ChartRow, marked: int | None) -> None:
        super().__init__(tr("Your hand. {0}").format(row.spoken) if marked else row.spoken)
        self.row, self.marked = row, marked

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        label, *cells = self.cells(width)
        ink = palette.gold_light if self.marked else palette.muted
        write(painter, label, self.row.label, 18, ink, bold=True)
        for upcard, code, cell in zip(UPCARDS, self.row.codes, cells, strict=True):
            _paint_cell(painter, cell, code, palette, marked=upcard == self.marked)


class Legend(Drawing):
    """One of the chart's codes, with what it means."""

    least_width, drawn_height = 160, 22

    def __init__(self, code: str) -> None:
        super().__init__(meaning(code))
        self._code = code

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        _paint_cell(painter, QRectF(0, 0, 22, 22), self._code, palette, marked=False)
        write(painter, QRectF(28, 0, width - 28, 22), self.text(), 14, palette.muted, align=LEFT)


class StrategyScreen(ScrollingScreen):
    """The hard, soft and pair tables, with the hand in play marked."""

    def __init__(self, stage: Stage, solver: Worker, state: TableState) -> None:
        super().__init__(stage, tr("Strategy"))
        self._state = state
        self._hand = ""
        self.last_read = 0  # The summary is said unasked.
        self.summary = Label(tr("Working out the chart…"), 15)
        self.summary.least_height = 400  # Keeps the chart's room until it comes.
        self._footnote = Label("", 13.5, "muted")
        self.tables: list[list[QLabel]] = []
        self._chart = Grid(narrowest=200)
        self._legends = Grid(narrowest=165, gap=4)
        self.sheet.add(self.summary, self._chart, self._legends, self._footnote)
        self.body.add(self.scroll_area)
        solver.ask(chart_for, state.rules, self._show_chart, self)
        solver.ask(edge_for, state.rules, self._show_edge, self)

    def passages(self) -> list[Passage]:
        """The summary, the rows and the footnote. Rows are said in full, and need no legend."""
        passages = [Passage(self.summary, self.summary.text().replace(_DOT, ". "))]
        for lines in self.tables:
            passages += (Passage(line, line.text(), line is lines[0]) for line in lines)
        if self.tables:
            passages.append(Passage(self._footnote, self._footnote.text(), starts_section=True))
        return passages

    def arrange(self, look: Appearance, room: QSize) -> None:
        """Puts the tables side by side in a wide window, unless large text needs the width."""
        wide = room.width() >= max(look.text_pixels(1160) - look.scaled(560), 0.8 * room.height())
        self._chart.columns = (3 if wide else 1,)
        self._chart.column_gap = 16 if room.width() > look.scaled(900) else 8
        self.fit_body(look, room, look.text_pixels(1160 if wide else 520))

    def lay_out(self) -> None:
        super().lay_out()
        for line in self.findChildren(RowLine):
            if line.marked:
                self.scroll_area.ensureWidgetVisible(line, 0, 3 * line.height())

    def _show_chart(self, chart: "PrintedChart") -> None:
        has_row = self._state.phase in (Phase.PLAYING, Phase.EARLY_SURRENDER)
        hand = situation_of(self._state) if has_row else None
        codes: set[str] = set()
        for kind in _KINDS:
            tables = {kind_name(kind): chart_rows(kind, chart)}
            for cards in chart.long_hands:
                if rows := long_hand_rows(kind, cards, chart):
                    tables[size_name(cards)] = rows
            codes.update(code for rows in tables.values() for row in rows for code in row.codes)
            self._add_column(tables, hand)
        if chart.early_surrenders:  # Their legends are longer.
            self._legends.columns = (5, 4, 3, 2)
        self._legends.add(*(Legend(code) for code in _CODES if code in codes))
        self.summary.least_height = 0
        self._hand = tr("Your hand: {0}").format(situation_name(hand)) if hand else ""
        self._footnote.setText(footnote(chart, self._state.rules))
        for place, passage in enumerate(self.passages()):
            if isinstance(passage.widget, RowLine) and passage.widget.marked:
                self.last_read = place - 1
        self.lay_out()

    def _add_column(self, tables: dict[str, list[ChartRow]], hand: Situation | None) -> None:
        """Adds one kind of hand: its table, and under it any for longer hands."""
        marked = hand and row_of(hand, (row for rows in tables.values() for row in rows))
        column = Column(gap=0)
        for name, rows in tables.items():
            lines = (RowLine(row, hand.upcard if hand and row is marked else None) for row in rows)
            self.tables.append([HeadLine(name), *lines])
            column.add(*self.tables[-1])
        self._chart.add(column)

    def _show_edge(self, edge: float) -> None:
        parts = filter(None, [*rule_phrases(self._state.rules), edge_sentence(edge), self._hand])
        self.summary.setText(_DOT.join(parts))
        self.say(self.passages()[0].text)
        self.lay_out()
