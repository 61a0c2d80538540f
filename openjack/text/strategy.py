"""The chart as letters, and as sentences for a screen reader."""

from collections.abc import Iterable, Sequence, Set
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from openjack.coach.strategy import UPCARDS, Situation
from openjack.model import Action, Rules
from openjack.text.catalogue import plural, tr
from openjack.text.coaching import hand_name, rank_name
from openjack.text.keys import ACTION_KEYS

if TYPE_CHECKING:
    from openjack.coach.advice import Rows
    from openjack.coach.printed_chart import PrintedChart

_EARLY_SURRENDER = "E"


class ChartRow(NamedTuple):
    """A row of the chart as it is shown, which may stand for several totals."""

    kind: str
    numbers: tuple[int, ...]
    label: str
    codes: tuple[str, ...]  # One for each of `UPCARDS`.
    cards: int = 0  # How many, if the row is only for longer hands.

    @property
    def spoken(self) -> str:
        hand = hand_name(self.kind, self.numbers[0], self.cards)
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
        "E": tr("Surrender early, or else hit"),
        "Es": tr("Surrender early, or else stand"),
        "Ep": tr("Surrender early, or else split"),
    }[code]


def kind_name(kind: str) -> str:
    return {"hard": tr("Hard"), "soft": tr("Soft"), "pair": tr("Pair")}[kind]


def size_name(cards: int) -> str:
    return plural("{0} card", "{0} cards", cards).format(cards)


def footnote(chart: "PrintedChart", rules: Rules, *, by_count: bool = False) -> str:
    """With `by_count` it leaves insurance to the index plays."""
    decline = tr("Decline insurance and even money.")
    take = tr("Decline insurance, but take even money.")
    sentences = [tr("The dealer’s card runs across the top.")]
    sentences += [take if chart.takes_even_money else decline] * (not by_count)
    if chart.early_surrenders and rules.surrender:
        sentences.append(tr("Surrender an E or an R when first asked. After the peek, only an R."))
    if chart.long_hands:
        sentences.append(tr("A longer hand with no row of its own is played by its total."))
    return " ".join(sentences)


def chart_rows(kind: str, chart: "PrintedChart", apart: Set[int] = frozenset()) -> list[ChartRow]:
    """The rows of one kind of hand.

    Hard totals that are played alike at either end share one, but for those to be kept `apart`.
    """
    rows = _rows(kind, chart.rows, chart.early_surrenders)
    if kind != "hard":
        return rows
    runs = [
        list(run) for _, run in groupby(rows, key=lambda row: (row.codes, apart & {*row.numbers}))
    ]
    return [_merged(runs[0]), *(row for run in runs[1:-1] for row in run), _merged(runs[-1])]


def long_hand_rows(kind: str, cards: int, chart: "PrintedChart") -> list[ChartRow]:
    """The rows that this many cards have to themselves. Neighbours played alike share one."""
    runs: list[list[ChartRow]] = []
    for row in _rows(kind, chart.long_hands[cards], frozenset()):
        last = runs[-1][-1] if runs else None
        if not (last and last.codes == row.codes and last.numbers[0] + 1 == row.numbers[0]):
            runs.append([])
        runs[-1].append(row)
    return [_merged(run)._replace(cards=cards) for run in runs]


def row_of(hand: Situation, rows: Iterable[ChartRow]) -> ChartRow | None:
    """The row for the hand's number of cards, or else the one for its total."""
    fitting = {
        row.cards: row for row in rows if row.kind == hand.kind and hand.number in row.numbers
    }
    return fitting.get(hand.cards) or fitting.get(0)


def _rows(kind: str, rankings: "Rows", early_surrenders: Set[Situation]) -> list[ChartRow]:
    rows = []
    for (each, number), row in rankings.items():
        if each == kind:
            early = (Situation(kind, number, upcard) in early_surrenders for upcard in UPCARDS)
            codes = tuple(map(_code, row, early))
            rows.append(ChartRow(kind, (number,), _label(kind, number), codes))
    return rows


def _merged(rows: list[ChartRow]) -> ChartRow:
    label = f"{rows[0].label}–{rows[-1].label}" if rows[1:] else rows[0].label
    return rows[0]._replace(numbers=tuple(row.numbers[0] for row in rows), label=label)


def _label(kind: str, number: int) -> str:
    rank = "A" if number == 1 else number
    return f"{rank},{rank}" if kind == "pair" else str(number)


def _code(ranking: Sequence[Action], surrenders_early: bool) -> str:
    # Where even a late surrender is right, R says so, and holds before the peek too.
    if surrenders_early and ranking[0] is not Action.SURRENDER:
        first, letter = Action.SURRENDER, _EARLY_SURRENDER
    else:
        first, letter = ranking[0], ACTION_KEYS[ranking[0]]
    if first not in (Action.DOUBLE, Action.SURRENDER):
        return letter
    fallbacks = (Action.HIT, Action.STAND, *[Action.SPLIT] * (first is Action.SURRENDER))
    otherwise = next(action for action in ranking if action in fallbacks)
    return letter if otherwise is Action.HIT else letter + ACTION_KEYS[otherwise].lower()
