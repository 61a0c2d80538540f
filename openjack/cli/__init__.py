"""The entry point. Qt is imported only once the flags are known to be good."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from openjack.cli.flags import Failure, Flags, parse_flags
from openjack.cli.interrupts import Interrupts


def main(arguments: Sequence[str] | None = None) -> int:
    interrupts = Interrupts()
    # NumPy's spare threads spin while they wait, and would take cores from the picture.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A file's name may hold what the terminal's encoding lacks.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(parse_flags(arguments), interrupts)
    except Failure as error:
        print("openjack:", " ".join(str(error).splitlines()), file=sys.stderr)
        return error.status


def _run(flags: Flags, interrupts: Interrupts) -> int:
    if flags.export_history or flags.export_video:
        from openjack.cli.exports import export

        export(flags, interrupts)
        return 0
    if flags.self_test:
        from openjack.cli.selftest.run import run_self_test

        return run_self_test(interrupts)
    from openjack.app.process import quick_imports

    with quick_imports():
        from openjack.cli.launch import run_game

    return run_game(flags, interrupts)
