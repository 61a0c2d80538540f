"""Copying all that is whole in a game's file to a new file of the present format.

It is how a file is upgraded, salvaged, backed up and restored. The source is only read.
"""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from openjack.model.amounts import hundredths
from openjack.model.recorded_game import RecordedGame
from openjack.storage import codec, database, files
from openjack.storage.codec import GameRow, LostRow, Row, SavedRow, count_of
from openjack.storage.contents import Contents
from openjack.storage.migrations import FORMAT_VERSION, migrate
from openjack.storage.notices import Losses
from openjack.storage.salvage import Salvage, salvaging
from openjack.storage.short_games_codec import with_short_games
from openjack.training.short_games import ShortGames

# Hears what share of the work is done, from 0 to 1. It may raise, to stop the work.
Progress = Callable[[float], object]
_ROUNDS_A_REPORT = 200
_STEPS_A_REPORT = 50_000
_SHARE_OF_COPYING = 0.9
_IS_FREE = """(instr(seats, '"mode":') = 0)"""


class Copied(NamedTuple):
    """What a copy holds, and what was found in its source."""

    version: int  # The source's. It is 0 if nothing had been stored there.
    rounds: int
    saved: SavedRow | None
    damaged: bool
    losses: Losses


def no_progress(share: float) -> None:
    """For work that nobody watches."""


def rebuild(contents: Contents, progress: Progress, damaged: bool) -> tuple[Copied, Path]:
    """Replaces the file with a sound one of the present format. Returns where the old is kept."""
    assert contents.path
    with files.scratch(contents.path, "rebuilding") as draft:
        copied = copy_game(contents, draft, progress)
        copied = copied._replace(damaged=copied.damaged or damaged)
        why = "damaged" if copied.damaged else "before-upgrade"
        return copied, files.replace_and_keep(contents.path, draft, why)


def copy_game(contents: Contents, draft: Path, progress: Progress) -> Copied:
    with salvaging(contents) as salvage, closing(open_draft(draft)) as new:
        migrate(new, salvage.version or FORMAT_VERSION)
        _copy_rounds(salvage, new, progress)
        # A migration is a few long statements, which must not hold up an exit.
        new.set_progress_handler(lambda: _report(progress), _STEPS_A_REPORT)
        migrate(new)
        lost = _joined(sorted(salvage.lost + salvage.skipped))
        database.write(new, [*salvage.games(), *salvage.resets(), *lost, *contents.waiting])
        known = contents.saved or (
            salvage.saved and salvage.saved._replace(last_round=salvage.last)
        )
        if saved := known or _game_after(new, salvage.last):
            _end_with(new, saved)
    rounds = saved.last_round - count_of(lost) if saved else 0
    without_game = bool(saved and not known)
    losses = Losses(count_of(salvage.skipped), not salvage.last_is_certain, without_game)
    losses = losses._replace(everything=salvage.damaged and not saved)
    return Copied(salvage.version, rounds, saved, salvage.damaged, losses)


def open_draft(draft: Path) -> sqlite3.Connection:
    """Opens a file that is thrown away if anything fails, and so needs no journal."""
    file = sqlite3.connect(draft)
    file.execute("PRAGMA journal_mode = OFF")
    file.execute("PRAGMA synchronous = OFF")
    return file


def _report(progress: Progress) -> None:
    progress(_SHARE_OF_COPYING)


def _copy_rounds(salvage: Salvage, new: sqlite3.Connection, progress: Progress) -> None:
    """Copies them in their own format, for the migration to bring up to date."""

    def cells() -> Iterator[Sequence[object]]:
        for count, row in enumerate(salvage.rounds()):
            if count % _ROUNDS_A_REPORT == 0:
                progress(_SHARE_OF_COPYING * row.sequence / salvage.last)
            yield row[: codec.COLUMNS_IN_FORMAT_1] if salvage.version == 1 else codec.cells_of(row)

    marks = ", ".join("?" for _ in new.execute("PRAGMA table_info(rounds)"))
    with new:
        new.executemany(f"INSERT INTO rounds VALUES ({marks})", cells())


def _game_after(file: sqlite3.Connection, last_round: int) -> SavedRow | None:
    """In place of a damaged saved game: one between rounds, with the last bankroll known."""
    # Each is a game's number, how many rounds had been played, and its bankroll by then.
    query = f"""SELECT game, sequence, bankroll + net FROM rounds
        WHERE sequence = (SELECT max(sequence) FROM rounds WHERE {_IS_FREE})
        UNION ALL SELECT number, 0, bankroll FROM games
        UNION ALL SELECT game, after_round, new_bankroll FROM resets
        WHERE game NOT IN (SELECT game FROM rounds WHERE NOT {_IS_FREE})"""
    known = sorted(file.execute(query), key=lambda each: each[:2])
    query = f"SELECT coalesce(max(game), 0) FROM rounds WHERE NOT {_IS_FREE}"
    (last_short,) = file.execute(query).fetchone()
    if not (known or last_short):
        return None
    number, _, bankroll = known[-1] if known else (last_short + 1, 0, 0)
    game = RecordedGame()
    with suppress(*codec.UNREADABLE):  # Too few chips for a bet, which would have been refilled.
        query = f"SELECT rules FROM rounds WHERE {_IS_FREE} ORDER BY sequence DESC"
        (rules,) = file.execute(query).fetchone()
        game = RecordedGame(codec.decode_rules(rules), Fraction(int(bankroll), 100))
    state = with_short_games(
        codec.encode_snapshot(game.snapshot()), ShortGames((), False, last_short)
    )
    return SavedRow(number, state, last_round)


def _end_with(file: sqlite3.Connection, saved: SavedRow) -> None:
    """Makes this the last game. If its own row is lost, it begins with what is left of it."""
    rows: list[Row] = [saved]
    file.execute("DELETE FROM games WHERE number > ?", (saved.game,))
    if not file.execute("SELECT 1 FROM games WHERE number = ?", (saved.game,)).fetchall():
        query = "SELECT time, bankroll FROM rounds WHERE game = ? ORDER BY sequence LIMIT 1"
        now = int(time.time()), hundredths(codec.decode_snapshot(saved.state).bankroll)
        rows.append(GameRow(saved.game, *file.execute(query, (saved.game,)).fetchone() or now))
    database.write(file, rows)


def _joined(gaps: Iterable[LostRow]) -> list[LostRow]:
    runs: list[LostRow] = []
    for gap in gaps:
        if runs and gap.first <= runs[-1].last + 1:
            gap = LostRow(runs[-1].first, max(gap.last, runs.pop().last))
        runs.append(gap)
    return runs
