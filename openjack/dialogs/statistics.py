"""Statistics: what happened, and how much of it was the house, mistakes and luck."""

from functools import partial

from PySide6.QtWidgets import QLabel

from openjack.dialogs.plot import Plot
from openjack.dialogs.screen import Direction
from openjack.dialogs.text_screen import Passage, ScrollingScreen
from openjack.scene.typeface import LEFT
from openjack.session.grader import Grader
from openjack.storage.grade_cache import ALL_GAMES, COSTLIEST
from openjack.text import statistics as words
from openjack.text.catalogue import tr
from openjack.widgets.button import Button
from openjack.widgets.containers import Grid
from openjack.widgets.labels import Label, Tile, WideTile
from openjack.widgets.stage import Stage
from openjack.widgets.timers import one_shot_timer

_REFRESH_MS = 250


class StatisticsScreen(ScrollingScreen):
    """The figures of this game or of all, which fill in as rounds are graded."""

    body_width = 760

    def __init__(self, stage: Stage, grader: Grader) -> None:
        keys = tr("Left and Right choose this game or all time.")
        super().__init__(stage, tr("Statistics"), keys)
        self._grader, self._games, self._chosen = grader, (grader.store.game_number, ALL_GAMES), 0
        self._tabs = [Button(self, tr("This game")), Button(self, tr("All time"))]
        for place, tab in enumerate(self._tabs):
            tab.setCheckable(True)
            tab.clicked.connect(partial(self._choose, place))
        self._parts = [Tile(gold=place == 4) for place in range(5)]
        self._split = Grid(*self._parts, narrowest=80)
        self.luck, self._plot = Label(), Plot()
        self._counts = [Tile() for _ in range(8)]
        self._mistakes_heading = Label(tr("Costliest mistakes"), 18, "gold", bold=True, align=LEFT)
        self._bests_heading = Label(tr("Personal bests"), 18, "gold", bold=True, align=LEFT)
        self._bests_note = Label(words.about_bests(), 13.5, "muted")
        self._short_games_note = Label(words.about_short_games(), 13.5, "muted")
        self._bests = [Tile() for _ in range(3)]
        self._bests_heading.least_height = 30
        self.luck.least_height = self._mistakes_heading.least_height = 30
        self._mistakes = [WideTile() for _ in range(COSTLIEST)]
        self.body.add(Grid(*self._tabs, narrowest=80, gap=10), self.scroll_area)
        self.sheet.add(
            self._split,
            self.luck,
            self._plot,
            Grid(*self._counts, narrowest=130, columns=(4, 2)),
            self._short_games_note,
            self._mistakes_heading,
            Grid(*self._mistakes, narrowest=260, columns=(2,)),
            self._bests_heading,
            Grid(*self._bests, narrowest=80),
            self._bests_note,
        )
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
            [*self._counts, self._short_games_note],
            [self._mistakes_heading, *self._mistakes],
            [self._bests_heading, *self._bests, self._bests_note],
        ]
        return [
            Passage(part, part.text(), part is parts[0])
            for parts in sections
            for part in parts
            if not part.isHidden()
        ]

    def go(self, direction: Direction) -> None:
        if direction in (Direction.LEFT, Direction.RIGHT):
            self._choose(int(direction is Direction.RIGHT))
        else:
            super().go(direction)

    def _choose(self, place: int) -> None:
        self._chosen, self.last_read = place, -1
        self._refresh()
        self._say_summary()

    def _say_summary(self) -> None:
        tiles = self._counts[0], *self._parts, self._counts[-1]
        figures = (tile.text() for tile in tiles if not tile.isHidden())
        self.say(". ".join([self._tabs[self._chosen].text(), *figures, self.luck.text()]))

    def _refresh(self) -> None:
        statistics = self._grader.cache.statistics(self._games[self._chosen])
        tally, mistakes, behind = statistics.tally, statistics.costliest, self._grader.behind
        for place, tab in enumerate(self._tabs):
            tab.setChecked(place == self._chosen)
        self._parts[1].setVisible(has_side_bets := bool(tally.parts.side_bets))
        self._split.columns = (5, 3) if has_side_bets else (4, 2)
        figures = [
            *words.split(tally),
            *words.counted(tally),
            *words.bests(self._grader.cache.bests()),
        ]
        for tile, figure in zip([*self._parts, *self._counts, *self._bests], figures, strict=True):
            tile.show_figure(*figure)
        self.luck.setText(words.grading(behind) if behind > 0 else words.luck(tally))
        self._plot.show_course(statistics.course)
        self._plot.setVisible(bool(tally.rounds))
        self._short_games_note.setVisible(bool(self._grader.store.short_games.last_number))
        self._mistakes_heading.setVisible(bool(mistakes))
        for place, line in enumerate(self._mistakes):
            line.setVisible(place < len(mistakes))
            if place < len(mistakes):
                line.show_words(*words.mistake(mistakes[place]))
        self.lay_out()
