"""The chart as tables of cells: with its plays alone, the player's mastery, or index plays."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from openjack.coach.index_plays import IndexPlay
from openjack.coach.strategy import UPCARDS, Situation
from openjack.model import Action, Rules
from openjack.text import strategy
from openjack.text.catalogue import tr
from openjack.text.coaching import move_name, rank_name, situation_name
from openjack.text.keys import ACTION_KEYS
from openjack.text.phrases import signed
from openjack.text.spoken import joined
from openjack.text.strategy import ChartRow
from openjack.training.mastery import RUN, Level, Mastery
from openjack.training.questions import hands_for

if TYPE_CHECKING:
    from openjack.coach.printed_chart import PrintedChart

_KINDS = ("hard", "soft", "pair")
_CODES = ("H", "S", "P", "D", "Ds", "R", "Rs", "Rp", "E", "Es", "Ep")


class ChartCell(NamedTuple):
    """A cell as it is shown."""

    code: str
    situations: tuple[Situation, ...] = ()  # All that it stands for, the most telling first.
    level: Level | None = None
    departure: str = ""  # An index play in short, such as S≥4.
    is_in_play: bool = False
    spoken: str = ""


class CellRow(NamedTuple):
    """A row's name, its cells, and all of it in words."""

    label: str
    cells: list[ChartCell]
    spoken: str


Columns = list[dict[str, list[CellRow]]]


class ChartCells(NamedTuple):
    """A chart, with whatever is laid over it."""

    chart: "PrintedChart"
    hand: Situation | None = None  # The one in play.
    mastery: Mastery | None = None
    plays: Sequence[IndexPlay] = ()

    def columns(self) -> Columns:
        """For each kind of hand, its table by name, and then any for longer hands."""
        columns = []
        for kind in _KINDS:
            apart = {play.situation.number for play in self.plays if play.situation.kind == kind}
            tables = {strategy.kind_name(kind): strategy.chart_rows(kind, self.chart, apart)}
            for cards in self.chart.long_hands:
                if rows := strategy.long_hand_rows(kind, cards, self.chart):
                    tables[strategy.size_name(cards)] = rows
            every = (row for rows in tables.values() for row in rows)
            marked = self.hand and strategy.row_of(self.hand, every)
            columns.append(
                {
                    name: [self._row(row, row is marked) for row in rows]
                    for name, rows in tables.items()
                }
            )
        return columns

    def footnote(self, rules: Rules) -> str:
        by_count = any(play.question is Action.INSURE for play in self.plays)
        return strategy.footnote(self.chart, rules, by_count=by_count)

    def legends(self, columns: Columns) -> list[tuple[ChartCell, str]]:
        rows = (row for column in columns for rows in column.values() for row in rows)
        codes = {cell.code for row in rows for cell in row.cells}
        # Where colour shows mastery, the letters' key has none.
        levels, ground = (list(Level), Level.UNSEEN) if self.mastery else ([], None)
        return [(ChartCell("", level=level), level_name(level)) for level in levels] + [
            (ChartCell(code, level=ground), strategy.meaning(code))
            for code in _CODES
            if code in codes
        ]

    def _row(self, row: ChartRow, is_in_play: bool) -> CellRow:
        cells, extras = [], []
        for upcard, code in zip(UPCARDS, row.codes, strict=True):
            cell, extra = self._cell(row, upcard, code)
            cells.append(
                cell._replace(is_in_play=is_in_play and upcard == (self.hand and self.hand.upcard))
            )
            if extra and cell.level is not Level.UNSEEN:
                extras.append(
                    extra
                    if cell.departure
                    else tr("Against {0}: {1}").format(rank_name(upcard), extra)
                )
        return CellRow(row.label, cells, joined(tr("Your hand.") * is_in_play, row.spoken, *extras))

    def _cell(self, row: ChartRow, upcard: int, code: str) -> tuple[ChartCell, str]:
        """The cell, and the words for what is laid over it."""
        every = (Situation(row.kind, n, upcard, row.cards, code[0] == "E") for n in row.numbers)
        # Of several totals, the one nearest to where the play changes is the one to study.
        situations = tuple(
            sorted(every, key=lambda each: (not hands_for(each), abs(each.number - 12)))
        )
        cell, first = ChartCell(code, situations), situations[0]
        plays = plays_in(first, self.plays)
        extra = joined(*(f"{index_sentence(play)}." for play in plays))
        if self.mastery:
            cell = cell._replace(level=(level := self.mastery.level(*situations)))
            extra = f"{level_name(level)}."
        elif plays:
            cell = cell._replace(departure=_departure(plays[0], code))
        said = tr("{0}: {1}.").format(situation_name(first), strategy.meaning(code))
        return cell._replace(spoken=joined(said, extra)), extra


def _off_chart(play: IndexPlay) -> tuple[Action, bool]:
    """The action that leaves the chart, and whether it is the one at the index or more."""
    return (play.above, True) if play.by_chart is play.below else (play.below, False)


def _departure(play: IndexPlay, code: str) -> str:
    action, is_above = _off_chart(play)
    # To play on is to make the move that the cell falls back on.
    letter = code[1:].upper() or "H" if action is Action.DECLINE else ACTION_KEYS[action]
    return f"{letter}{'≥' if is_above else '<'}{play.index}".replace("-", "−")


def plays_in(cell: Situation, plays: Sequence[IndexPlay]) -> list[IndexPlay]:
    """The index plays of a cell, before the peek and after."""
    return [play for play in plays if play.situation[:4] == cell[:4]]


def index_sentence(play: IndexPlay) -> str:
    """The departure from the chart, and when to make it."""
    action, is_above = _off_chart(play)
    sentence = tr("{0}: {1} at {2} or more") if is_above else tr("{0}: {1} below {2}")
    move = index_move(play, action)
    return sentence.format(situation_name(play.situation), move, signed(play.index))


def index_move(play: IndexPlay, action: Action) -> str:
    plays_on = action is Action.DECLINE and play.question is Action.SURRENDER
    return tr("Play on") if plays_on else move_name(action, play.situation)


def ranked(plays: Sequence[IndexPlay]) -> list[str]:
    return [f"{rank}. {index_sentence(play)}" for rank, play in enumerate(plays, start=1)]


def level_name(level: Level) -> str:
    return {
        Level.UNSEEN: tr("Not yet met"),
        Level.WEAK: tr("Missed last time"),
        Level.LEARNING: tr("Right last time"),
        Level.MASTERED: tr("Mastered: {0} running").format(RUN),
    }[level]
