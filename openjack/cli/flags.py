"""The command line."""

import argparse
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NoReturn

from openjack import __version__
from openjack.session.video import LONGEST_TITLE, MOST_GIF_ROUNDS, Style
from openjack.translations import LANGUAGES, closest_language

SMALLEST_VIDEOS = ((360, 480), (640, 360))
_SHORTEST_GIF_SIDE = 180
_MOST_PIXELS = 3840 * 2160
_LONGEST_SIDE = 8192
_WINDOW_FLAGS = ("fullscreen", "record", "seed", "cards", "kiosk", "demo", "table")
_IDLE_SECONDS = (5, 86_400)
_NEEDS = {
    **dict.fromkeys(("last", "size", "style", "title", "quiz"), "export_video"),
    "kiosk_idle": "kiosk",
}
_EXCLUDES = {"export_history": _WINDOW_FLAGS, "export_video": _WINDOW_FLAGS}


class Failure(Exception):
    """An error that ends the program with one line."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class UsageError(Failure):
    """A bad flag or value, which ends the program with status 2."""

    def __init__(self, message: str) -> None:
        super().__init__(message, 2)


class Flags(argparse.Namespace):
    """The flags as they were given, each checked."""

    fullscreen: bool
    record: Path | Literal[True] | None  # True where no file was named.
    kiosk: bool
    kiosk_idle: float | None
    demo: bool
    seed: int | None
    cards: str | None
    data_dir: Path | None
    profile: str | None
    table: str | None
    language: str | None
    export_history: Path | None
    export_video: Path | None
    last: int | None
    size: tuple[int, int] | None
    style: Style | None
    title: str | None
    quiz: bool
    self_test: bool

    @property
    def exports_gif(self) -> bool:
        return self.export_video is not None and self.export_video.suffix.lower() == ".gif"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="openjack",
        description="Blackjack for play chips.",
        # An abbreviation that works today would stop working when a flag is added.
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--fullscreen", action="store_true", help="start in full screen")
    add(
        "--record",
        nargs="?",
        const=True,
        type=_video_path(".mp4"),
        metavar="FILE",
        help="record to an MP4, by default a dated one in your Videos folder",
    )
    add("--kiosk", action="store_true", help="run unattended in full screen; Ctrl+Shift+Q ends it")
    add(
        "--kiosk-idle",
        type=_idle_seconds,
        metavar="SECONDS",
        help="how long a kiosk waits for input before it demonstrates again (default 60, "
        "or as set on the Kiosk page of Options)",
    )
    add("--demo", action="store_true", help="let the table play itself until any input")
    add(
        "--seed",
        type=_whole_number,
        metavar="N",
        help="deal the same shoes every time, for this launch",
    )
    add("--cards", type=_cards, help='stack the first shoe, such as "8S TD 8H 7C"')
    add("--table", metavar="NAME", help='play at this table, such as "Las Vegas Strip"')
    add(
        "--language",
        type=_language,
        metavar="CODE",
        help=f"use this language, for this launch or video: {', '.join(LANGUAGES)}",
    )
    add("--data-dir", type=_path, metavar="DIR", help="keep everything that the game stores here")
    add("--profile", metavar="NAME", help="play, or export the history of, this profile")
    add(
        "--export-history",
        type=_table_path,
        metavar="FILE",
        help="write every round to a .jsonl, .csv or .xlsx file, and exit",
    )
    add(
        "--export-video",
        type=_video_path(".mp4", ".gif"),
        metavar="FILE",
        help="make an .mp4 or a .gif of the last rounds, and exit",
    )
    add(
        "--last",
        type=_at_least(1),
        metavar="N",
        help=f"how many rounds it shows (default 1; a GIF holds {MOST_GIF_ROUNDS})",
    )
    add(
        "--size",
        type=_size,
        metavar="WxH",
        help="its size (default 1920x1080, or 640x360 for a GIF)",
    )
    add(
        "--style",
        type=_style,
        metavar="table|clip",
        help="the game's window (the default), or a clip that is composed for posting",
    )
    add(
        "--title",
        type=_title,
        metavar="TEXT",
        help=f"put a line of up to {LONGEST_TITLE} characters on a clip",
    )
    add("--quiz", action="store_true", help="make a clip that asks each round's closest decision")
    add("--self-test", action="store_true", help="check that this installation works, and exit")
    add("--version", action="version", version=f"openjack {__version__}")
    return parser


def parse_flags(arguments: Sequence[str] | None) -> Flags:
    flags = make_parser().parse_args(arguments, Flags())
    _check_together(flags)
    _check_video(flags)
    return flags


def _check_together(flags: Flags) -> None:
    given = {
        name for name, value in vars(flags).items() if value is not None and value is not False
    }

    def spelled(name: str) -> str:
        return "--" + name.replace("_", "-")

    if "self_test" in given and (others_given := sorted(given - {"self_test"})):
        raise UsageError(f"argument {spelled(others_given[0])}: not allowed with --self-test")
    if flags.kiosk and flags.record:
        raise UsageError("argument --record: not allowed with --kiosk, as it would fill the disk")
    for name, needed in _NEEDS.items():
        if name in given and needed not in given:
            raise UsageError(f"argument {spelled(name)}: it needs {spelled(needed)}")
    for name, others in _EXCLUDES.items():
        for other in others:
            if {name, other} <= given:
                raise UsageError(f"argument {spelled(other)}: not allowed with {spelled(name)}")


def _check_video(flags: Flags) -> None:
    if flags.style is Style.TABLE and (flags.quiz or flags.title is not None):
        name = "--quiz" if flags.quiz else "--title"
        raise UsageError(f"argument {name}: not allowed with --style table, since it is for a clip")
    if flags.size:
        (width, height), side = flags.size, _SHORTEST_GIF_SIDE
        least = ((side, side),) if flags.exports_gif else SMALLEST_VIDEOS
        if not any(width >= across and height >= down for across, down in least):
            held = " or ".join(f"{across}x{down}" for across, down in sorted(least, reverse=True))
            raise UsageError(
                f"argument --size: '{width}x{height}' is too small: it must hold {held}"
            )


def _style(text: str) -> Style:
    try:
        return Style(text.strip().lower())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is neither table nor clip") from None


def _language(text: str) -> str:
    if not (language := closest_language([text])):
        raise argparse.ArgumentTypeError(f"there is no {text[:40]!r}, only {', '.join(LANGUAGES)}")
    return language


def _title(text: str) -> str:
    from openjack.storage.profiles import clean_name

    if len(title := clean_name(text)) > LONGEST_TITLE:
        reason = f"it has {len(title):,} characters, and the most is {LONGEST_TITLE}"
        raise argparse.ArgumentTypeError(reason)
    return title


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None


def _at_least(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if (number := _whole_number(text)) < least:
            raise argparse.ArgumentTypeError(f"{number} is less than {least}")
        return number

    return read


def _idle_seconds(text: str) -> float:
    least, most = _IDLE_SECONDS
    with suppress(ValueError):
        if least <= (seconds := float(text)) <= most:
            return seconds
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number from {least} to {most}")


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not sides:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a size such as 1280x720")
    width, height = map(int, sides.groups())
    if width * height > _MOST_PIXELS or max(width, height) > _LONGEST_SIDE:
        limit = f"3840x2160 worth of pixels, and {_LONGEST_SIDE} on a side"
        raise argparse.ArgumentTypeError(f"{text!r} is too large: the most is {limit}")
    return width, height


def _cards(text: str) -> str:
    from openjack.model.cards import parse_cards

    try:
        parse_cards(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text


def _path(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the path is empty")
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"there is no home folder for '{text}'") from None


def _video_path(*suffixes: str) -> Callable[[str], Path]:
    def read(text: str) -> Path:
        path = _path(text)
        if path.name and not path.suffix:
            return path.with_suffix(suffixes[0])
        if path.suffix.lower() not in suffixes:
            kinds = " or ".join(suffixes)
            raise argparse.ArgumentTypeError(f"'{text}' is not the name of an {kinds} file")
        return path

    return read


def _table_path(text: str) -> Path:
    path = _path(text)
    if path.suffix.lower() not in (".jsonl", ".csv", ".xlsx"):
        raise argparse.ArgumentTypeError(
            f"'{text}' is not the name of a .jsonl, .csv or .xlsx file"
        )
    return path
