"""Runs the program with these flags, and tells the most memory that it held. Linux only."""

import json
import signal
import sys
import threading
from pathlib import Path

from openjack import cli

_SECONDS_OF_ENDLESS = 10
_CANCELLED = 130


def main() -> int:
    is_endless = str(10**9) in sys.argv
    if is_endless:
        threading.Timer(_SECONDS_OF_ENDLESS, signal.raise_signal, [signal.SIGINT]).start()
    status = cli.main(sys.argv[1:])
    # Not by getrusage, whose peak begins at the parent's.
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    (peak,) = (int(line.split()[1]) for line in lines if line.startswith("VmHWM"))
    print(json.dumps({"peak MB": peak / 1024}))
    return status != _CANCELLED if is_endless else status


if __name__ == "__main__":
    sys.exit(main())
