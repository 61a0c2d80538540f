"""One table in full: what each of its rules is worth, and what can be done with it."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from openjack.dialogs.edges import Edges, with_usual
from openjack.dialogs.screen import Direction, Screen
from openjack.dialogs.table_screens import TableScreens
from openjack.dialogs.text_screen import Passage, ScrollingScreen
from openjack.layout.frame import TOUCH_TARGET
from openjack.model.company import most_company
from openjack.scene.theme import Palette
from openjack.scene.typeface import RIGHT, write
from openjack.session.tables import Table
from openjack.text import tables as words
from openjack.text.catalogue import tr
from openjack.text.coaching import percent
from openjack.text.phrases import shortened
from openjack.text.rules import Phrase, phrases
from openjack.text.table import table_name
from openjack.widgets.containers import Grid
from openjack.widgets.labels import Drawing, Label
from openjack.widgets.row import Row
from openjack.widgets.table_card import paint_phrase


class RuleLine(Drawing):
    """A rule, and at the right what it adds to the house edge."""

    least_width, drawn_height = 280, 24

    def __init__(self, phrase: Phrase, effect: str = "…") -> None:
        super().__init__(phrase.text)
        self.phrase, self._effect = phrase, effect

    def show_effect(self, effect: float | None) -> None:
        if effect is not None:
            self._effect = percent(effect, sign=True) if effect or self.phrase.favour else ""
            self.setText(", ".join(filter(None, [self.phrase.text, self._effect])))
            self.update()

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        paint_phrase(
            painter,
            QRectF(6, 0, width - (74 if self._effect else 12), 24),
            self.phrase,
            15.5,
            palette,
        )
        place = QRectF(width - 66, 0, 60, 24)
        write(painter, place, self._effect, 15.5, palette.ivory, bold=True, align=RIGHT)


class TableDetails(ScrollingScreen):
    """A table's rules and their cost, over Sit down, Copy, and for a copy Edit and Delete."""

    body_width = 480

    def __init__(self, tables: TableScreens, table: Table) -> None:
        super().__init__(tables.stage, shortened(table_name(table), 24))
        self.describe(f"{words.spoken(table, None)} {words.stakes(table)}")
        self._tables, self._table, self._rules = tables, table, table.rules
        self.cost = Label(tr("Working out the house edge…"), 16, "gold_light", bold=True)
        self.cost.least_height = 46
        self.lines = [RuleLine(phrase) for phrase in phrases(table.rules)]
        key = tr("Each figure is what that rule adds to the house edge, compared with Standard.")
        self._extras = Label("", 14.5)
        self._notes = Label(key, 13, "muted"), Label(words.stakes(table), 14.5), self._extras
        self.sheet.add(self.cost, Grid(*self.lines, columns=(1,), gap=0), *self._notes)
        actions = {tr("Sit down"): tables.sit_down, tr("Copy"): tables.copy}
        if table.is_copy:
            actions |= {tr("Edit"): tables.open_editor, tr("Delete"): tables.delete}
        self.rows = [Row(label) for label in actions]
        for row, action in zip(self.rows, actions.values(), strict=True):
            row.clicked.connect(partial(action, table.id))
        self.company = Row(tr("Computer players"), arrows=True)
        self.company.usual_height = TOUCH_TARGET
        self.company.stepped.connect(self._step_company)
        self.company.clicked.connect(
            lambda: self._step_company(-1 if self.company.pressed_left_arrow else 1)
        )
        self.body.add(
            self.scroll_area,
            self.company,
            Grid(*self.rows, narrowest=80, columns=(len(actions), 2)),
        )
        self._edges = Edges(self, tables.worker)
        self._edges.arrived.connect(self._show_edges)
        usual = (with_usual(table.rules, line.phrase.rule) for line in self.lines)
        self._edges.want([table.rules, *usual])
        self._show_company()

    def passages(self) -> list[Passage]:
        return [Passage(part, part.text(), True) for part in (self.cost, *self.lines, *self._notes)]

    def focus_first(self) -> None:
        self.rows[0].setFocus()

    def go(self, direction: Direction) -> None:
        """The arrows move between the buttons, or change the company. The paging keys read."""
        if self.company.selected and direction in (Direction.LEFT, Direction.RIGHT):
            self._step_company(1 if direction is Direction.RIGHT else -1)
        else:
            Screen.go(self, direction)

    def _step_company(self, step: int) -> None:
        company = (self._table.company + step) % (most_company(self._rules) + 1)
        self._table = self._table.with_company(company)
        self._tables.settings.apply(
            self._tables.settings.current.with_company(self._table.id, company)
        )
        self._show_company()
        self.lay_out()

    def _show_company(self) -> None:
        table, row = self._table, self.company
        row.set_words(row.label, str(table.company) if table.company else tr("None", "players"))
        row.describe(words.company_purpose(table))
        self._extras.setText(words.seats(table))

    def _show_edges(self) -> None:
        rules = self._rules
        if (edge := self._edges.of(rules)) is not None and self.cost.text() != words.cost(edge):
            self.cost.setText(words.cost(edge))
            self.say(self.cost.text())
            self.lay_out()
        for line in self.lines:
            line.show_effect(self._edges.change(with_usual(rules, line.phrase.rule), rules))
