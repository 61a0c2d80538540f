"""The command line."""

import argparse
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NoReturn

from openjack import __version__

SMALLEST_VIDEOS = ((360, 480), (640, 360))
_MOST_PIXELS = 3840 * 2160
_LONGEST_SIDE = 8192
_WINDOW_FLAGS = ("fullscreen", "record", "seed", "cards", "kiosk", "demo", "table")
_IDLE_SECONDS = (5, 86_400)
_NEEDS = {"last": "export_video", "size": "export_video", "kiosk_idle": "kiosk"}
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
    export_history: Path | None
    export_video: Path | None
    last: int | None
    size: tuple[int, int] | None
    self_test: bool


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
        type=_video_path,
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
        type=_video_path,
        metavar="FILE",
        help="make an MP4 of the last rounds, and exit",
    )
    add("--last", type=_at_least(1), metavar="N", help="how many rounds it shows (default 1)")
    add("--size", type=_size, metavar="WxH", help="its size (default 1920x1080)")
    add("--self-test", action="store_true", help="check that this installation works, and exit")
    add("--version", action="version", version=f"openjack {__version__}")
    return parser


def parse_flags(arguments: Sequence[str] | None) -> Flags:
    flags = make_parser().parse_args(arguments, Flags())
    _check_together(flags)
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
    """A video's size, made even, which H.264 needs."""
    sides = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not sides:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a size such as 1280x720")
    width, height = map(int, sides.groups())
    if not any(width >= least[0] and height >= least[1] for least in SMALLEST_VIDEOS):
        raise argparse.ArgumentTypeError(f"{text!r} is too small: it must hold 640x360 or 360x480")
    if width * height > _MOST_PIXELS or max(width, height) > _LONGEST_SIDE:
        limit = f"3840x2160 worth of pixels, and {_LONGEST_SIDE} on a side"
        raise argparse.ArgumentTypeError(f"{text!r} is too large: the most is {limit}")
    return width // 2 * 2, height // 2 * 2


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


def _video_path(text: str) -> Path:
    path = _path(text)
    if path.name and not path.suffix:
        return path.with_suffix(".mp4")
    if path.suffix.lower() != ".mp4":
        raise argparse.ArgumentTypeError(f"'{text}' is not the name of an .mp4 file")
    return path


def _table_path(text: str) -> Path:
    path = _path(text)
    if path.suffix.lower() not in (".jsonl", ".csv", ".xlsx"):
        raise argparse.ArgumentTypeError(
            f"'{text}' is not the name of a .jsonl, .csv or .xlsx file"
        )
    return path
