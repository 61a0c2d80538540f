"""Every setting that holds for the whole process: signals, threads, imports, locale, collector.

It imports Qt only inside functions, since `--help` must not wait for that.
"""

import builtins
import gc
import locale
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper

# How many new objects are worth a collection, and how many of those are worth a deeper one.
_OBJECTS_A_COLLECTION = 2000
_COLLECTIONS_A_GENERATION = 10


class Interrupts:
    """Takes Ctrl+C and SIGTERM as a request to end, and makes `wakeup_socket` readable."""

    def __init__(self) -> None:
        self.came = False
        self.wakeup_socket, self._sender = socket.socketpair()
        self._sender.setblocking(False)
        signal.set_wakeup_fd(self._sender.fileno(), warn_on_full_buffer=False)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._note)

    def _note(self, *_: object) -> None:
        self.came = True


def configure_at_start() -> None:
    """Settings for any run, with a window or without."""
    # NumPy's spare threads spin while they wait, and would take cores from the picture.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A file's name may hold what the terminal's encoding lacks.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@contextmanager
def quick_imports() -> Iterator[None]:
    """Makes the game's imports quicker, since they are most of its launch."""
    # Imports make much for the collector to sweep, and no garbage.
    gc.disable()
    import PySide6.QtCore  # noqa: F401

    # PySide's import hook reads every module's source, to offer features that we never use.
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
    yield
    exempt_from_collection()


def exempt_from_collection() -> None:
    """Has the collector skip all that exists so far. Sweeping the imports takes two frames."""
    gc.freeze()


def use_no_display(*, with_system_fonts: bool = False) -> None:
    """Makes the application that is yet to be made draw offscreen, at a scale of 1.

    One that opens no window can ask for the system's fonts, which a title may need.
    """
    from openjack.scene.typeface import FONTS

    # On Windows, offscreen knows of no fonts but those in this folder, and warns if there is
    # none. The usual platform there needs no display until a window is opened.
    is_native = with_system_fonts and sys.platform == "win32"
    os.environ["QT_QPA_PLATFORM"] = "windows" if is_native else "offscreen"
    os.environ["QT_QPA_FONTDIR"] = str(FONTS)
    for scaling in ("QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"):
        os.environ.pop(scaling, None)


def configure_for_qt() -> None:
    """Settings for a run with Qt, made on the GUI thread once its application exists."""
    from PySide6.QtCore import QAbstractEventDispatcher

    if sys.platform != "win32":
        # Qt has just given every C library the user's locale. FFmpeg's would read numbers by
        # it, and errors come in its language. Only its encoding is left, which Qt needs.
        encoding = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_ALL, "C")
        locale.setlocale(locale.LC_CTYPE, encoding)
    # The GUI thread needs the GIL dozens of times a frame, and may wait this long each time.
    sys.setswitchinterval(0.0003)
    # Python collects on whichever thread is allocating. That would destroy Qt's objects off the
    # GUI thread, which Qt forbids, so the event loop collects instead whenever it wakes.
    gc.disable()
    QAbstractEventDispatcher.instance().awake.connect(_collect_if_due)


def _collect_if_due() -> None:
    new, young, old = gc.get_count()
    if new > _OBJECTS_A_COLLECTION:
        due = _COLLECTIONS_A_GENERATION
        gc.collect(2 if old >= due else 1 if young >= due else 0)
