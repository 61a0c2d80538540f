"""Runs the program with these flags, and tells the most memory that it held. Linux only."""

import json
import sys
from pathlib import Path

from openjack import cli


def main() -> int:
    status = cli.main(sys.argv[1:])
    # Not by getrusage, whose peak begins at the parent's.
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    (peak,) = (int(line.split()[1]) for line in lines if line.startswith("VmHWM"))
    print(json.dumps({"peak MB": peak / 1024}))
    return status


if __name__ == "__main__":
    sys.exit(main())
