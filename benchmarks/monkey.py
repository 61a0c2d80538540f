"""The long run of the monkey, in normal and kiosk modes, at every pace."""

import argparse
import sys
from collections import Counter
from itertools import product

from benchmarks.trials import verdict
from openjack.session.settings import Pace
from tests.support.monkey import run


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    runs, whole, clean = list(product((False, True), Pace)), Counter[str](), True
    for seed, (kiosk, pace) in enumerate(runs, flags.seed):
        wrong, tally = run(flags.inputs // len(runs), seed, kiosk=kiosk, pace=pace)
        print(f"{'kiosk' if kiosk else 'normal'}, {pace}:", *wrong or ["clean"], flush=True)
        whole, clean = whole + tally, clean and not wrong
    print(", ".join(f"{name} {count:,}" for name, count in whole.most_common()))
    return verdict(f"{flags.inputs:,} inputs", "no fault", clean)


if __name__ == "__main__":
    sys.exit(not main())
