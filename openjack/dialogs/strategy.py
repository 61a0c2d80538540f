"""Strategy: the chart for the rules in force, with the player's mastery or index plays over it."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent

from openjack.coach.strategy import UPCARDS, situation_of
from openjack.dialogs.progress import ProgressBar
from openjack.dialogs.screen import Direction
from openjack.dialogs.text_screen import Passage, ScrollingScreen
from openjack.model import Rules
from openjack.model.recorded_game import RecordedGame
from openjack.model.table_state import Phase
from openjack.scene.typeface import LEFT
from openjack.session.solver import Worker, chart_for, edge_for
from openjack.session.switcher import SessionSwitcher
from openjack.text import course
from openjack.text.catalogue import tr
from openjack.text.chart_cells import ChartCells, ranked
from openjack.text.coaching import edge_sentence, situation_name
from openjack.text.results import BETWEEN
from openjack.text.rules import rule_phrases
from openjack.text.spoken import joined
from openjack.training.questions import situations_of
from openjack.widgets.appearance import Appearance
from openjack.widgets.button import Button, is_choosing
from openjack.widgets.chart_lines import HeadLine, Legend, Line, RowLine
from openjack.widgets.containers import Column, Grid
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage

if TYPE_CHECKING:
    from openjack.coach.printed_chart import PrintedChart


class View(Enum):
    """What the cells show."""

    PLAYS = auto()
    MASTERY = auto()
    INDEX_PLAYS = auto()


class StrategyScreen(ScrollingScreen):
    """The hard, soft and pair tables. The arrows move among the cells, and Enter opens one."""

    # So that its tabs stay where they are, whichever view is the taller.
    panel_place = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
    cell_chosen = Signal(object)  # ChartCell
    card_wanted = Signal(object)  # ChartCells

    def __init__(
        self,
        stage: Stage,
        solver: Worker,
        sessions: SessionSwitcher,
        *,
        saves: bool = False,
        other_rules: Rules | None = None,
    ) -> None:
        """With `other_rules` than the free game's, it shows their plays and nothing more."""
        keys = "" if other_rules else tr("Left and Right go by cell, and Enter opens one.")
        super().__init__(stage, tr("Strategy"), keys)
        self._sessions, self._state, self._view = sessions, sessions.play.state, View.PLAYS
        self._opens_cells = not other_rules
        if other_rules:
            self._state = RecordedGame(other_rules).table()
        has_row = self._state.phase in (Phase.PLAYING, Phase.EARLY_SURRENDER)
        self._hand = situation_of(self._state) if has_row else None
        self._chart: PrintedChart | None = None
        self._column = UPCARDS.index(self._hand.upcard) if self._hand else 0
        self.last_read = 0  # The first line is said unasked.
        self.summary, self._about = (
            Label(tr("Working out the chart…"), 14),
            Label("", 15, "gold_light"),
        )
        self.summary.least_height = 400  # Keeps the chart's room until it comes.
        self._footnote, self.bar = Label("", 13.5, "muted"), ProgressBar()
        self.tables: list[list[Line]] = []
        self._grid, self._legends = Grid(narrowest=200), Grid(narrowest=165, gap=4)
        self._plays = Grid(narrowest=300, gap=2, columns=(3, 2), downwards=True)
        self._grid.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._grid.setAccessibleName(tr("Chart"))
        names = tr("Plays"), tr("Mastery"), tr("Index plays")
        self._tabs = {view: Button(self, name) for view, name in zip(View, names, strict=True)}
        for view, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.clicked.connect(partial(self.choose, view))
        buttons = Grid(*self._tabs.values(), narrowest=36)
        if saves:
            buttons.add(save := Button(self, tr("Save PDF")))
            save.clicked.connect(self._save)
        self.sheet.add(self._about, self.bar, self._grid, self._legends, self._plays)
        self.sheet.add(self.summary, self._footnote)
        self.body.add(buttons, self.scroll_area)
        buttons.setVisible(not other_rules)
        self._show_view()
        solver.ask(chart_for, self._state.rules, self._take_chart, self)
        solver.ask(edge_for, self._state.rules, self._show_edge, self)

    def choose(self, view: View) -> None:
        self._view = view
        self._show_view()
        self.say(self._about.text())

    def refresh(self) -> None:
        if self._view is View.INDEX_PLAYS and not self.bar.isHidden():
            self.bar.show_share(self._sessions.indices.share)
            if self._sessions.index_plays() is not None:
                self.choose(self._view)

    def showEvent(self, event: QShowEvent) -> None:
        # A drill that was begun from one of its cells has changed the player's mastery.
        if self._view is View.MASTERY:
            self._show_view()

    def passages(self) -> list[Passage]:
        """All but the legend, since rows are said in full."""
        passages = [Passage(self._about, self._about.text())]
        for lines in self.tables:
            passages += (Passage(line, line.text(), line is lines[0]) for line in lines)
        notes = [*self._plays.parts, self.summary, self._footnote] * bool(self.tables)
        labels = (note for note in notes if isinstance(note, Label))
        return passages + [
            Passage(n, n.text().replace(BETWEEN, ". "), n is notes[0]) for n in labels
        ]

    def arrange(self, look: Appearance, room: QSize) -> None:
        """Puts the tables side by side in a wide window, unless large text needs the width."""
        wide = room.width() >= max(look.text_pixels(1160) - look.scaled(560), 0.8 * room.height())
        self._grid.columns = (3 if wide else 1,)
        self._grid.column_gap = 16 if room.width() > look.scaled(900) else 8
        self.fit_body(look, room, look.text_pixels(1160 if wide else 520))

    def lay_out(self) -> None:
        super().lay_out()
        for line in (line for lines in self.tables for line in lines):
            if isinstance(line, RowLine) and line.is_in_play and not self._grid.hasFocus():
                self.scroll_area.ensureWidgetVisible(line, 0, 3 * line.height())

    def go(self, direction: Direction) -> None:
        self._grid.setFocus()
        if direction in (Direction.UP, Direction.DOWN) or not self._line:
            self.read_passage(self.last_read + (-1 if direction is Direction.UP else 1))
        else:
            self._go_sideways(1 if direction is Direction.RIGHT else -1)
        self._show_cursor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_choosing(event):
            super().keyPressEvent(event)
            self._show_cursor()
        elif isinstance(line := self._line, RowLine) and not event.isAutoRepeat():
            self.cell_chosen.emit(line.cells[self._column])

    def focusNextPrevChild(self, forwards: bool) -> bool:
        moved = super().focusNextPrevChild(forwards)
        if self._grid.hasFocus() and not self._line:
            self.last_read = 2
        self._show_cursor()
        return moved

    @property
    def _reached(self) -> Passage:
        passages = self.passages()
        return passages[min(self.last_read, len(passages) - 1)]

    @property
    def _line(self) -> Line | None:
        return widget if isinstance(widget := self._reached.widget, Line) else None

    def _go_sideways(self, step: int) -> None:
        """Moves along the row, and from its end into the next table."""
        across, self._column = divmod(self._column + step, len(UPCARDS))
        place, lines = next(each for each in enumerate(self.tables) if self._line in each[1])
        assert self._line
        others = self.tables[(place + across) % len(self.tables)]
        line = others[min(max(1, lines.index(self._line)), len(others) - 1)]
        self.last_read = [passage.widget for passage in self.passages()].index(line)
        assert isinstance(line, RowLine)
        self.say(line.cells[self._column].spoken)

    def _show_cursor(self) -> None:
        reached = self._reached.widget if self.focusWidget() is self._grid else None
        for line in (line for lines in self.tables for line in lines):
            line.column = self._column if line is reached else None
        if reached:
            self.scroll_area.ensureWidgetVisible(reached, 0, 2 * reached.height())
        self._grid.update()

    def _take_chart(self, chart: "PrintedChart") -> None:
        self._chart, self.summary.least_height = chart, 0
        if chart.early_surrenders:  # Their legends are longer.
            self._legends.columns = (5, 4, 3, 2)
        self._show_view()
        for place, passage in enumerate(self.passages()):
            if isinstance(passage.widget, RowLine) and passage.widget.is_in_play:
                self.last_read = place - 1

    def _show_view(self) -> None:
        for view, tab in self._tabs.items():
            tab.setChecked(view is self._view)
        plays = self._sessions.index_plays() if self._view is View.INDEX_PLAYS else ()
        mastery = self._sessions.learner.mastery if self._view is View.MASTERY else None
        about = tr("Press any cell for its reason, and to drill it.") * self._opens_cells
        if self._hand:
            about = joined(tr("Your hand: {0}.").format(situation_name(self._hand)), about)
        if mastery:
            every = situations_of(rules=self._state.rules)
            known = course.mastered(mastery.mastered(every), len(every))
            about = joined(tr("{0}, in drills and at the table.").format(known), about)
        elif self._view is View.INDEX_PLAYS:
            about = course.about_index_plays(self._sessions.settings.current.system, plays)
        self._about.setText(about)
        self.bar.setVisible(plays is None)
        self.bar.show_share(self._sessions.indices.share)
        if self._chart:
            self._show_cells(ChartCells(self._chart, self._hand, mastery, plays or ()))
            self.lay_out()

    def _show_cells(self, cells: ChartCells) -> None:
        self._cells, self.tables = cells, []
        for grid in (self._grid, self._legends, self._plays):
            grid.clear()
        columns = cells.columns()
        for tables in columns:
            self._grid.add(column := Column(gap=0))
            for name, rows in tables.items():
                lines = [RowLine(*row) for row in rows]
                for line in lines:
                    line.pressed.connect(partial(self._open, line))
                self.tables.append([HeadLine(name), *lines])
                column.add(*self.tables[-1])
        self._legends.add(*(Legend(*legend) for legend in cells.legends(columns)))
        self._plays.add(*(Label(play, 14, align=LEFT) for play in ranked(cells.plays)))
        self._footnote.setText(cells.footnote(self._state.rules))
        self._plays.setVisible(bool(cells.plays))
        self._show_cursor()

    def _open(self, line: RowLine, column: int) -> None:
        self.cell_chosen.emit(line.cells[column])

    def _save(self) -> None:
        if self._chart:
            self.card_wanted.emit(self._cells._replace(hand=None, mastery=None))

    def _show_edge(self, edge: float) -> None:
        self.summary.setText(BETWEEN.join([*rule_phrases(self._state.rules), edge_sentence(edge)]))
        self.say(f"{self.summary.text().replace(BETWEEN, '. ')}. {self._about.text()}")
        self.lay_out()
