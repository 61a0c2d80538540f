"""Winnings, round by round, against what correct play would expect."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel, QWidget

from openjack.scene import theme
from openjack.scene.art.drawing import fill, placed, rounded, stroke
from openjack.scene.art.text import LEFT, RIGHT, write
from openjack.scene.pictures import smooth_painter
from openjack.text import statistics as words
from openjack.text.catalogue import tr
from openjack.text.phrases import signed
from openjack.training.grades import Tally

_BAND = "#3878b8a0"
_EXPECTED = "#9fd0bd"
Measure = Callable[[Tally], float]


def _won(tally: Tally) -> float:
    return tally.hundredths / 100


def _expected(deviations: int) -> Measure:
    return lambda tally: deviations * tally.spread - tally.house


class Plot(QLabel):
    """Its text is for a screen reader."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.unit = 1.0
        self._course: Sequence[Tally] = ()

    def show_course(self, course: Sequence[Tally]) -> None:
        self._course = course
        self.setText(words.plot(course[-1]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width() / self.unit, self.height() / self.unit
        with smooth_painter(self) as painter, placed(painter, scale=self.unit):
            fill(painter, rounded(0, 0, width, height, 10), "#0a1a14")
            _paint_key(painter, width)
            self._paint_course(painter, QRectF(58, 34, width - 72, height - 58))

    def _paint_course(self, painter: QPainter, area: QRectF) -> None:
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
            stroke(painter, rule, "#22ffffff" if value else "#60ffffff", 1)
            label = QRectF(4, y - 8, area.left() - 10, 16)
            write(painter, label, signed(Fraction(value)), 12, theme.MUTED, align=RIGHT)
        fill(painter, _path(points(_expected(2)) + points(_expected(-2))[::-1]), _BAND)
        stroke(painter, _path(points(_expected(0))), _EXPECTED, 1.2)
        stroke(painter, _path(points(_won)), theme.GOLD, 2.4)
        under = QRectF(area.left(), area.bottom() + 4, area.width(), 16)
        write(painter, under, "0", 12, theme.MUTED, align=LEFT)
        write(painter, under, tr("Rounds"), 12, theme.MUTED)
        write(painter, under, f"{rounds:,}", 12, theme.MUTED, align=RIGHT)


def _paint_key(painter: QPainter, width: float) -> None:
    left = 12.0
    for name, paint, thickness in (
        (tr("Your winnings"), theme.GOLD.name(), 2.4),
        (tr("Correct play"), _EXPECTED, 1.2),
        (tr("19 in 20 players"), _BAND, 11),
    ):
        stroke(painter, _path([QPointF(left + 3, 16), QPointF(left + 13, 16)]), paint, thickness)
        room = QRectF(left + 22, 8, width / 3 - 28, 16)
        left += 32 + write(painter, room, name, 12, theme.MUTED, align=LEFT)


def _path(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path


def _round_step(least: float) -> int:
    power = 10 ** max(0, math.floor(math.log10(least)))
    return next(int(step * power) for step in (1, 2, 5, 10) if step * power >= least)
