"""What the scripts call: get everything ready, then hand over to the local Python."""

import os
import signal
import subprocess
import sys
from typing import NoReturn

from . import environment, libraries
from .messages import SetupError, say

_INTERRUPTED_STATUS = 128 + signal.SIGINT


def prepare(*extras: str) -> None:
    """Make the game and these extras ready to run, or exit saying why not."""
    try:
        if sys.platform == "linux":
            libraries.ensure()
        environment.ensure(extras)
    except (SetupError, OSError) as error:
        say(str(error))
        sys.exit(1)
    except KeyboardInterrupt:
        say("set-up was interrupted. Run this again to finish it.")
        sys.exit(_INTERRUPTED_STATUS)


def hand_over(module: str, *arguments: str) -> NoReturn:
    """Run the module in this process's place: it gets the signals and sets the exit status."""
    # Without -P, a folder named like the module, such as the clone seen from its parent, hides it.
    command = [str(environment.PYTHON), "-P", "-m", module, *arguments]
    if sys.platform == "win32":
        # Windows has no true exec. Its console sends Ctrl+C to both processes.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
