"""The plot on the Statistics screen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from openjack.dialogs.plotting import Axes, paint_ground, paint_key
from openjack.scene.art.drawing import fill, stroke
from openjack.scene.theme import Palette
from openjack.text import formats
from openjack.text import statistics as words
from openjack.text.catalogue import tr
from openjack.text.phrases import signed
from openjack.training.grades import Tally
from openjack.widgets.labels import Drawing

Measure = Callable[[Tally], float]


def _won(tally: Tally) -> float:
    return tally.hundredths / 100


def _expected(deviations: int) -> Measure:
    return lambda tally: deviations * tally.spread - tally.house - tally.side_bets


class Plot(Drawing):
    """Winnings, round by round, against what correct play would expect."""

    least_width, drawn_height = 340, 190
    _course: Sequence[Tally] = ()

    def show_course(self, course: Sequence[Tally]) -> None:
        self._course = course
        self.setText(words.plot(course[-1]))
        self.update()

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        paint_ground(painter, width, self.drawn_height, palette)
        paint_key(
            painter,
            width,
            palette,
            (tr("Your winnings"), palette.gold, 2.4),
            (tr("Correct play"), palette.plot_expected, 1.2),
            (tr("19 in 20 players"), palette.plot_band, 11),
        )
        area = QRectF(58, 34, width - 72, self.drawn_height - 58)
        course, rounds = self._course, max(1, self._course[-1].rounds)
        values = [each(tally) for tally in course for each in (_won, _expected(2), _expected(-2))]
        axes = Axes(area, 0, rounds, min(*values, -1), max(*values, 1))

        def points(measure: Measure) -> list[tuple[float, float]]:
            return [(at.rounds, measure(at)) for at in course]

        axes.paint_grid(painter, palette, signed)
        band = points(_expected(2)) + points(_expected(-2))[::-1]
        fill(painter, axes.path(band), palette.plot_band)
        stroke(painter, axes.path(points(_expected(0))), palette.plot_expected, 1.2)
        stroke(painter, axes.path(points(_won)), palette.gold, 2.4)
        axes.name_ends(painter, palette, "0", tr("Rounds"), formats.number(rounds))
