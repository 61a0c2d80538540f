"""The Linux libraries that Qt's wheels link to but do not bring, and Debian's package for each."""

import ctypes

from . import apt
from .messages import SetupError, say

ESSENTIAL = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
# A Wayland desktop has these already. Only building a bundle asks for them.
FOR_WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
FOR_SOUND = {
    "libbrotlidec.so.1": "libbrotli1",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
    "libXrandr.so.2": "libxrandr2",
}


def ensure() -> None:
    """Install what is missing, or else name it. Only an essential library stops set-up."""
    absent = missing(ESSENTIAL | FOR_X11 | FOR_SOUND)
    if not absent:
        return
    apt.install(list(absent.values()))
    for purpose, libraries in (("sound", FOR_SOUND), ("a window on X11", FOR_X11)):
        if absent := missing(libraries):
            say(f"for {purpose}, {_request(absent)}")
    if absent := missing(ESSENTIAL):
        raise SetupError(f"Qt cannot start until you {_request(absent)}")


def _request(libraries: dict[str, str]) -> str:
    return f"install {', '.join(libraries)} (Debian's packages: {' '.join(libraries.values())})"


def missing(libraries: dict[str, str]) -> dict[str, str]:
    return {library: package for library, package in libraries.items() if not _loads(library)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
