"""Trials in fresh processes, their medians, and the verdict."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

Figures = dict[str, float]

_ROOT = Path(__file__).parent.parent
_BYTECODE = TemporaryDirectory()


def in_fresh_process(module: str, *arguments: str) -> Figures:
    """Runs a module whose last line of output is its figures, as JSON."""
    # An installed program has its bytecode, whatever this shell says about writing it.
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": _BYTECODE.name}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", module, *arguments]
    output = subprocess.check_output(command, cwd=_ROOT, env=environment, text=True, timeout=900)
    figures: Figures = json.loads(output.splitlines()[-1])
    return figures


def interleaved(runs: int, *sides: Callable[[], Figures]) -> list[list[Figures]]:
    """Each side's trials, taken in turns so that a busy spell falls on all of them."""
    turns = [[side() for side in sides] for _ in range(runs)]
    return [list(trials) for trials in zip(*turns, strict=True)]


def medians(trials: list[Figures]) -> Figures:
    return {name: median(trial[name] for trial in trials) for name in trials[0]}


def show(name: str, figures: Figures) -> None:
    print(f"{name}:", ", ".join(f"{key} {value:.1f}" for key, value in figures.items()))


def verdict(measure: str, target: str, met: bool) -> bool:
    print(f"{measure} (target: {target}): {'met' if met else 'NOT MET'}")
    return met
