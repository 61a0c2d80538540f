import os
import shutil
import subprocess
import sys

from . import icons, licences, linux, macos, windows
from .project import DIST, PACKAGING, WORK, BuildError, run


def build(*, folder_only: bool) -> None:
    system = {"linux": linux, "darwin": macos, "win32": windows}.get(sys.platform)
    if system is None:
        raise BuildError(f"there is no bundle for {sys.platform}")
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    # An earlier build's downloads would pass for this one's.
    for download in DIST.glob("openjack-*"):
        if download.name.endswith((".tar.xz", ".deb", ".exe", ".zip", ".dmg")):
            download.unlink()
    icons.draw_all()
    licences.gather()
    places = ("--distpath", DIST, "--workpath", WORK / "pyinstaller")
    quietly = ("--noconfirm", "--log-level", "WARN")
    run(sys.executable, "-m", "PyInstaller", *quietly, *places, PACKAGING / "openjack.spec")
    print(system.finish_folder(), flush=True)
    if not folder_only:
        for download in system.make_downloads():
            print(f"{download} ({download.stat().st_size / 1e6:.1f} MB)", flush=True)


if __name__ == "__main__":
    if sys.platform != "win32":
        # Whoever builds it, everyone must be able to read what is installed.
        os.umask(0o022)
    try:
        build(folder_only="--folder-only" in sys.argv)
    except (BuildError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"openjack: {error}")
