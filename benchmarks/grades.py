"""Opening Statistics with 100,000 graded rounds, against 1,000."""

import json
import sys
from contextlib import closing
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from openjack.session.solver import grades_of
from openjack.storage.grade_cache import FILE_NAME, GradeCache
from openjack.storage.store import Store
from tests.support.histories import ROUNDS_PLAYED, fill
from tests.support.running import ms_to_open, running_app

_RUNS = 7
_BATCH = 100 * ROUNDS_PLAYED
_FEW, _MANY = 1000, 100_000


def graded_folder(folder: Path, rounds: int) -> Path:
    """The history repeats itself, and so do its grades."""
    path = fill(folder, rounds)
    with closing(Store(path)) as store, closing(GradeCache(folder / FILE_NAME)) as cache:
        grades = [grade for _, grade in grades_of(store.rounds(1, ROUNDS_PLAYED))]
        for first in range(1, rounds, _BATCH):
            rows = store.rounds(first, first + _BATCH - 1)
            cache.add(zip(rows, cycle(grades)), rows[-1].sequence)
    return folder


def probe(folder: str) -> Figures:
    """Until it is painted. The first time includes importing the screen and opening the cache."""
    times = []
    with running_app("--data-dir", folder, sound=False) as app:
        for _ in range(6):
            times.append(ms_to_open(app, app.training.open_statistics))
            assert not app.sessions.grader.behind
    return {"first ms": times[0], "again ms": median(times[1:])}


def main() -> bool:
    with TemporaryDirectory() as root:
        folders = [graded_folder(Path(root, str(rounds)), rounds) for rounds in (_FEW, _MANY)]
        sides = [partial(in_fresh_process, "benchmarks.grades", str(each)) for each in folders]
        interleaved(1, *sides)  # Writes the bytecode and fills the disk cache.
        few, many = map(medians, interleaved(_RUNS, *sides))
    show(f"{_FEW:,} rounds", few)
    show(f"{_MANY:,} rounds", many)
    first, again = (many[name] / few[name] for name in few)
    measure = f"opening Statistics {first:.2f}x, and again {again:.2f}x"
    return verdict(measure, "at most 2x", max(first, again) <= 2)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.exit(not main())
    print(json.dumps(probe(sys.argv[1])))
