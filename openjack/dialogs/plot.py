"""The plot on the Statistics screen."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from openjack.scene.art.drawing import fill, rounded, stroke
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, RIGHT, write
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
        fill(painter, rounded(0, 0, width, self.drawn_height, 10), palette.plot)
        _paint_key(painter, width, palette)
        area = QRectF(58, 34, width - 72, self.drawn_height - 58)
        course, rounds = self._course, max(1, self._course[-1].rounds)
        values = [each(tally) for tally in course for each in (_won, _expected(2), _expected(-2))]
        low, high = min(*values, -1), max(*values, 1)

        def height_of(value: float) -> float:
            return area.bottom() - area.height() * (value - low) / (high - low)

        def points(measure: Measure) -> list[QPointF]:
            across = area.width() / rounds
            return [
                QPointF(area.left() + across * at.rounds, height_of(measure(at))) for at in course
            ]

        step = _round_step((high - low) / 6)
        for value in range(math.ceil(low / step) * step, math.floor(high) + 1, step):
            y = height_of(value)
            rule = _path([QPointF(area.left(), y), QPointF(area.right(), y)])
            stroke(painter, rule, palette.plot_grid if value else palette.plot_zero, 1)
            label = QRectF(4, y - 8, area.left() - 10, 16)
            write(painter, label, signed(Fraction(value)), 12, palette.muted, align=RIGHT)
        fill(painter, _path(points(_expected(2)) + points(_expected(-2))[::-1]), palette.plot_band)
        stroke(painter, _path(points(_expected(0))), palette.plot_expected, 1.2)
        stroke(painter, _path(points(_won)), palette.gold, 2.4)
        under = QRectF(area.left(), area.bottom() + 4, area.width(), 16)
        write(painter, under, "0", 12, palette.muted, align=LEFT)
        write(painter, under, tr("Rounds"), 12, palette.muted)
        write(painter, under, f"{rounds:,}", 12, palette.muted, align=RIGHT)


def _paint_key(painter: QPainter, width: float, palette: Palette) -> None:
    left = 12.0
    for name, paint, thickness in (
        (tr("Your winnings"), palette.gold, 2.4),
        (tr("Correct play"), palette.plot_expected, 1.2),
        (tr("19 in 20 players"), palette.plot_band, 11),
    ):
        stroke(painter, _path([QPointF(left + 3, 16), QPointF(left + 13, 16)]), paint, thickness)
        room = QRectF(left + 22, 8, width / 3 - 28, 16)
        left += 32 + write(painter, room, name, 12, palette.muted, align=LEFT)


def _path(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path


def _round_step(least: float) -> int:
    power = 10 ** max(0, math.floor(math.log10(least)))
    return next(int(step * power) for step in (1, 2, 5, 10) if step * power >= least)
