"""Build the bundle and the downloads for this system into dist/, first installing the tools."""

import argparse
import shutil
import subprocess
import sys

from bootstrap import apt, libraries
from bootstrap.environment import PYTHON, ROOT
from bootstrap.launch import prepare

_LINUX_TOOLS = {
    "dpkg-shlibdeps": "dpkg-dev",
    "patchelf": "patchelf",
    "strip": "binutils",
    "xz": "xz-utils",
}


def _prepare_linux() -> None:
    if not shutil.which("dpkg"):
        sys.exit("openjack: the Linux bundle is built on Debian or Ubuntu")
    tools = [package for tool, package in _LINUX_TOOLS.items() if not shutil.which(tool)]
    if wanted := [*tools, *libraries.missing(libraries.FOR_WAYLAND).values()]:
        apt.install(wanted)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="make no archive or installer")
    parser.parse_args()
    if sys.platform == "linux":
        _prepare_linux()
    prepare("bundle")
    sys.exit(subprocess.call([PYTHON, "-m", "bundling", *sys.argv[1:]], cwd=ROOT / "scripts"))
