"""Exporting 100,000 rounds of history against 10,000, and video against the time it plays for."""

import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import av

from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from tests.support.histories import fill

_RUNS = 3
_FEW, _MANY = 10_000, 100_000
_VIDEO_ROUNDS = 3


def export(data: Path, name: str, *flags: str) -> Figures:
    """The whole command, from starting the process to its end."""
    flag = "--export-video" if name.endswith(".mp4") else "--export-history"
    with TemporaryDirectory() as folder:
        target, began = str(Path(folder, name)), time.perf_counter()
        memory = in_fresh_process(
            "benchmarks.exporting_probe", "--data-dir", str(data), flag, target, *flags
        )
        figures = {"ms": 1000 * (time.perf_counter() - began)} | memory
        if flag == "--export-video":
            with av.open(target) as video:
                figures["plays for ms"] = 1000 * (video.duration or 0) / av.time_base
    return figures


def history(name: str, *folders: Path) -> bool:
    sides = (partial(export, folder, name) for folder in folders)
    few, many = map(medians, interleaved(_RUNS, *sides))
    show(f"{name}, {_FEW:,} rounds", few)
    show(f"{name}, {_MANY:,} rounds", many)
    ratio, growth = many["ms"] / few["ms"], many["peak MB"] - few["peak MB"]
    in_time = verdict(f"{name} time {ratio:.1f}x", "at most 11x", ratio <= 11)
    return verdict(f"{name} memory {growth:+.1f} MB", "within 1 MB", growth <= 1) and in_time


def video_speed(folder: Path, size: str) -> float:
    figures = export(folder, "rounds.mp4", "--size", size, "--last", str(_VIDEO_ROUNDS))
    show(f"video at {size}", figures)
    return figures["plays for ms"] / figures["ms"]


def main() -> bool:
    with TemporaryDirectory() as root:
        few, many = (fill(Path(root, str(rounds)), rounds).parent for rounds in (_FEW, _MANY))
        export(few, "warm.mp4", "--size", "640x360")  # Writes the bytecode.
        met = [history(name, few, many) for name in ("history.jsonl", "history.csv")]
        small, large = (video_speed(few, size) for size in ("1280x720", "1920x1080"))
    speeds = f"video at {small:.1f}x its playing speed at 1280x720, and {large:.1f}x at 1920x1080"
    return verdict(speeds, "above 1x at 1280x720", small > 1) and all(met)


if __name__ == "__main__":
    sys.exit(not main())
