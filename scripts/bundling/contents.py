"""What goes into a bundle, and what PyInstaller finds that is left out."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

from .project import ROOT

# PyInstaller's: the name in the bundle, the source (or a link's target), and the kind.
Entry = tuple[str, str, str]

# NumPy imports this from compiled code, where PyInstaller cannot see.
HIDDEN_MODULES = ["secrets"]
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid"),
    *("readline", "curses", "tkinter", "pydoc", "pydoc_data", "doctest", "pdb", "unittest"),
    *("multiprocessing", "setuptools", "pkg_resources", "pytest", "mypy", "yaml"),
    *("numpy.f2py", "numpy.testing", "PySide6.QtDBus", "PySide6.QtMultimediaWidgets"),
]

_NOT_DATA = (".py", ".pyc", ".typed", ".po", ".pot")
_PLUGIN = re.compile(r"PySide6/(?:Qt/)?plugins/(.+)")
_QT_CATALOGUE = re.compile(r"PySide6/(?:Qt/)?translations/qtbase_(\w+)\.qm")
_USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/libbradient"
    r"|multimedia/(lib)?(windows|darwin)"
    r"|imageformats/(lib)?qjpeg\."
    r"|styles/"
)
# Only the plugins that are left out use these. PyAV has an FFmpeg of its own.
_UNUSED_OF_QT = re.compile(
    r"PySide6/(.*/)?("
    r"translations/"
    r"|(lib)?Qt6?(Qml|Quick|Pdf|Svg|OpenGL|VirtualKeyboard|EglFS|EglFs|WlShell|FFmpeg|ShaderTools)"
    r"|(lib)?(avcodec|avformat|avutil|swresample|swscale)"
    r"|opengl32sw"
    r")"
)
# Windows 10 and later use no C library but their own. OpenSSL is for Qt's networking.
_UNUSED_ON_WINDOWS = re.compile(r"ucrtbase\.dll|api-ms-win-|lib(ssl|crypto)-.*\.dll", re.IGNORECASE)
# Linux's own libraries must match its drivers and settings. These few are safe to bring, and a
# desktop may well lack them.
_BROUGHT_FROM_SYSTEM = re.compile(
    r"lib(python3.*|ffi|va|va-drm|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so"
)


def modules() -> list[str]:
    """Every one of the game's, however it is imported."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "openjack").rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return sorted(name for name in names if name != "openjack.__main__")


def data_files() -> list[tuple[str, str]]:
    files = (path for path in (ROOT / "openjack").rglob("*.*") if path.is_file())
    data = (path for path in files if path.suffix not in _NOT_DATA)
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in data]


def trimmed(binaries: Iterable[Entry], datas: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    return list(filter(is_used, binaries)), list(filter(is_used, datas))


def is_used(entry: Entry, platform: str = sys.platform) -> bool:
    name, source, kind = entry
    # A link goes with its target.
    path = PurePath(name).parent / source if kind == "SYMLINK" else PurePath(name)
    name = path.as_posix()
    if catalogue := _QT_CATALOGUE.match(name):
        return (ROOT / "openjack" / "translations" / f"{catalogue[1]}.mo").exists()
    if plugin := _PLUGIN.match(name):
        return bool(_USED_PLUGINS.match(plugin[1]))
    if platform == "linux" and kind == "BINARY" and Path(name).name == name:
        return bool(_BROUGHT_FROM_SYSTEM.match(name))
    return not (_UNUSED_OF_QT.match(name) or _UNUSED_ON_WINDOWS.match(name))
