"""The manual page, whose flags come from the game's own parser."""

import argparse

from openjack.cli.flags import make_parser

from .project import VERSION, commit_time, filled


def manual_page() -> str:
    flags = (flag for flag in make_parser()._actions if flag.help != argparse.SUPPRESS)
    options = "\n".join(map(_entry, flags))
    date = commit_time().date().isoformat()
    return filled("linux/openjack.6", version=VERSION, date=date, options=options)


def _entry(flag: argparse.Action) -> str:
    names = ", ".join(rf"\fB{_escaped(name)}\fR" for name in flag.option_strings)
    if flag.nargs != 0:
        value = rf"\fI{flag.metavar or flag.dest.upper()}\fR"
        names += f" [{value}]" if flag.nargs == "?" else f" {value}"
    effect = _escaped((flag.help or "") % vars(flag))
    return f".TP\n{names}\n\\&{effect[:1].upper()}{effect[1:]}."


def _escaped(text: str) -> str:
    return text.replace("\\", r"\e").replace("-", r"\-")
