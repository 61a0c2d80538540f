"""The checkout's own virtual environment, and the record of what is installed in it."""

import hashlib
import importlib.util
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from . import apt
from .messages import SetupError, say

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

# Holds the fingerprint, then the extras that were installed under it.
_STAMP = FOLDER / "openjack-installed"
# Outlives pip only if pip is cut short.
_UNFINISHED = FOLDER / "openjack-installing"


def ensure(extras: Sequence[str]) -> None:
    """Install the game and these extras, unless that is done already."""
    installed = _installed_extras()
    if installed is not None and installed.issuperset(extras):
        return
    if not _is_usable():
        _create()
        installed = None
    wanted = sorted({*extras, *(installed or ())})
    _install(wanted)
    _STAMP.write_text(" ".join([_fingerprint(), *wanted]), encoding="ascii")


def _fingerprint() -> str:
    """Changes with the requirements, and when the checkout moves or its Python is replaced."""
    parts = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    parts += [os.fsencode(ROOT), os.fsencode(PYTHON.resolve())]
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def _installed_extras() -> set[str] | None:
    """None unless a finished and up-to-date installation is there."""
    if _UNFINISHED.exists() or not (_STAMP.exists() and PYTHON.exists()):
        return None
    fingerprint, _, extras = _STAMP.read_text(encoding="ascii", errors="replace").partition(" ")
    return set(extras.split()) if fingerprint == _fingerprint() else None


def _is_usable() -> bool:
    # Importing pip is not enough: one that is half unpacked imports, and then cannot install.
    probes = (
        ["-c", "import sys; assert sys.version_info >= (3, 11)"],
        ["-m", "pip", "install", "-h"],
    )
    return PYTHON.exists() and all(
        subprocess.run([PYTHON, *probe], capture_output=True).returncode == 0 for probe in probes
    )


def _create() -> None:
    # Debian ships Python without the part of venv that installs pip.
    if not importlib.util.find_spec("ensurepip"):
        package = f"python3.{sys.version_info.minor}-venv"
        apt.install([package])
        importlib.invalidate_caches()
        if not importlib.util.find_spec("ensurepip"):
            raise SetupError(f"this Python cannot make an environment until you install {package}")
    say(f"making a Python environment in {FOLDER}")
    if subprocess.run([sys.executable, "-m", "venv", "--clear", FOLDER]).returncode:
        raise SetupError(f"could not make {FOLDER}, for the reason above")


def _install(extras: Sequence[str]) -> None:
    say(f"installing Python packages into {FOLDER}; the first time takes a minute or two")
    target = f".[{','.join(extras)}]" if extras else "."
    options = ["--disable-pip-version-check", "--constraint", "constraints.txt"]
    was_cut_short = _UNFINISHED.exists()
    if was_cut_short:
        # pip would take a half-written package for a whole one.
        options.append("--ignore-installed")
    _UNFINISHED.touch()
    command: list[str | Path] = [PYTHON, "-m", "pip", "install", *options, "--editable", target]
    status = subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode
    # A pip that gave up by itself, for want of a network say, has spoilt nothing.
    if status == 0 or (status > 0 and not was_cut_short):
        _UNFINISHED.unlink(missing_ok=True)
    if status:
        raise SetupError("pip failed, for the reason above. Run this again once that is mended.")
