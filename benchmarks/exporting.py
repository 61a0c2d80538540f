"""Exporting 1,000,000 rounds against 10,000, and video against the time that it plays for."""

import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import av

from benchmarks.trials import Figures, in_fresh_process, interleaved, medians, show, verdict
from tests.support.histories import fill

_FEW, _MANY = 10_000, 1_000_000
_VIDEO_ROUNDS = 3


def export(data: Path, name: str, *flags: str) -> Figures:
    """The whole command, from starting the process to its end."""
    flag = "--export-video" if name.endswith((".mp4", ".gif")) else "--export-history"
    with TemporaryDirectory() as folder:
        target, began = str(Path(folder, name)), time.perf_counter()
        memory = in_fresh_process(
            "benchmarks.exporting_probe", "--data-dir", str(data), flag, target, *flags
        )
        figures = {"ms": 1000 * (time.perf_counter() - began)} | memory
        if flag == "--export-video":
            with av.open(target) as video:
                figures["plays for ms"] = 1000 * (video.duration or 0) / av.time_base
            figures["file MB"] = Path(target).stat().st_size / 10**6
    return figures


def same_memory(name: str, few: Figures, many: Figures) -> bool:
    show(f"{name}, {_FEW:,} rounds", few)
    show(f"{name}, {_MANY:,} rounds", many)
    ratio = many["peak MB"] / few["peak MB"]
    return verdict(f"{name} memory {ratio:.2f}x", "the same, within 5%", ratio <= 1.05)


def start_of_video(data: Path) -> Figures:
    """A video of every round, which the probe cancels after its first seconds."""
    with TemporaryDirectory() as folder:
        flags = "--export-video", str(Path(folder, "all.mp4")), "--last", str(10**9)
        return in_fresh_process("benchmarks.exporting_probe", "--data-dir", str(data), *flags)


def video_speed(folder: Path, size: str) -> float:
    figures = export(folder, "rounds.mp4", "--size", size, "--last", str(_VIDEO_ROUNDS))
    show(f"video at {size}", figures)
    return figures["plays for ms"] / figures["ms"]


def main() -> bool:
    with TemporaryDirectory() as root:
        few, many = (fill(Path(root, str(rounds)), rounds).parent for rounds in (_FEW, _MANY))
        export(few, "warm.mp4", "--size", "640x360")  # These write the bytecode.
        export(few, "warm.xlsx")
        names = "history.jsonl", "history.csv", "history.xlsx"
        met = [same_memory(name, export(few, name), export(many, name)) for name in names]
        starts = interleaved(3, *(partial(start_of_video, folder) for folder in (few, many)))
        met.append(same_memory("start of a video", *map(medians, starts)))
        small, large = (video_speed(few, size) for size in ("1280x720", "1920x1080"))
    speeds = f"video at {small:.1f}x its playing speed at 1280x720, and {large:.1f}x at 1920x1080"
    return verdict(speeds, "above 1x at 1280x720", small > 1) and all(met)


if __name__ == "__main__":
    sys.exit(not main())
