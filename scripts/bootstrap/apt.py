"""System packages on Debian, Ubuntu and their relatives."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

from .messages import say


def install(packages: Sequence[str]) -> None:
    """Try to install the packages, saying so first. Does nothing where there is no apt."""
    if sys.platform == "win32" or not shutil.which("apt-get"):
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        return
    say(f"installing with {' '.join([*sudo, 'apt-get'])}: {' '.join(packages)}")
    # One unreachable source fails the update, but need not fail the installation.
    for arguments in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
        subprocess.run([*sudo, "apt-get", "-qq", *arguments], stdout=sys.stderr)
