"""The export flags, which only read the history and need no display."""

import json
import os
import sqlite3
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from openjack.app.folders import game_path
from openjack.app.process import Interrupts
from openjack.cli.flags import Failure, Flags, UsageError
from openjack.recording.job import CHILD_VARIABLE
from openjack.storage import database, history_export
from openjack.storage.codec import UNREADABLE, RoundRow
from openjack.storage.drafts import draft_of

_INTERRUPTED_STATUS = 130
_DEFAULT_SIZE = (1920, 1080)
_FRAMES_A_REPORT = 10


def export(flags: Flags, interrupts: Interrupts) -> None:
    for target in filter(None, (flags.export_history, flags.export_video)):
        _check_target(target)
    if flags.export_video:
        _export_video(flags, flags.export_video, interrupts)
    if flags.export_history:
        _export_history(flags, flags.export_history, interrupts)


def _export_history(flags: Flags, target: Path, interrupts: Interrupts) -> None:
    def until_interrupted(rows: Iterator[RoundRow]) -> Iterator[RoundRow]:
        for row in rows:
            _stop_if(interrupts.came)
            yield row

    is_csv = target.suffix.lower() == ".csv"
    write = history_export.write_csv if is_csv else history_export.write_jsonl
    with _history(flags) as file, _written_whole(target) as draft:
        rows = database.rounds_between(file, 1, database.last_sequence(file)) if file else iter(())
        write(until_interrupted(rows), draft)


def _export_video(flags: Flags, target: Path, interrupts: Interrupts) -> None:
    if os.environ.get(CHILD_VARIABLE):
        rows = list(map(RoundRow._make, json.loads(sys.stdin.readline() or "[]")))
        report = _report_to_parent
    else:
        with _history(flags) as file:
            last = database.last_sequence(file) if file else 0
            first = max(1, last + 1 - (flags.last or 1))
            rows = list(database.rounds_between(file, first, last)) if file else []
        report = _report_to_terminal
    if not rows:
        raise UsageError("the history is empty, so there is no round to make a video of")
    with _written_whole(target) as draft:
        _render(rows, flags.size or _DEFAULT_SIZE, draft, interrupts, report)


def _render(
    rows: Sequence[RoundRow],
    size: tuple[int, int],
    path: Path,
    interrupts: Interrupts,
    report: Callable[[int], None],
) -> None:
    from PySide6.QtCore import QSize

    from openjack.app.application import Application
    from openjack.app.process import use_no_display
    from openjack.recording.encoder import Encoder
    from openjack.recording.files import VideoFile
    from openjack.recording.renderer import VideoRenderer

    use_no_display()
    qt = Application()
    encoder = Encoder(VideoFile(path, overwrite=True), QSize(*size), qt)
    encoder.start()
    moves = sum(1 + len(row.actions.split()) for row in rows)
    try:
        renderer = VideoRenderer((row.record for row in rows), QSize(*size), encoder)
        for number, _ in enumerate(renderer.frames()):
            _stop_if(interrupts.came)
            if number % _FRAMES_A_REPORT == 0:
                report(renderer.percent(moves))
    except UNREADABLE as error:
        raise Failure(f"a round in the history is damaged: {error}") from error
    except Failure:
        encoder.requestInterruption()
        raise
    finally:
        encoder.end()
        encoder.wait()
    if encoder.failure:
        raise Failure(f"the video could not be written: {encoder.failure}")
    report(100)


@contextmanager
def _history(flags: Flags) -> Iterator[sqlite3.Connection | None]:
    if flags.data_dir and flags.data_dir.is_file():
        raise UsageError(f"cannot use {flags.data_dir} as the data folder: it is a file")
    path = game_path(flags.data_dir)
    try:
        with database.reading(path) as file:
            if file:
                database.check(file, path)
            yield file
    except database.NewerFormat:
        raise Failure(f"{path} is from a newer release of openjack") from None
    except (*database.FAILURES, *UNREADABLE) as error:
        raise Failure(f"cannot read {path}: {error}") from None


@contextmanager
def _written_whole(target: Path) -> Iterator[Path]:
    """A file that takes the target's name only once it is whole."""
    with ExitStack() as stack:
        try:
            draft = stack.enter_context(draft_of(target))
        except OSError as error:
            raise UsageError(f"cannot write {target}: {error.strerror}") from None
        try:
            yield draft
            _check_target(target)
            draft.rename(target)
        except OSError as error:
            raise Failure(f"cannot write {target}: {error.strerror}") from None


def _check_target(target: Path) -> None:
    try:
        target.lstat()
    except FileNotFoundError:
        return
    except OSError as error:
        raise UsageError(f"cannot write {target}: {error.strerror}") from None
    raise UsageError(f"{target} exists already, and an export never overwrites")


def _stop_if(interrupted: bool) -> None:
    if interrupted:
        raise Failure("the export was cancelled", _INTERRUPTED_STATUS)


def _report_to_parent(percent: int) -> None:
    """Reports and awaits the answer. On Windows, a thread left reading would hang DLL loading."""
    print(percent, flush=True)
    _stop_if(not sys.stdin.readline())


def _report_to_terminal(percent: int) -> None:
    if sys.stderr.isatty():
        print(f"Exporting: {percent}%", end="\n" if percent == 100 else "\r", file=sys.stderr)
