"""Launch, one save and opening History: with 100,000 rounds stored, against 100."""

import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from tests.support.histories import fill

_RUNS = 11
_FEW, _MANY = 100, 100_000


def trial(folder: Path) -> Figures:
    began = time.time()
    ready = in_fresh_process("benchmarks.launch_probe", "game", "--data-dir", str(folder))
    launch = {"launch ms": 1000 * (ready["at"] - began)}
    return launch | in_fresh_process("benchmarks.saving_probe", str(folder))


def main() -> bool:
    with TemporaryDirectory() as root:
        folders = [fill(Path(root, str(rounds)), rounds).parent for rounds in (_FEW, _MANY)]
        sides = [partial(trial, folder) for folder in folders]
        interleaved(1, *sides)  # Writes the bytecode and fills the disk cache.
        few, many = map(medians, interleaved(_RUNS, *sides))
    show(f"{_FEW:,} rounds", few)
    show(f"{_MANY:,} rounds", many)
    ratios = {name.rsplit(maxsplit=1)[0]: many[name] / few[name] for name in few}
    met = [verdict(f"{name} {by:.2f}x", "at most 1.2x", by <= 1.2) for name, by in ratios.items()]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
