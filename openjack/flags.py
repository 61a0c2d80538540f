"""The command line."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NoReturn

from openjack import __version__


class UsageError(Exception):
    """Bad input, which gets one line and exit status 2."""


class Flags(argparse.Namespace):
    fullscreen: bool
    record: Path | Literal[True] | None  # True where no file was named.
    seed: int | None
    cards: str | None
    data_dir: Path | None


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse_flags(arguments: Sequence[str] | None) -> Flags:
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
    add("--seed", type=_whole_number, metavar="N", help="deal the same shoes every time")
    add("--cards", type=_cards, help='deal these first, such as "8S TD 8H 7C"')
    add("--data-dir", type=_path, metavar="DIR", help="keep everything that the game stores here")
    add("--version", action="version", version=f"openjack {__version__}")
    return parser.parse_args(arguments, Flags())


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None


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
        raise argparse.ArgumentTypeError(f"there is no home folder for {text!r}") from None


def _video_path(text: str) -> Path:
    path = _path(text)
    if path.name and not path.suffix:
        return path.with_suffix(".mp4")
    if path.suffix.lower() != ".mp4":
        raise argparse.ArgumentTypeError(f"{text!r} is not the name of an .mp4 file")
    return path
