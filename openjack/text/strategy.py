"""The chart as letters, and as sentences for a screen reader."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from openjack.coach.strategy import UPCARDS
from openjack.model import Action
from openjack.text.catalogue import tr
from openjack.text.coaching import hand_name, rank_name
from openjack.text.keys import ACTION_KEYS


class ChartRow(NamedTuple):
    """A row of the chart as it is shown, which may stand for several totals."""

    kind: str
    numbers: tuple[int, ...]
    label: str
    codes: tuple[str, ...]  # One for each of `UPCARDS`.

    @property
    def spoken(self) -> str:
        hand = hand_name(self.kind, self.numbers[0])
        if len(self.numbers) > 1:
            hand = tr("{0} to {1}", "range").format(hand, self.numbers[-1])
        runs = []
        for code, run in groupby(zip(self.codes, UPCARDS, strict=True), key=lambda cell: cell[0]):
            upcards = [rank_name(upcard) for _, upcard in run]
            against = tr("against {0} to {1}: {2}.") if upcards[1:] else tr("against {0}: {2}.")
            runs.append(against.format(upcards[0], upcards[-1], meaning(code)))
        return f"{hand}, {' '.join(runs)}"


def meaning(code: str) -> str:
    return {
        "H": tr("Hit"),
        "S": tr("Stand"),
        "P": tr("Split"),
        "D": tr("Double, or else hit"),
        "Ds": tr("Double, or else stand"),
        "R": tr("Surrender, or else hit"),
        "Rs": tr("Surrender, or else stand"),
        "Rp": tr("Surrender, or else split"),
    }[code]


def kind_name(kind: str) -> str:
    return {"hard": tr("Hard"), "soft": tr("Soft"), "pair": tr("Pair")}[kind]


def chart_rows(kind: str, rankings: Mapping[int, Sequence[Sequence[Action]]]) -> list[ChartRow]:
    """The rows of one kind of hand. Hard totals that are played alike at either end share one."""
    rows = [
        ChartRow(kind, (number,), _label(kind, number), tuple(map(_code, row)))
        for number, row in rankings.items()
    ]
    if kind != "hard":
        return rows
    runs = [list(run) for _, run in groupby(rows, key=lambda row: row.codes)]
    return [_merged(runs[0]), *(row for run in runs[1:-1] for row in run), _merged(runs[-1])]


def _merged(rows: list[ChartRow]) -> ChartRow:
    label = f"{rows[0].label}–{rows[-1].label}" if rows[1:] else rows[0].label
    return rows[0]._replace(numbers=tuple(row.numbers[0] for row in rows), label=label)


def _label(kind: str, number: int) -> str:
    rank = "A" if number == 1 else number
    return f"{rank},{rank}" if kind == "pair" else str(number)


def _code(ranking: Sequence[Action]) -> str:
    letter = ACTION_KEYS[ranking[0]]
    if ranking[0] not in (Action.DOUBLE, Action.SURRENDER):
        return letter
    fallbacks = (Action.HIT, Action.STAND, *[Action.SPLIT] * (ranking[0] is Action.SURRENDER))
    otherwise = next(action for action in ranking if action in fallbacks)
    return letter if otherwise is Action.HIT else letter + ACTION_KEYS[otherwise].lower()
