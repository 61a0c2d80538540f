"""Plan's two plots: the edge by the count, and the fan of likely bankrolls."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from openjack.coach.count_sums import CountSums, Run, rounds_in, run_of
from openjack.coach.counting import HI_LO, System
from openjack.coach.forecast import MARGIN, Outlook
from openjack.dialogs.plotting import (
    TEXT_SIZE,
    Axes,
    Key,
    paint_ground,
    paint_key,
    round_values,
)
from openjack.scene.art.drawing import faded, fill, rounded, stroke
from openjack.scene.theme import Palette
from openjack.scene.typeface import LEFT, font, text_width, write
from openjack.session.settings import PlanNumbers
from openjack.text import formats
from openjack.text import plan as words
from openjack.text.catalogue import tr
from openjack.text.exercise import count_name
from openjack.text.phrases import chips, signed_count
from openjack.text.spoken import joined
from openjack.widgets.readings import Reading

# A count that comes in a smaller share of rounds is left out: its edge would be mostly noise.
_RARE = 0.002
# The shares of players under each line of the fan.
_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
_TIMES = 20


class _Plot(Reading):
    least_width, drawn_height = 330, 190

    def paint_title(self, painter: QPainter, width: float, palette: Palette, title: str) -> QRectF:
        """Paints the ground and the title, and returns the area for the curves."""
        paint_ground(painter, width, self.drawn_height, palette)
        write(
            painter, QRectF(12, 7, width - 24, 18), title, 14, palette.ivory, bold=True, align=LEFT
        )
        return QRectF(54, 52, width - 68, self.drawn_height - 76)


class CountPlot(_Plot):
    """The edge of a round that is bet on at each count, over how often that count comes."""

    def __init__(self) -> None:
        super().__init__(tr("Edge by the count"))
        self._system = HI_LO
        self._sums: CountSums = {}
        self._runs: dict[int, Run] = {}
        self._rounds = 0

    def show_sums(self, sums: CountSums, system: System) -> None:
        if (sums, system) == (self._sums, self._system):
            return
        self._sums, self._system, self._rounds = sums, system, rounds_in(sums)
        common = (count for count in sums if sums[count].rounds >= _RARE * self._rounds)
        self._runs = {count: run_of({count: sums[count]}, {0: 1}) for count in common}
        said = (
            tr("{0} {1}: an edge of {2}, in {3} of rounds.").format(
                count_name(system),
                signed_count(count),
                words.percent(run.win_per_round, words.with_sign),
                words.chance(run.rounds / self._rounds),
            )
            for count, run in self._runs.items()
        )
        self.setText(joined(*said))
        self.update()

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        is_true = self._system.is_balanced
        title = tr("Edge by true count") if is_true else tr("Edge by running count")
        area = self.paint_title(painter, width, palette, title).adjusted(-10, 0, -26, 0)
        keys = (tr("Edge"), palette.gold, 2.4), (tr("Share of rounds"), palette.plot_band, 11)
        paint_key(painter, width, palette, *keys, y=35)
        if not (runs := self._runs):
            return
        edges = {count: 100 * run.win_per_round for count, run in runs.items()}
        lowest, highest = min(*edges.values(), -1), max(*edges.values(), 1)
        spare = (highest - lowest) / 20
        # A machine's one count would fill the plot.
        beside = 0.6 if len(runs) > 1 else 4.6
        axes = Axes(area, min(runs) - beside, max(runs) + beside, lowest - spare, highest + spare)
        axes.paint_grid(painter, palette, lambda edge: tr("{0}%").format(signed_count(edge)), 5)
        self._paint_bars(painter, palette, axes)
        for count in round_values(axes.left, axes.right, 9):
            under = QRectF(axes.point(count, 0).x() - 16, area.bottom() + 4, 32, 16)
            write(painter, under, signed_count(count), TEXT_SIZE, palette.muted)
        for count, edge in edges.items():
            margin = 100 * MARGIN * runs[count].standard_error
            ends = max(edge - margin, axes.low), min(edge + margin, axes.high)
            stroke(painter, axes.path((count, end) for end in ends), palette.gold_dark, 1.2)
            dot = axes.point(count, edge)
            fill(painter, rounded(dot.x() - 2.4, dot.y() - 2.4, 4.8, 4.8, 2.4), palette.gold)
        stroke(painter, axes.path(edges.items()), palette.gold, 2)

    def _paint_bars(self, painter: QPainter, palette: Palette, edge_axes: Axes) -> None:
        shares = {count: 100 * run.rounds / self._rounds for count, run in self._runs.items()}
        axes = edge_axes._replace(low=0, high=max(shares.values()))
        for count, share in shares.items():
            left, right = count - 0.42, count + 0.42
            bar = (left, 0), (left, share), (right, share), (right, 0)
            fill(painter, axes.path(bar), palette.plot_band)
        for share in round_values(0, axes.high, 4):
            place = QRectF(axes.area.right() + 5, axes.point(0, share).y() - 8, 32, 16)
            name = tr("{0}%").format(share)
            write(painter, place, name, TEXT_SIZE, palette.plot_expected, align=LEFT)


class FanPlot(_Plot):
    """Where the bankroll is likely to be, through a trip."""

    def __init__(self) -> None:
        super().__init__(tr("Likely bankrolls"))
        self._hours, self._title = 1, self.accessibleName()
        # A line for each of `_SHARES`, and any middle one for the player's own play.
        self._lines: list[list[tuple[float, float]]] = []

    def show_trip(self, perfect: Outlook | None, own: Outlook | None, numbers: PlanNumbers) -> None:
        self._hours, self._lines, self._title = numbers.hours, [], self.accessibleName()
        self.setText("")
        self.update()
        if not perfect:
            return
        bankroll, pace = numbers.bankroll, numbers.rounds_an_hour
        # Closer together at the start, where the fan opens fastest.
        times = [numbers.hours * (step / _TIMES) ** 2 for step in range(_TIMES + 1)]
        lines = [(perfect, share) for share in _SHARES] + ([(own, 0.5)] if own else [])
        self._lines = [
            [(hours, outlook.bankroll_after(hours * pace, bankroll, share)) for hours in times]
            for outlook, share in lines
        ]
        broke = words.chance(perfect.chance_of_at_most(0, bankroll, numbers.hours * pace))
        trip = words.hours(numbers.hours)
        self._title = tr("{0} of perfect play: {1} go broke").format(trip, broke)
        text = tr("Of 10 perfect players, 9 end between {0} and {4}, and 5 between {1} and {3}.")
        ends = (words.rounded(line[-1][1]) for line in self._lines)
        self.setText(joined(f"{self._title}.", text.format(*ends)))

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        area = self.paint_title(painter, width, palette, self._title)
        keys: list[Key] = [
            (tr("Typical"), palette.gold, 2.4),
            (tr("Half of trips"), inner := faded(palette.plot_expected, 0.3), 11),
            (tr("9 in 10"), palette.plot_band, 11),
            *[(words.columns()[1], palette.warning, 1.6)] * (len(self._lines) > len(_SHARES)),
        ]
        paint_key(painter, width, palette, *keys, y=35)
        if not self._lines:
            return
        values = [value for line in self._lines for _, value in line]
        area.setLeft(12 + text_width(chips(round(max(values))), font(TEXT_SIZE)))
        axes = Axes(area, 0, self._hours, min(values), max(values) + 1)
        axes.paint_grid(painter, palette, chips, 5)
        lowest, low, middle, high, highest, *own = self._lines
        fill(painter, axes.path(lowest + highest[::-1]), palette.plot_band)
        fill(painter, axes.path(low + high[::-1]), inner)
        for line in own:
            stroke(painter, axes.path(line), palette.warning, 1.6)
        stroke(painter, axes.path(middle), palette.gold, 2.4)
        axes.name_ends(painter, palette, "0", tr("Hours"), formats.number(self._hours))
