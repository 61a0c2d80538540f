"""The challenge's boards, for today and for all time, and the one file that a kiosk writes."""

import json
from collections.abc import Callable, Iterable
from datetime import date
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from openjack.storage import files
from openjack.storage.codec import UNREADABLE
from openjack.storage.drafts import write_whole
from openjack.training.progress import Result

FORMAT_VERSION = 1
PLACES, INITIALS = 10, 3
# More than are shown, so that others move up when one is removed.
_KEPT = 2 * PLACES
_MOST_BYTES = 2**16


class NewerBoards(OSError):
    """A later release wrote the file, which is left alone."""


class BoardEntry(NamedTuple):
    """One challenge. `net` is in hundredths of a chip, and `day` is the local date."""

    initials: str
    right: int
    asked: int
    net: int
    day: str

    @property
    def result(self) -> Result:
        return Result(self.right, self.asked)


class Boards(NamedTuple):
    """Each board, best first."""

    today: tuple[BoardEntry, ...] = ()
    all_time: tuple[BoardEntry, ...] = ()

    def has_room_for(self, entry: BoardEntry) -> bool:
        return any(sum(_rank(each) <= _rank(entry) for each in board) < PLACES for board in self)


def initials_of(typed: str) -> str:
    return "".join(filter(str.isalpha, typed.upper()))[:INITIALS]


class BoardsFile:
    """It is read afresh at each use, since a kiosk and its operator may both have it.

    A change raises an OSError if it cannot be written.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "kiosk-boards.json"

    def boards(self, day: date) -> Boards:
        """Empty ones, if the file cannot be read."""
        try:
            return _boards_of(self._read(), day.isoformat())
        except (OSError, *UNREADABLE, RecursionError):
            return Boards()

    def add(self, entry: BoardEntry) -> None:
        def added(entries: list[BoardEntry]) -> list[BoardEntry]:
            ranked = sorted([*entries, entry], key=_rank)
            return ranked[:_KEPT] + [
                each for place, each in _of_day(ranked, entry.day)[:_KEPT] if place >= _KEPT
            ]

        self._change(added)

    def remove(self, entry: BoardEntry) -> None:
        self._change(lambda entries: [each for each in entries if each != entry])

    def clear(self) -> None:
        self._change(lambda _: [])

    def _change(self, change: Callable[[list[BoardEntry]], list[BoardEntry]]) -> None:
        try:
            entries = self._read()
        except (*UNREADABLE, RecursionError):
            self.path.rename(files.free_name(self.path, "unreadable"))
            entries = []
        write_whole(self.path, json.dumps({"version": FORMAT_VERSION, "entries": change(entries)}))

    def _read(self) -> list[BoardEntry]:
        if not self.path.exists():
            return []
        with self.path.open("rb") as file:
            stored = json.loads(file.read(_MOST_BYTES))
        if stored["version"] > FORMAT_VERSION:
            raise NewerBoards
        return [
            BoardEntry(initials_of(initials), int(right), int(asked), int(net), str(day)[:10])
            for initials, right, asked, net, day in stored["entries"]
        ]


def _rank(entry: BoardEntry) -> tuple[Fraction, int]:
    """By accuracy and then chips. Sorting is stable, so of two that are level the earlier leads."""
    return -(Fraction(entry.right, entry.asked) if entry.asked else Fraction(1)), -entry.net


def _of_day(ranked: Iterable[BoardEntry], day: str) -> list[tuple[int, BoardEntry]]:
    return [(place, each) for place, each in enumerate(ranked) if each.day == day]


def _boards_of(entries: list[BoardEntry], day: str) -> Boards:
    ranked = sorted(entries, key=_rank)
    return Boards(tuple(each for each in ranked if each.day == day)[:_KEPT], tuple(ranked[:_KEPT]))
