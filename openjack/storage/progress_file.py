"""The file that keeps a profile's progress in learning, as JSON."""

import json
import math
from datetime import date
from fractions import Fraction
from pathlib import Path

from openjack.coach.strategy import Situation
from openjack.model.amounts import hundredths
from openjack.storage import files
from openjack.storage.codec import UNREADABLE
from openjack.storage.drafts import write_whole
from openjack.storage.notices import NoticeKind, StorageNotice
from openjack.training.mastery import Answer, latest
from openjack.training.progress import Day, Progress, Result

FILE_NAME = "progress.json"
FORMAT_VERSION = 1
_MOST_BYTES = 2**20


class NewerFormat(Exception):
    """The progress was written by a later release."""


def encode(progress: Progress) -> str:
    cells = [
        [cell.kind, cell.number, cell.upcard, cell.cards, cell.early_surrender, answers]
        for cell, answers in progress.answers.items()
    ]
    bests = {name: [best.right, best.asked, best.seconds] for name, best in progress.bests.items()}
    stored = {"lesson": progress.has_had_lesson, "bests": bests, "cells": cells}
    if progress.days:
        stored["days"] = {name: _encode_day(day) for name, day in progress.days.items()}
    return json.dumps({"version": FORMAT_VERSION, **stored}, separators=(",", ":"))


def decode(text: str | bytes) -> Progress:
    """The progress, or else `NewerFormat` or one of `UNREADABLE`."""
    stored = json.loads(text)
    if stored["version"] > FORMAT_VERSION:
        raise NewerFormat
    progress = Progress(bool(stored["lesson"]))
    for kind, number, upcard, cards, early, answers in stored["cells"]:
        cell = Situation(str(kind), int(number), int(upcard), int(cards), bool(early))
        progress.answers[cell] = latest(Answer(int(float(at)), bool(ok)) for at, ok in answers)
    for name, (right, asked, seconds) in stored["bests"].items():
        best = progress.bests[name] = Result(int(right), int(asked), float(seconds))
        if not (0 <= best.right <= best.asked and 0 <= best.seconds < math.inf):
            raise ValueError("a result is impossible")
    for name, (right, asked, net, by_chart, marks) in stored.get("days", {}).items():
        amounts = Fraction(int(net), 100), Fraction(int(by_chart), 100)
        day = Day(Result(int(right), int(asked)), *amounts, tuple(mark == "1" for mark in marks))
        progress.days[date.fromisoformat(name).isoformat()] = day
    return progress


def _encode_day(day: Day) -> list[object]:
    marks = "".join("1" if is_flawless else "0" for is_flawless in day.flawless)
    return [
        day.result.right,
        day.result.asked,
        hundredths(day.net),
        hundredths(day.by_chart),
        marks,
    ]


class ProgressFile:
    """The `progress` at a path, or with none in memory alone. It never raises."""

    def __init__(self, path: Path | None) -> None:
        self.progress, self._path = Progress(), path
        self.notices: list[StorageNotice] = []
        self._is_failing = False
        try:
            self._load()
        except (OSError, NewerFormat):
            self._path = None
            self.notices.append(StorageNotice(NoticeKind.PROGRESS_LEFT_ALONE, str(path)))

    def save(self) -> None:
        if not self._path:
            return
        try:
            write_whole(self._path, encode(self.progress))
            self._is_failing = False
        except OSError:
            if not self._is_failing:
                self.notices.append(StorageNotice(NoticeKind.PROGRESS_UNSAVED, str(self._path)))
            self._is_failing = True

    def _load(self) -> None:
        if not (self._path and self._path.exists()):
            return
        with self._path.open("rb") as file:
            text = file.read(_MOST_BYTES)
        try:
            self.progress = decode(text)
        except (*UNREADABLE, RecursionError):
            kept = self._path.rename(files.free_name(self._path, "unreadable"))
            self.notices.append(StorageNotice(NoticeKind.PROGRESS_KEPT, str(kept)))
