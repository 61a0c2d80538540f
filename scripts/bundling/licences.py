"""Gathers the licence texts that a bundle owes."""

import platform
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import av

from .project import LICENCES, PACKAGING, ROOT, VERSION, BuildError, commit, filled, homepage

# The release of pyav-ffmpeg in each PyAV's wheels, which the wheels do not record. PyAV's
# repository has it in scripts/ffmpeg-*.json.
_FFMPEG_BUILDS = {"18.1.1": "8.1.3-1"}
_WHEELS = ("numpy", "av", "xlsxwriter", "pyinstaller")


def gather(folder: Path = LICENCES) -> None:
    shutil.copytree(PACKAGING / "licences", folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "openjack.txt")
    shutil.copyfile(ROOT / "openjack" / "fonts" / "OFL.txt", folder / "nunito.txt")
    shutil.copyfile(_python_licence(), folder / "python.txt")
    for package in _WHEELS:
        _copy_from_wheel(package, folder / package)
    (folder / "NOTICE.txt").write_text(notice(), encoding="utf-8")


def notice() -> str:
    if av.__version__ not in _FFMPEG_BUILDS:
        raise BuildError(f"add the release of FFmpeg in PyAV {av.__version__} to {__file__}")
    place = homepage() or "the repository that this build was made from"
    return filled(
        "NOTICE.txt",
        version=VERSION,
        source=f"{place},\n          at {commit()}",
        python=platform.python_version(),
        qt=metadata.version("PySide6-Essentials"),
        ffmpeg=av.ffmpeg_version_info,
        ffmpeg_build=_FFMPEG_BUILDS[av.__version__],
        **{name: metadata.version(name) for name in _WHEELS},
    )


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder) / "LICENSE.txt").exists():
            return path
    raise BuildError("this Python has no LICENSE.txt to put in the bundle")


def _copy_from_wheel(package: str, folder: Path) -> None:
    for file in metadata.files(package) or ():
        if file.parts[1:2] == ("licenses",) and file.suffix not in (".py", ".pyc"):
            folder.mkdir(exist_ok=True)
            shutil.copyfile(file.locate(), folder / "-".join(file.parts[2:]))
    if not folder.exists():
        raise BuildError(f"{package} has no licence text to put in the bundle")
