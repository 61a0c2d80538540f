"""The grade cache's table of stretches, from which endings and personal bests are made."""

import json
import sqlite3
from typing import NamedTuple

from openjack.storage.codec import RoundRow
from openjack.training.grades import Grade
from openjack.training.progress import Result
from openjack.training.stretches import Bests, Stretch

# As JSON, since an amount has no bound.
SCHEMA = "CREATE TABLE stretches (first INTEGER PRIMARY KEY, game, figures);"


class StretchRow(NamedTuple):
    """A stretch with the bests of all before it, so that the last row gives those of all time."""

    stretch: Stretch
    earlier: Bests


def add_round(file: sqlite3.Connection, row: RoundRow, grade: Grade) -> None:
    """Adds a round of a free game. A bankroll that is not the one last left begins a stretch."""
    last, earlier = _last(file) or (None, Bests())
    if not last or (last.game, last.bankroll) != (row.game, row.bankroll):
        streak = last.streak if last and last.game == row.game else 0
        earlier = earlier.including(last) if last else earlier
        last = Stretch(row.game, row.sequence, 0, row.bankroll, row.bankroll, streak)
    stretch = last.after(row.sequence, row.net, grade)
    cells = stretch.first, stretch.game, json.dumps(StretchRow(stretch, earlier))
    file.execute("REPLACE INTO stretches VALUES (?, ?, ?)", cells)


def bests(file: sqlite3.Connection) -> Bests:
    last = _last(file)
    return last.earlier.including(last.stretch) if last else Bests()


def of_game(file: sqlite3.Connection, game: int) -> list[StretchRow]:
    rows = file.execute("SELECT figures FROM stretches WHERE game = ? ORDER BY first", (game,))
    return [_decoded(figures) for (figures,) in rows]


def _last(file: sqlite3.Connection) -> StretchRow | None:
    row = file.execute("SELECT figures FROM stretches ORDER BY first DESC LIMIT 1").fetchone()
    return _decoded(*row) if row else None


def _decoded(figures: str) -> StretchRow:
    stretch, (accuracy, *counts) = json.loads(figures)
    return StretchRow(Stretch(*stretch), Bests(Result(*accuracy) if accuracy else None, *counts))
