"""The export flags, which only read the history and need no display."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from itertools import count as counting_from
from pathlib import Path

from openjack.app.process import Interrupts, use_no_display
from openjack.cli.flags import Failure, Flags, UsageError
from openjack.cli.profiles import folder_of
from openjack.model.record import Record
from openjack.recording.job import CHILD_VARIABLE, read_order
from openjack.session.settings import Settings
from openjack.session.tables import theme_of_table
from openjack.session.video import (
    GIF_SIDE,
    LANDSCAPE,
    MOST_GIF_ROUNDS,
    Style,
    VideoOptions,
    scaled_to,
)
from openjack.storage import database, history_export
from openjack.storage.codec import RoundRow, count_of
from openjack.storage.contents import Contents
from openjack.storage.drafts import draft_of
from openjack.storage.reader import runs_between
from openjack.storage.salvage import Salvage, salvaging

_INTERRUPTED_STATUS = 130
_FRAMES_A_REPORT = 10
_ROUNDS_COUNTED = 500
_MOST_RUNS_NAMED = 20


def export(flags: Flags, interrupts: Interrupts) -> None:
    for target in filter(None, (flags.export_history, flags.export_video)):
        _check_target(target)
    if os.environ.get(CHILD_VARIABLE) and flags.export_video:
        _stop_if(not (line := sys.stdin.readline()))
        sent, options = read_order(line)
        _export_video(flags, sent, len(sent), options, interrupts, _report_to_parent)
        return
    with _history(flags) as (path, salvage):
        if flags.export_history:
            _refuse_if_too_long(salvage, flags.export_history)
        if flags.export_video:
            first, count = _last_rounds(salvage, flags.last or 1)
            rows, count = _counted(salvage.rounds(first), count)
            if not count and salvage.damaged:
                raise Failure(f"{path} is damaged, and no video can be made of {_skipped(salvage)}")
            rounds, options = _with_themes(rows, flags), _video_options(flags)
            _export_video(flags, rounds, count, options, interrupts, _report_to_terminal)
        if flags.export_history:
            _export_history(salvage, flags.export_history, interrupts)
    if salvage.skipped or not salvage.last_is_certain:
        raise Failure(f"{path} is damaged, so the export lacks {_skipped(salvage)}")


def _refuse_if_too_long(salvage: Salvage, target: Path) -> None:
    try:
        history_export.check_length(salvage.count, target.suffix)
    except history_export.TooLongForSheet:
        most = history_export.MOST_ROUNDS_A_SHEET
        reason = f"a sheet holds {most:,} rounds, and the history has {salvage.count:,}"
        raise UsageError(f"{reason}: export it to a .csv file instead") from None


def _export_history(salvage: Salvage, target: Path, interrupts: Interrupts) -> None:
    with _written_whole(target) as draft:
        history_export.write_history(
            salvage, (), target.suffix, draft, lambda _: _stop_if(interrupts.came)
        )


def _last_rounds(salvage: Salvage, wanted: int) -> tuple[int, int]:
    """The number of the first of the last so many rounds, and how many there are."""
    first, count = 1, 0
    for run in reversed(list(runs_between(1, salvage.last, salvage.lost))):
        if taken := run[max(0, len(run) - (wanted - count)) :]:
            first, count = taken[0], count + len(taken)
    return first, count


def _counted(rows: Iterator[RoundRow], expected: int) -> tuple[Iterator[RoundRow], int]:
    """The rows, and how many are whole. A very long run is taken to have all that are expected."""
    first = list(islice(rows, _ROUNDS_COUNTED))
    return chain(first, rows), len(first) if len(first) < _ROUNDS_COUNTED else expected


def _skipped(salvage: Salvage) -> str:
    runs = [f"{a}" if a == b else f"{a}-{b}" for a, b in salvage.skipped]
    named = ", ".join(runs[:_MOST_RUNS_NAMED]) + ", ..." * (len(runs) > _MOST_RUNS_NAMED)
    count = count_of(salvage.skipped)
    known = [f"round {named}" if count == 1 else f"{count:,} rounds ({named})"] * bool(count)
    return " and ".join(known + [f"any after round {salvage.last}"] * (not salvage.last_is_certain))


def _video_options(flags: Flags) -> VideoOptions:
    is_clip = flags.quiz or flags.title is not None
    style = flags.style or (Style.CLIP if is_clip else Style.TABLE)
    width, height = flags.size or LANDSCAPE
    if flags.exports_gif:
        size = flags.size or scaled_to(LANDSCAPE, GIF_SIDE)
    else:
        size = width // 2 * 2, height // 2 * 2  # H.264 needs even sides.
    return VideoOptions(style, size, flags.exports_gif, flags.title or "", flags.quiz)


def _settings(flags: Flags) -> Settings:
    from openjack.app.settings_file import SettingsFile

    return SettingsFile(folder_of(flags).current.settings).load()


def _with_themes(rows: Iterable[RoundRow], flags: Flags) -> Iterator[tuple[Record, str]]:
    """A round keeps only its rules, and the player's own tables are in the settings."""
    tables = _settings(flags).tables_chosen_first
    for record in (row.record for row in rows):
        yield record, theme_of_table(record.rules, tables)


def _export_video(
    flags: Flags,
    rounds: Iterable[tuple[Record, str]],
    count: int,
    options: VideoOptions,
    interrupts: Interrupts,
    report: Callable[[int], None],
) -> None:
    assert flags.export_video
    if not count:
        raise UsageError("the history is empty, so there is no round to make a video of")
    if options.is_gif and count > MOST_GIF_ROUNDS:
        reason = f"a GIF holds at most {MOST_GIF_ROUNDS} rounds, and this would have {count:,}"
        raise UsageError(f"{reason}: export it to an .mp4 file instead")
    frames = counting_from(0)

    def progress(percent: int) -> None:
        _stop_if(interrupts.came)
        if next(frames) % _FRAMES_A_REPORT == 0:
            report(percent)

    with _written_whole(flags.export_video) as draft:
        from openjack.app.application import Application
        from openjack.app.system_preferences import language_for
        from openjack.recording.export import NotWritten, write_video
        from openjack.text.catalogue import install

        use_no_display(with_system_fonts=options.style is Style.CLIP)
        Application()
        install(language_for(flags.language or _settings(flags).language))
        try:
            write_video(draft, rounds, count, options, progress)
        except NotWritten as error:
            raise Failure(f"the video could not be written: {error}") from None
        report(100)


@contextmanager
def _history(flags: Flags) -> Iterator[tuple[Path, Salvage]]:
    if flags.data_dir and flags.data_dir.is_file():
        raise UsageError(f"cannot use {flags.data_dir} as the data folder: it is a file")
    path = folder_of(flags).current.game
    try:
        with salvaging(Contents(path), with_log=not database.has_stale_log(path)) as salvage:
            if not salvage.has_rounds:
                raise database.Damaged("it is damaged, or not a file of openjack's")
            yield path, salvage
    except database.NewerFormat:
        raise Failure(f"{path} is from a newer release of openjack") from None
    except database.FAILURES as error:
        raise Failure(f"cannot read {path}: {database.cause_of(error)}") from None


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
