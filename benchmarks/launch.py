"""From starting the process until the whole menu is painted and takes keys."""

import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict

_RUNS = 61


def launch(side: str) -> Figures:
    with TemporaryDirectory() as folder:
        began = time.time()
        ready = in_fresh_process("benchmarks.launch_probe", side, "--data-dir", folder)
    return {"ms": 1000 * (ready["at"] - began), "CPU ms": 1000 * ready["cpu"]}


def main() -> bool:
    sides = (lambda: launch("bare"), lambda: launch("game"))
    interleaved(1, *sides)  # Writes the bytecode and fills the disk cache.
    bare, game = interleaved(_RUNS, *sides)
    show("bare window", medians(bare))
    show("openjack", medians(game))
    # Pair by pair, since the two sides' medians may fall in different slow spells of the machine.
    pairs = list(zip(bare, game, strict=True))
    ratio, cpu = (median(two[name] / one[name] for one, two in pairs) for name in ("ms", "CPU ms"))
    return verdict(f"launch {ratio:.2f}x, in CPU time {cpu:.2f}x", "at most 1.8x", ratio <= 1.8)


if __name__ == "__main__":
    sys.exit(not main())
