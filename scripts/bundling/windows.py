"""The Windows folder, its installer and its zip."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from .project import (
    BUNDLE,
    DIST,
    ICO,
    PACKAGING,
    VERSION,
    BuildError,
    download_path,
    kilobytes,
    run,
)


def finish_folder() -> Path:
    # A terminal takes a .com before an .exe of the same name. So `openjack --help` prints and is
    # waited for, while the Start menu's openjack.exe has no console.
    (BUNDLE / "openjack-console.exe").replace(BUNDLE / "openjack.com")
    return BUNDLE


def make_downloads() -> Iterator[Path]:
    portable = download_path("windows-x64-portable")
    yield Path(shutil.make_archive(str(portable), "zip", DIST, BUNDLE.name))
    installer = download_path("windows-x64-setup.exe")
    make_installer(BUNDLE, ICO, installer)
    yield installer


def make_installer(bundle: Path, icon: Path, installer: Path) -> None:
    values = {
        "VERSION": VERSION,
        "BUNDLE": bundle,
        "ICON": icon,
        "KILOBYTES": kilobytes(bundle),
        "OUTPUT": installer,
    }
    defined = (f"-D{name}={value}" for name, value in values.items())
    run(_makensis(), "-V2", "-WX", *defined, PACKAGING / "windows" / "installer.nsi")


def _makensis() -> str:
    # NSIS's own installer does not put it on the path.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS"
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise BuildError("the installer needs NSIS 3, and makensis was not found")
