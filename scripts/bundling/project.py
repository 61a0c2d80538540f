"""Names, places and facts that every bundle shares."""

import os
import re
import subprocess
from datetime import UTC, datetime
from pathlib import Path

from openjack import __version__

VERSION = __version__
# The project owns no domain to name itself after.
APP_ID = "local.openjack.openjack"

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
DIST = ROOT / "dist"
BUNDLE = DIST / "openjack"
WORK = ROOT / "build" / "bundle"
LICENCES = WORK / "licences"
ICO = WORK / "openjack.ico"
ICNS = WORK / "openjack.icns"


class BuildError(Exception):
    """Ends the build with one line."""


def homepage() -> str | None:
    return os.environ.get("OPENJACK_HOMEPAGE") or None


def commit() -> str:
    return _of_last_commit("%H") or "an unknown commit"


def commit_time() -> datetime:
    seconds = _of_last_commit("%ct")
    return datetime.fromtimestamp(int(seconds), UTC) if seconds else datetime.now(UTC)


def download_path(ending: str) -> Path:
    return DIST / f"openjack-{VERSION}-{ending}"


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def kilobytes(folder: Path) -> int:
    return sum(-(-path.stat().st_size // 1024) for path in files_in(folder))


def filled(template: str, **values: str) -> str:
    """A file in packaging/, with each @name@ replaced."""
    text = (PACKAGING / template).read_text(encoding="utf-8")
    return re.sub(r"@(\w+)@", lambda name: values[name[1]], text)


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def _of_last_commit(field: str) -> str:
    """Nothing where the source did not come by git."""
    command = ["git", "log", "-1", f"--format={field}"]
    try:
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    except FileNotFoundError:
        return ""
