"""The entry point. Qt is imported only once the flags are known to be good."""

import sys
from collections.abc import Sequence

from openjack.flags import UsageError, parse_flags
from openjack.interrupts import Interrupts


def main(arguments: Sequence[str] | None = None) -> int:
    interrupts = Interrupts()
    try:
        flags = parse_flags(arguments)
        from openjack.launch import run_game

        return run_game(flags, interrupts)
    except UsageError as error:
        print("openjack:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2
