"""The long run of the kill test: nothing may be lost, whenever the program is killed."""

import argparse
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.trials import verdict
from tests.support.kill_audit import Lost
from tests.support.kills import survive


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    flags = parser.parse_args()
    print(f"seed {flags.seed}", flush=True)
    with TemporaryDirectory() as folder:
        try:
            tally = survive(Path(folder), flags.kills, flags.seed)
        except Lost as loss:
            return verdict(str(loss), "nothing lost", False)
    print(", ".join(f"{count} {name}" for name, count in sorted(tally.items())))
    return verdict(f"{flags.kills} kills", "nothing lost", True)


if __name__ == "__main__":
    sys.exit(not main())
