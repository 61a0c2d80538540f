"""The Linux folder, and its archive."""

import platform
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from . import debian
from .project import BUNDLE, DIST, BuildError, commit_time, download_path, files_in, run

_INSIDE = BUNDLE / "_internal"


def finish_folder() -> Path:
    if platform.machine() != "x86_64":
        raise BuildError(f"the Linux bundle is for x86-64, not {platform.machine()}")
    for file in files_in(_INSIDE):
        file.chmod(0o644)
    # Not everything: the rest gains little, and stripping can break a library that was patched.
    run("strip", "--strip-unneeded", *_INSIDE.glob("av/**/*.so"))
    for file in [*_INSIDE.glob("libpython*"), *_INSIDE.glob("python3*/lib-dynload/*.so")]:
        run("strip", "--strip-unneeded", file)
        run("patchelf", "--remove-rpath", file)
    for library in _INSIDE.glob("lib*.so*"):
        if not library.is_symlink() and not library.name.startswith("libpython"):
            _copy_notice(library.name)
    return BUNDLE


def make_downloads() -> Iterator[Path]:
    history = download_path("linux-x86_64.tar.xz")
    neutral = ("--sort=name", "--owner=0", "--group=0", f"--mtime={commit_time().isoformat()}")
    run("tar", "-c", "-I", "xz -6 -T0", *neutral, "-f", history, "-C", DIST, BUNDLE.name)
    yield history
    yield debian.make_package()


def _copy_notice(library: str) -> None:
    """Of a library that came from this system."""
    owners = subprocess.check_output(["dpkg-query", "--search", f"*/{library}"], text=True)
    package = owners.partition(":")[0]
    notice = Path("/usr/share/doc") / package / "copyright"
    shutil.copyfile(notice, _INSIDE / "licences" / "libraries" / f"{package}.txt")
