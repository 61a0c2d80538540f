"""The grade cache's table of stretches, from which endings and personal bests are made."""

import json
import sqlite3

from openjack.storage.codec import RoundRow
from openjack.training.grades import Grade
from openjack.training.stretches import Stretch

# As JSON, since an amount has no bound.
SCHEMA = "CREATE TABLE stretches (first INTEGER PRIMARY KEY, figures);"


def add_round(file: sqlite3.Connection, row: RoundRow, grade: Grade) -> None:
    """Adds a round of a free game. A bankroll that is not the one last left begins a stretch."""
    last = next(iter(_read(file, "ORDER BY first DESC LIMIT 1")), None)
    if not last or (last.game, last.bankroll) != (row.game, row.bankroll):
        streak = last.streak if last and last.game == row.game else 0
        last = Stretch(row.game, row.sequence, 0, row.bankroll, row.bankroll, streak)
    stretch = last.after(row.sequence, row.net, grade)
    file.execute("REPLACE INTO stretches VALUES (?, ?)", (stretch.first, json.dumps(stretch)))


def stretches(file: sqlite3.Connection) -> list[Stretch]:
    return _read(file, "ORDER BY first")


def _read(file: sqlite3.Connection, order: str) -> list[Stretch]:
    rows = file.execute(f"SELECT figures FROM stretches {order}")
    return [Stretch(*json.loads(figures)) for (figures,) in rows]
