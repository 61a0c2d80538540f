"""Upgrading 100,000 rounds from format 1, against exporting them as CSV before and after."""

import json
import shutil
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.exporting import export
from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from openjack.storage.store import Store
from tests.support.histories import fill

_RUNS = 3
_ROUNDS = 100_000


def probe(path: str) -> Figures:
    """Upgrades the file as the window does, and tells how often it reported progress."""
    shares: list[float] = []
    with closing(Store(Path(path))) as store:
        store.end_rebuild(store.begin_rebuild()(shares.append))
    assert not store.notices
    return {"steps of progress": len({int(100 * share) for share in shares})}


def trial(original: Path) -> Figures:
    """Each is a whole process."""
    with TemporaryDirectory() as folder:
        path = shutil.copy(original, folder)
        before, began = export(Path(folder), "a.csv")["ms"], time.perf_counter()
        figures = in_fresh_process("benchmarks.migrating", str(path))
        figures["upgrade ms"] = 1000 * (time.perf_counter() - began)
        return figures | {"before ms": before, "after ms": export(Path(folder), "a.csv")["ms"]}


def main() -> bool:
    with TemporaryDirectory() as root:
        original = fill(Path(root), _ROUNDS, version=1)
        (figures,) = map(medians, interleaved(_RUNS, partial(trial, original)))
    show(f"{_ROUNDS:,} rounds", figures)
    before, after = (figures["upgrade ms"] / figures[f"{when} ms"] for when in ("before", "after"))
    print(f"upgrade {after:.2f}x the export of the upgraded file, which needs no replays")
    return verdict(f"upgrade {before:.2f}x the export of the old file", "under 3x", before < 3)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.exit(not main())
    print(json.dumps(probe(sys.argv[1])))
