"""Strategy: the chart for the rules in force, and their house edge."""

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLabel, QWidget

from openjack.dialogs.chart_parts import HeadLine, Legend, RowLine
from openjack.dialogs.parts import Paragraph
from openjack.dialogs.text_screen import Passage, ScrollingScreen
from openjack.model.table_state import Phase, TableState
from openjack.scene import theme, typeface
from openjack.session.solver import Worker, chart_for, edge_for
from openjack.text.catalogue import tr
from openjack.text.coaching import edge_sentence, situation_name
from openjack.text.phrases import decks
from openjack.text.strategy import chart_rows

if TYPE_CHECKING:
    from openjack.coach.chart import Cell, Ranking

_KINDS = ("hard", "soft", "pair")
_CODES = ("H", "S", "P", "D", "Ds", "R", "Rs", "Rp")
_DOT = "  ·  "


class StrategyScreen(ScrollingScreen):
    def __init__(self, stage: QWidget, solver: Worker, state: TableState) -> None:
        super().__init__(stage, tr("Strategy"))
        self._state = state
        self._hand = ""
        self.last_read = 0  # The summary is said unasked.
        self._columns = 1
        self.summary = Paragraph(self.scroll_area.sheet, tr("Working out the chart…"))
        self._footnote = Paragraph(self.scroll_area.sheet, ink=theme.MUTED)
        for text in (self.summary, self._footnote):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.tables: list[list[QLabel]] = []
        self._legends: list[Legend] = []
        solver.ask(chart_for, state.rules, self._show_chart, self)
        solver.ask(edge_for, state.rules, self._show_edge, self)

    def passages(self) -> list[Passage]:
        """The rows are said in full, so the key to their letters is left out."""
        passages = [Passage(self.summary, self.summary.text().replace(_DOT, ". "))]
        for lines in self.tables:
            passages += (Passage(line, line.text(), line is lines[0]) for line in lines)
        if self.tables:
            passages.append(Passage(self._footnote, self._footnote.text(), starts_section=True))
        return passages

    def body_size(self, room: QSize) -> QSize:
        side_by_side = room.width() >= self.scaled(600) and room.width() > 0.8 * room.height()
        width = min(room.width(), self.scaled(1160 if side_by_side else 520))
        self._columns = 3 if side_by_side else 1
        return QSize(width, self._place_parts(width) if self.tables else room.height())

    def fill_body(self, body: QRect) -> None:
        self.scroll_area.setGeometry(body)
        width = self.scroll_area.width_for(self._place_parts(body.width()), self.unit)
        self.scroll_area.sheet.resize(width, self._place_parts(width))
        for line in self.findChildren(RowLine):
            if line.marked:
                self.scroll_area.ensureWidgetVisible(line, 0, 3 * line.height())

    def _place_parts(self, width: int) -> int:
        """Returns the height that they take."""
        gap = max(self.scaled(6), width // 70)
        top = self._place_text(self.summary, 15, 0, width) + self.scaled(4)
        across = (width + gap) // self._columns
        line_height = max(self.scaled(19), min(across // 12, self.scaled(31)))
        bottom = top
        for place, lines in enumerate(self.tables):
            left, y = (place * across, top) if self._columns > 1 else (0, bottom)
            for number, line in enumerate(lines):
                line.setGeometry(left, y + number * line_height, across - gap, line_height)
            bottom = max(bottom, y + len(lines) * line_height + gap)
        in_a_row = max(2, min(len(self._legends), width // self.scaled(170)))
        step = self.scaled(26)
        for place, legend in enumerate(self._legends):
            left, y = place % in_a_row * (width // in_a_row), bottom + place // in_a_row * step
            legend.setGeometry(left, y, width // in_a_row, self.scaled(22))
        bottom += math.ceil(len(self._legends) / in_a_row) * step
        return self._place_text(self._footnote, 13.5, bottom, width)

    def _place_text(self, text: Paragraph, pixels: float, top: int, width: int) -> int:
        text.setFont(typeface.font(pixels * self.unit))
        text.setGeometry(0, top, width, max(0, text.heightForWidth(width)))
        return top + text.height()

    def _show_chart(self, chart: "dict[Cell, tuple[Ranking, ...]]") -> None:
        from openjack.coach.strategy import situation_of

        sheet = self.scroll_area.sheet
        hand = situation_of(self._state) if self._state.phase is Phase.PLAYING else None
        codes: set[str] = set()
        for kind in _KINDS:
            self.tables.append([HeadLine(sheet, kind)])
            rankings = {number: row for (each, number), row in chart.items() if each == kind}
            for row in chart_rows(kind, rankings):
                here = hand and hand.kind == kind and hand.number in row.numbers
                self.tables[-1].append(RowLine(sheet, row, hand.upcard if hand and here else None))
                codes.update(row.codes)
        self._legends = [Legend(sheet, code) for code in _CODES if code in codes]
        self._hand = tr("Your hand: {0}").format(situation_name(hand)) if hand else ""
        for part in (*self._legends, *(line for lines in self.tables for line in lines)):
            part.show()
        self._footnote.setText(
            tr("The dealer’s card runs across the top. Decline insurance and even money.")
            if self._state.rules.blackjack_pays >= 1.5
            else tr(
                "The dealer’s card runs across the top. Decline insurance, but take even money."
            )
        )
        for place, passage in enumerate(self.passages()):
            if isinstance(passage.widget, RowLine) and passage.widget.marked:
                self.last_read = place - 1
        self.lay_out()

    def _show_edge(self, edge: float) -> None:
        rules = self._state.rules
        dealer = tr("dealer hits soft 17") if rules.hit_soft_17 else tr("dealer stands on soft 17")
        parts = filter(None, [f"{decks(rules)}, {dealer}", edge_sentence(edge), self._hand])
        self.summary.setText(_DOT.join(parts))
        self.said.emit(self.passages()[0].text)
        self.lay_out()
