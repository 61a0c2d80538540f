"""Statistics: what happened, and how much of it was the house, mistakes and luck."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLabel, QWidget

from openjack.dialogs.figures import PLATE_HEIGHT, Line, Tile
from openjack.dialogs.parts import Paragraph
from openjack.dialogs.plot import Plot
from openjack.dialogs.screen import Direction
from openjack.dialogs.text_screen import Passage, ScrollingScreen
from openjack.layout.frame import TOUCH_TARGET
from openjack.scene import theme, typeface
from openjack.storage.grade_cache import ALL_GAMES, COSTLIEST
from openjack.text import statistics as words
from openjack.text.catalogue import tr
from openjack.training.grades import Statistics
from openjack.widgets.button import Button
from openjack.widgets.timers import one_shot_timer

_REFRESH_MS = 250


class StatisticsScreen(ScrollingScreen):
    """`read` gives a game's statistics, and how many rounds have yet to be graded."""

    def __init__(
        self, stage: QWidget, read: Callable[[int], tuple[Statistics, int]], game: int
    ) -> None:
        keys = tr("Left and Right choose this game or all time.")
        super().__init__(stage, tr("Statistics"), keys)
        sheet = self.scroll_area.sheet
        self._read, self._games, self._chosen = read, (game, ALL_GAMES), 0
        self._tabs = [Button(self, tr("This game")), Button(self, tr("All time"))]
        for place, tab in enumerate(self._tabs):
            tab.setCheckable(True)
            tab.clicked.connect(partial(self._choose, place))
        self._parts = [Tile(sheet, gold=place == 3) for place in range(4)]
        self.luck = Paragraph(sheet)
        self.luck.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._plot = Plot(sheet)
        self._counts = [Tile(sheet) for _ in range(8)]
        self._mistakes_heading = Paragraph(sheet, tr("Costliest mistakes"), theme.GOLD)
        self._mistakes = [Line(sheet) for _ in range(COSTLIEST)]
        self._timer = one_shot_timer(self, self._refresh, _REFRESH_MS)
        self._refresh()

    def refresh(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def focus_first(self) -> None:
        super().focus_first()
        self._say_summary()

    def passages(self) -> list[Passage]:
        sections: list[list[QLabel]] = [
            [*self._parts, self.luck, self._plot],
            [*self._counts],
            [self._mistakes_heading, *self._mistakes],
        ]
        return [
            Passage(part, part.text(), part is parts[0])
            for parts in sections
            for part in parts
            if not _put_away(part)
        ]

    def go(self, direction: Direction) -> None:
        if direction in (Direction.LEFT, Direction.RIGHT):
            self._choose(int(direction is Direction.RIGHT))
        else:
            super().go(direction)

    def body_size(self, room: QSize) -> QSize:
        width = min(room.width(), self.scaled(760))
        return QSize(width, self._place_parts(width) + self.scaled(TOUCH_TARGET + 6))

    def fill_body(self, body: QRect) -> None:
        self.share_row(
            self._tabs, QRect(body.topLeft(), QSize(body.width(), self.scaled(TOUCH_TARGET)))
        )
        self.scroll_area.setGeometry(body.adjusted(0, self.scaled(TOUCH_TARGET + 6), 0, 0))
        width = self.scroll_area.width_for(self._place_parts(body.width()), self.unit)
        self.scroll_area.sheet.resize(width, self._place_parts(width))

    def _choose(self, place: int) -> None:
        self._chosen, self.last_read = place, -1
        self._refresh()
        self._say_summary()

    def _say_summary(self) -> None:
        figures = (tile.text() for tile in (self._counts[0], *self._parts, self._counts[-1]))
        self.said.emit(". ".join([self._tabs[self._chosen].text(), *figures, self.luck.text()]))

    def _refresh(self) -> None:
        statistics, behind = self._read(self._games[self._chosen])
        tally, mistakes = statistics.tally, statistics.costliest
        for place, tab in enumerate(self._tabs):
            tab.gold = place == self._chosen
            tab.setChecked(tab.gold)
        figures = [*words.split(tally), *words.counted(tally)]
        for tile, figure in zip([*self._parts, *self._counts], figures, strict=True):
            tile.show_figure(*figure)
        grading = tr("Grading your rounds: {0} to go.").format(f"{behind:,}")
        self.luck.setText(grading if behind > 0 else words.luck(tally))
        self._plot.show_course(statistics.course)
        self._plot.setVisible(bool(tally.rounds))
        self._mistakes_heading.setVisible(bool(mistakes))
        for place, line in enumerate(self._mistakes):
            line.setVisible(place < len(mistakes))
            if place < len(mistakes):
                line.show_words(*words.mistake(mistakes[place]))
        self.lay_out()

    def _place_parts(self, width: int) -> int:
        """Returns the height that they take."""
        plate, wide = self.scaled(PLATE_HEIGHT), width >= self.scaled(520)
        self._plot.unit = self.unit
        self.luck.setFont(typeface.font(16 * self.unit))
        self._mistakes_heading.setFont(typeface.font(18 * self.unit, bold=True))
        grids: list[tuple[Sequence[QWidget], int, int]] = [
            (self._parts, 4, plate),
            ([self.luck], 1, self.luck.heightForWidth(width) + self.scaled(6)),
            ([self._plot], 1, self.scaled(190)),
            (self._counts, 4 if wide else 2, plate),
            ([self._mistakes_heading], 1, self.scaled(32)),
            (self._mistakes, 2 if wide else 1, plate),
        ]
        top, gap = 0, self.scaled(6)
        for parts, columns, height in grids:
            shown, across = (
                [part for part in parts if not _put_away(part)],
                (width + gap) // columns,
            )
            for first in range(0, len(shown), columns):
                for place, part in enumerate(shown[first : first + columns]):
                    part.setGeometry(place * across, top, across - gap, height)
                top += height + gap
        return top - gap


def _put_away(part: QWidget) -> bool:
    """As against hidden only because its screen has yet to be shown."""
    return part.isHidden() and part.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
