"""Launch, one save, and History with each filter: with 1,000,000 rounds stored, against 1,000."""

import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.grades import graded_folder
from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict

_RUNS = 7
_FEW, _MANY = 1000, 1_000_000


def trial(folder: Path) -> Figures:
    began = time.time()
    ready = in_fresh_process("benchmarks.launch_probe", "game", "--data-dir", str(folder))
    launch = {"launch ms": 1000 * (ready["at"] - began)}
    return launch | in_fresh_process("benchmarks.saving_probe", str(folder))


def main() -> bool:
    with TemporaryDirectory() as root:
        folders = [graded_folder(Path(root, str(rounds)), rounds) for rounds in (_FEW, _MANY)]
        sides = [partial(trial, folder) for folder in folders]
        interleaved(1, *sides)  # Writes the bytecode and fills the disk cache.
        few, many = map(medians, interleaved(_RUNS, *sides))
    show(f"{_FEW:,} rounds", few)
    show(f"{_MANY:,} rounds", many)
    ratios = {name.rsplit(maxsplit=1)[0]: many[name] / few[name] for name in few}
    met = [verdict(f"{name} {by:.2f}x", "at most 1.5x", by <= 1.5) for name, by in ratios.items()]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
