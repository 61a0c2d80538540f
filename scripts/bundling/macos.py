"""The macOS application's disk image. PyInstaller has signed the application already."""

import os
import platform
from collections.abc import Iterator
from pathlib import Path

from .project import DIST, WORK, download_path, kilobytes, run

_APP = DIST / "openjack.app"


def finish_folder() -> Path:
    run("codesign", "--verify", "--deep", "--strict", _APP)
    return _APP


def make_downloads() -> Iterator[Path]:
    image, shown = download_path(f"macos-{platform.machine()}.dmg"), WORK / "image"
    shown.mkdir()
    # A plain copy could lose the attributes that hold signatures.
    run("ditto", _APP, shown / _APP.name)
    (shown / "Applications").symlink_to("/Applications")
    # hdiutil's own estimate can be too small. The spare room compresses to nothing.
    form = ("-volname", "openjack", "-fs", "HFS+", "-size", f"{2 * kilobytes(_APP)}k")
    run("hdiutil", "create", *form, "-format", "ULMO", "-srcfolder", shown, image)
    if identity := os.environ.get("OPENJACK_SIGNING_IDENTITY"):
        run("codesign", "--timestamp", "--sign", identity, image)
        if profile := os.environ.get("OPENJACK_NOTARY_PROFILE"):
            login = ["--keychain-profile", profile]
            if keychain := os.environ.get("OPENJACK_NOTARY_KEYCHAIN"):
                login += ["--keychain", keychain]
            run("xcrun", "notarytool", "submit", image, *login, "--wait")
            # This fails unless Apple accepted it.
            run("xcrun", "stapler", "staple", image)
    yield image
