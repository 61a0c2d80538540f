"""Child processes that play batches.

Threads would wait on each other for the GIL. `multiprocessing` would run the caller's script
again, unless that had a main guard.
"""

import os
import pickle
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from openjack.coach.simulator import batch
from openjack.coach.simulator.batch import Batch, Tally
from openjack.coach.simulator.lookups import Lookups

# A machine may own to far more cores than it lets a program have.
_MOST_CORES = 32
_WINDOWS_FLAGS = 0
if sys.platform == "win32":
    _WINDOWS_FLAGS = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS


def usable_cores() -> int:
    # Our bundle takes a child's arguments as Python would. Another program's would start itself.
    if getattr(sys, "frozen", False) and not Path(sys.executable).name.startswith("openjack"):
        return 1
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, _MOST_CORES)


class Children:
    """So many processes, each of which takes the next batch when it is free."""

    def __init__(self, tables: Lookups, number: int) -> None:
        self._tables, self._number = tables, number
        self._threads = ThreadPoolExecutor(number, "simulator")
        self._all: list[subprocess.Popen[bytes]] = []
        # Each with whether it has yet to be sent the tables.
        self._free: SimpleQueue[tuple[subprocess.Popen[bytes], bool]] = SimpleQueue()

    def start(self) -> None:
        for _ in range(self._number):
            self._all.append(child := _spawn())
            self._free.put((child, True))

    def submit(self, work: Batch) -> Future[Tally]:
        return self._threads.submit(self._play, work)

    def close(self) -> None:
        """Ends them now, whatever they are doing."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for child in self._all:
            child.kill()
        self._threads.shutdown()
        for child in self._all:
            # It closes the pipes and waits, whatever was left unsent.
            with suppress(OSError), child:
                pass

    def _play(self, work: Batch) -> Tally:
        child, is_new = self._free.get()
        assert child.stdin and child.stdout
        try:
            for sent in (self._tables, work) if is_new else (work,):
                pickle.dump(sent, child.stdin)
            child.stdin.flush()
            tally: Tally = pickle.load(child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise RuntimeError("one of the simulator's processes has ended") from None
        finally:
            self._free.put((child, False))
        return tally


def _spawn() -> subprocess.Popen[bytes]:
    settings = {
        "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
        "OPENBLAS_NUM_THREADS": "1",
    }
    program = sys.executable
    if sys.platform == "win32" and sys.prefix != sys.base_prefix:
        # An environment's python.exe only starts the real one, which may outlive its being killed
        # and keep the pipes open. This is how `multiprocessing` goes round it.
        program, settings["__PYVENV_LAUNCHER__"] = vars(sys)["_base_executable"], program
    # Apart from the terminal, so that Ctrl+C is for the parent alone, and no console opens.
    return subprocess.Popen(
        [program, "-P", "-m", batch.__name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | settings,
        process_group=0,
        creationflags=_WINDOWS_FLAGS,
    )
