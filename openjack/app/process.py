"""Makes the game's imports quicker, since they are most of its launch."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager

import PySide6.QtCore  # noqa: F401


@contextmanager
def quick_imports() -> Iterator[None]:
    # PySide's import hook reads every module's source, to offer features that we never use.
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
    # Imports make much for the collector to sweep, and no garbage.
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
