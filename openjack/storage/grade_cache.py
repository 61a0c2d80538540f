"""The grades of stored rounds: a cache, which is thrown away and made again at any trouble."""

import sqlite3
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from openjack.coach.strategy import Mistake, Situation
from openjack.model import Action
from openjack.storage import stretch_cache
from openjack.storage.codec import RoundRow
from openjack.storage.searches import Page
from openjack.training.grades import Grade, Statistics, Tally
from openjack.training.mastery import RUN, Answer, Answers
from openjack.training.short_games import GameMode
from openjack.training.stretches import Bests, GameSummary, joined

# Raise it with any change to the tables or to how rounds are graded.
_VERSION = 6
FILE_NAME = "grades.sqlite3"
ALL_GAMES = 0
_POINTS = 100
COSTLIEST = 6
_TALLY = ", ".join(Tally._fields)
_SITUATION = ", ".join(Situation._fields)
# A round's tally includes all earlier ones, so any stretch of play is one subtraction. The rounds
# of short games add nothing to it: their decisions are summed apart.
_SCHEMA = f"""
BEGIN;
CREATE TABLE rounds (sequence INTEGER PRIMARY KEY, game, time, cards, slips, {_TALLY});
CREATE INDEX rounds_of_game ON rounds (game);
CREATE TABLE slips (
    game, {_SITUATION}, chosen, better, cost, times,
    PRIMARY KEY (game, {_SITUATION}, chosen, better)
);
CREATE INDEX costliest ON slips (game, times > 1, cost);
CREATE TABLE answers ({_SITUATION}, time, is_right);
CREATE INDEX answers_of_cell ON answers ({_SITUATION});
CREATE TABLE short_games (decisions, correct);
INSERT INTO short_games VALUES (0, 0);
{stretch_cache.SCHEMA}
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_ADD_MISTAKE = """INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1)
ON CONFLICT DO UPDATE SET cost = cost + excluded.cost, times = times + 1"""
_DROP_OLD_ANSWERS = f"""DELETE FROM answers WHERE rowid IN (
    SELECT rowid FROM answers WHERE ({_SITUATION}) = (?, ?, ?, ?, ?)
    ORDER BY rowid DESC LIMIT -1 OFFSET {RUN}
)"""
Result = TypeVar("Result")


class GradeCache:
    """The grades in a file. It never raises: with no path, or a failing file, it uses memory."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._file: sqlite3.Connection | None = None
        self._failures = 0
        self.last = self._use(_last_graded, 0)

    def keep_only_if_it_matches(self, history: Callable[[int, int], list[RoundRow]]) -> None:
        """Discards the grades if the history has been moved aside, or replaced by a backup."""
        query = "SELECT time, cards FROM rounds WHERE sequence = ?"
        graded: list[object] = self._use(
            lambda file: file.execute(query, (self.last,)).fetchall(), []
        )
        if graded != [(row.time, row.cards) for row in history(self.last, self.last)]:
            self._discard()

    def add(self, graded: Iterable[tuple[RoundRow, Grade]], up_to: int) -> None:
        """Adds the rounds after `last` and up to this one, less any that are damaged."""

        def write(file: sqlite3.Connection) -> None:
            tally = _tally_at(file, self.last)
            with file:
                for row, grade in graded:
                    tally = tally.plus(_add_grade(file, row, grade))
                    cells: tuple[object, ...]
                    cells = row.sequence, row.game, row.time, row.cards, len(grade.mistakes)
                    # As text, since a sum of results has no bound.
                    cells += tuple(
                        (tally._asdict() | {"hundredths": str(tally.hundredths)}).values()
                    )
                    marks = ", ".join("?" * len(cells))
                    file.execute(f"INSERT INTO rounds VALUES ({marks})", cells)
            self.last = up_to

        self._use(write, None)

    def mistakes_in(self, sequence: int) -> int:
        query = "SELECT total(slips) FROM rounds WHERE sequence = ?"
        return self._use(lambda file: int(file.execute(query, (sequence,)).fetchone()[0]), 0)

    def rounds_with_mistakes(self, page: Page) -> list[int]:
        return self._use(lambda file: page.of(file, "slips > 0"), [])

    def costliest(self, game: int, most: int) -> list[Mistake]:
        """The costliest mistakes of a game, with those that recur first."""
        query = "SELECT * FROM slips WHERE game = ? ORDER BY times > 1 DESC, cost DESC LIMIT ?"
        return self._use(lambda file: list(map(_mistake, file.execute(query, (game, most)))), [])

    def answers(self) -> Answers:
        """The latest unaided decisions in each cell of the chart."""

        def read(file: sqlite3.Connection) -> Answers:
            found: dict[Situation, tuple[Answer, ...]] = {}
            for *cell, time, is_right in file.execute("SELECT * FROM answers ORDER BY rowid"):
                found[Situation(*cell)] = (*found.get(Situation(*cell), ()), Answer(time, is_right))
            return found

        return self._use(read, {})

    def tally(self) -> Tally:
        """Of all the free games' rounds that have been graded."""
        return self._use(lambda file: _tally_at(file, self.last), Tally())

    def statistics(self, game: int) -> Statistics:
        """The statistics of the latest game, by its number, or of `ALL_GAMES`."""

        def course(file: sqlite3.Connection) -> list[Tally]:
            query = "SELECT min(sequence) FROM rounds WHERE game = ?"
            first = 1 if game == ALL_GAMES else file.execute(query, (game,)).fetchone()[0]
            before = first - 1 if first else self.last
            steps = range(_POINTS + 1)
            places = sorted({before + (self.last - before) * step // _POINTS for step in steps})
            tallies = [_tally_at(file, place) for place in places]
            points = [tally.minus(tallies[0]) for tally in tallies]
            if game == ALL_GAMES:
                decisions, correct = file.execute("SELECT * FROM short_games").fetchone()
                points[-1] = points[-1].plus(Tally(decisions=decisions, correct=correct))
            return points

        return Statistics(self._use(course, [Tally()]), self.costliest(game, COSTLIEST))

    def bests(self) -> Bests:
        return self._use(stretch_cache.bests, Bests())

    def summary(self, game: int, *, whole: bool) -> GameSummary | None:
        """Of a free game that has a round, or if not `whole`, of it since it was last refilled."""

        def read(file: sqlite3.Connection) -> GameSummary | None:
            if not (rows := stretch_cache.of_game(file, game)[0 if whole else -1 :]):
                return None
            stretch = joined([row.stretch for row in rows])
            tally = _tally_at(file, stretch.last).minus(_tally_at(file, stretch.first - 1))
            return GameSummary(stretch, tally, rows[0].earlier, stretch_cache.bests(file))

        return self._use(read, None)

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _use(self, work: Callable[[sqlite3.Connection], Result], otherwise: Result) -> Result:
        try:
            self._file = self._file or _open(self._path)
            return work(self._file)
        except (sqlite3.Error, ValueError, TypeError):
            self._discard()
            self._failures += 1
            self._path = self._path if self._failures < 2 else None
            return otherwise

    def _discard(self) -> None:
        self.close()
        self.last = 0
        if self._path:
            try:
                for ending in ("-journal", ""):
                    Path(f"{self._path}{ending}").unlink(missing_ok=True)
            except OSError:
                self._path = None


def _open(path: Path | None) -> sqlite3.Connection:
    file = sqlite3.connect(path or ":memory:", timeout=0)
    try:
        file.execute("PRAGMA synchronous = OFF")
        # This fails on the tables of any other version, and so has the file discarded.
        if file.execute("PRAGMA user_version").fetchone()[0] != _VERSION:
            file.executescript(_SCHEMA)
        file.execute("CREATE INDEX IF NOT EXISTS mistaken ON rounds (sequence) WHERE slips > 0")
    except sqlite3.Error:
        file.close()
        raise
    return file


def _last_graded(file: sqlite3.Connection) -> int:
    return file.execute("SELECT max(sequence) FROM rounds").fetchone()[0] or 0


def _tally_at(file: sqlite3.Connection, sequence: int) -> Tally:
    query = f"SELECT {_TALLY} FROM rounds WHERE sequence <= ? ORDER BY sequence DESC LIMIT 1"
    tally = Tally(*file.execute(query, (sequence,)).fetchone() or ())
    return tally._replace(hundredths=int(tally.hundredths))


def _add_grade(file: sqlite3.Connection, row: RoundRow, grade: Grade) -> Tally:
    """Enters all but the round's own row, and returns what it adds to the free games' tally."""
    is_free = row.mode is GameMode.FREE
    if is_free:
        stretch_cache.add_round(file, row, grade)
    if grade.stacked:
        return Tally()
    _add_answers(file, row.time, grade.answers)
    if is_free:
        _add_mistakes(file, row.game, grade.mistakes)
        return grade.tally
    counts = grade.tally.decisions, grade.tally.correct
    file.execute("UPDATE short_games SET decisions = decisions + ?, correct = correct + ?", counts)
    return Tally()


def _add_mistakes(file: sqlite3.Connection, game: int, mistakes: Iterable[Mistake]) -> None:
    for situation, chosen, better, cost, _ in mistakes:
        for scope in (game, ALL_GAMES):
            file.execute(_ADD_MISTAKE, (scope, *situation, chosen.value, better.value, cost))


def _add_answers(
    file: sqlite3.Connection, time: int, answers: Iterable[tuple[Situation, bool]]
) -> None:
    for cell, is_right in answers:
        file.execute("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)", (*cell, time, is_right))
        file.execute(_DROP_OLD_ANSWERS, cell)


def _mistake(row: tuple[int, str, int, int, int, int, str, str, float, int]) -> Mistake:
    _, kind, number, upcard, cards, early_surrender, chosen, better, cost, times = row
    situation = Situation(kind, number, upcard, cards, bool(early_surrender))
    return Mistake(situation, Action(chosen), Action(better), cost, times)
