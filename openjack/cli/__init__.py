"""The entry point. Qt is imported only once the flags are known to be good."""

import sys
from collections.abc import Sequence

from openjack.app.process import Interrupts, configure_at_start, quick_imports
from openjack.cli.flags import Failure, Flags, parse_flags


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the program with these flags, or the process's own, and returns its exit status."""
    interrupts = Interrupts()
    configure_at_start()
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
    with quick_imports():
        from openjack.cli.launch import run_game

    return run_game(flags, interrupts)
