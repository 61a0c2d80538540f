"""The .deb: the Linux folder, and what a desktop needs in order to list it."""

import gzip
import hashlib
import os
import shutil
import subprocess
from email.utils import format_datetime
from pathlib import Path
from xml.sax.saxutils import escape

from . import icons, project
from .manual import manual_page
from .project import APP_ID, BUNDLE, ROOT, VERSION, WORK, files_in, filled, run

# Both formats insist on an address. The .invalid domain is reserved, and so is nobody's.
_NO_MAINTAINER = "The openjack developers <nobody@openjack.invalid>"
_NO_HOMEPAGE = "https://openjack.invalid/"
_TREE = WORK / "debian" / "openjack"


def make_package() -> Path:
    shutil.copytree(BUNDLE, _TREE / "usr/lib/openjack", symlinks=True)
    (_TREE / "usr/games").mkdir()
    (_TREE / "usr/games/openjack").symlink_to("../lib/openjack/openjack")
    for name, content in shared_files().items():
        path = _TREE / "usr/share" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    _write_control()
    package = project.download_path("linux-amd64.deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", _TREE, package)
    return package


def shared_files() -> dict[str, bytes]:
    """By their names under /usr/share."""
    time = project.commit_time()
    facts = {
        "id": APP_ID,
        "version": _version(),
        "commit": project.commit(),
        "date": time.date().isoformat(),
        "time": format_datetime(time),
        "maintainer": _maintainer(),
        "homepage": escape(project.homepage() or _NO_HOMEPAGE),
    }
    texts = {
        "applications/openjack.desktop": filled("linux/openjack.desktop"),
        f"metainfo/{APP_ID}.metainfo.xml": filled("linux/metainfo.xml", **facts),
        "man/man6/openjack.6.gz": manual_page(),
        "doc/openjack/changelog.gz": filled("linux/changelog", **facts),
        "lintian/overrides/openjack": filled("linux/lintian-overrides"),
    }
    files = {
        name: gzip.compress(text.encode(), mtime=0) if name.endswith(".gz") else text.encode()
        for name, text in texts.items()
    }
    for size in icons.SIZES:
        files[f"icons/hicolor/{size}x{size}/apps/openjack.png"] = icons.png(size)
    return files


def _write_control() -> None:
    notice = (project.LICENCES / "NOTICE.txt").read_text(encoding="utf-8")
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").strip()
    terms = filled("linux/copyright", notice=notice, licence=licence)
    (_TREE / "usr/share/doc/openjack/copyright").write_text(terms, encoding="utf-8")
    sums = "".join(
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(_TREE)}\n"
        for file in files_in(_TREE)
    )
    size = str(project.kilobytes(_TREE))
    (_TREE / "DEBIAN").mkdir()
    control = filled(
        "linux/control",
        version=_version(),
        maintainer=_maintainer(),
        kilobytes=size,
        depends=_dependencies(),
    )
    if homepage := project.homepage():
        control += f"Homepage: {homepage}\n"
    (_TREE / "DEBIAN/control").write_text(control, encoding="utf-8")
    (_TREE / "DEBIAN/md5sums").write_text(sums, encoding="utf-8")


def _dependencies() -> str:
    """Read from the libraries themselves. It is an error if one of them needs what is not there."""
    # dpkg-shlibdeps expects to be in a source package.
    (_TREE.parent / "control").write_text(
        "Source: openjack\n\nPackage: openjack\nArchitecture: any\n"
    )
    binaries = [file for file in files_in(_TREE) if _is_binary(file)]
    private = f"-l{_TREE}/usr/lib/openjack/_internal"
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", private]
    found = subprocess.check_output([*command, *map(str, binaries)], cwd=WORK, text=True)
    return found.strip().removeprefix("shlibs:Depends=")


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _version() -> str:
    """Builds between releases share a version, and apt must still see which is the newer."""
    return f"{VERSION}+{project.commit_time():%Y%m%d.%H%M%S}"


def _maintainer() -> str:
    return os.environ.get("OPENJACK_MAINTAINER") or _NO_MAINTAINER
