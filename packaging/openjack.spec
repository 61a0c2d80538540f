"""One folder, for any of the three systems. scripts/build.py makes what this reads in build/."""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent / "scripts"))

from bundling import contents
from bundling.project import APP_ID, ICNS, ICO, LICENCES, PACKAGING, ROOT, VERSION

analysis = Analysis(
    [str(PACKAGING / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.modules(), *contents.HIDDEN_MODULES],
    excludes=contents.UNUSED_MODULES,
    datas=[*contents.data_files(), (str(LICENCES), "licences")],
)
binaries, datas = contents.trimmed(analysis.binaries, analysis.datas)
archive = PYZ(analysis.pure)


def program(name, *, console):
    return EXE(
        archive,
        analysis.scripts,
        # A bundle ignores PYTHONIOENCODING, and the export's pipes carry UTF-8.
        [("X utf8", None, "OPTION")],
        name=name,
        console=console,
        exclude_binaries=True,
        upx=False,
        icon=str(ICO) if sys.platform == "win32" else None,
        codesign_identity=os.environ.get("OPENJACK_SIGNING_IDENTITY") or None,
        entitlements_file=str(PACKAGING / "macos" / "entitlements.plist"),
    )


programs = [program("openjack", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("openjack-console", console=True))
folder = COLLECT(*programs, binaries, datas, name="openjack", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="openjack.app",
        icon=str(ICNS),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "14.4",
            "NSHighResolutionCapable": True,
        },
    )
