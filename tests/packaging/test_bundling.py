"""The parts of the build that need no PyInstaller. packaging/linux/prove.sh tries the rest."""

import gzip
import importlib
import re
import struct
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from xml.etree import ElementTree

import av
import pytest
from PySide6.QtGui import QImage

from openjack import __version__
from openjack.cli.flags import make_parser
from openjack.translations import LANGUAGES


@pytest.fixture
def bundling(qapp, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    return lambda module: importlib.import_module(f"bundling.{module}")


@pytest.mark.parametrize(
    ("platform", "name", "kept"),
    [
        ("linux", "PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("linux", "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so", False),
        ("linux", "PySide6/Qt/lib/libavcodec.so.61", False),
        ("linux", "av.libs/libavcodec-6f073685.so.62", True),
        ("linux", "libstdc++.so.6", False),
        ("linux", "libxcb-cursor.so.0", True),
        ("win32", "PySide6/plugins/platforms/qwindows.dll", True),
        ("win32", "PySide6/plugins/imageformats/qjpeg.dll", True),
        ("win32", "PySide6/plugins/platforms/qoffscreen.dll", True),
        ("win32", "PySide6/Qt6Quick.dll", False),
        ("win32", "VCRUNTIME140.dll", True),
        ("win32", "ucrtbase.dll", False),
        ("win32", "libssl-3-x64.dll", False),
        ("win32", "api-ms-win-crt-math-l1-1-0.dll", False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "PySide6/Qt/lib/QtMultimedia.framework/Versions/A/QtMultimedia", True),
        ("darwin", "PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
    ],
)
def test_what_is_trimmed(bundling, platform, name, kept):
    assert bundling("contents").is_used((name, "", "BINARY"), platform) is kept


def test_the_typeface_and_the_catalogues_are_brought(bundling):
    names = {Path(source).name for source, _ in bundling("contents").data_files()}
    catalogues = {f"{code}.mo" for code in LANGUAGES if code != "en"}
    assert names == {"Nunito-SemiBold.ttf", "Nunito-ExtraBold.ttf", "OFL.txt", *catalogues}
    qts = (f"PySide6/Qt/translations/{name}.qm" for name in ("qtbase_pt_BR", "qtbase_lg", "qt_de"))
    assert [bundling("contents").is_used((name, "", "DATA")) for name in qts] == [
        True,
        False,
        False,
    ]


def test_the_wheel_is_told_of_every_file_that_a_bundle_brings(bundling):
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    patterns = project["tool"]["setuptools"]["package-data"]["openjack"]
    in_wheel = {path.resolve() for each in patterns for path in Path("openjack").glob(each)}
    assert {Path(source).resolve() for source, _ in bundling("contents").data_files()} <= in_wheel


def test_each_picture_in_the_windows_icon_is_where_its_index_says(bundling):
    icons = bundling("icons")
    ico = icons.ico()
    for place, size in enumerate(icons.SIZES):
        length, offset = struct.unpack_from("<2I", ico, 6 + 16 * place + 8)
        assert QImage.fromData(ico[offset : offset + length]).size().toTuple() == (size, size)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux builds a .deb")
def test_the_package_has_the_one_version_and_a_manual_of_every_flag(bundling):
    files = bundling("debian").shared_files()
    (metadata,) = (text for name, text in files.items() if name.startswith("metainfo/"))
    release = ElementTree.fromstring(metadata).find("releases/release")
    assert release.get("version").startswith(__version__)
    manual = gzip.decompress(files["man/man6/openjack.6.gz"]).decode().replace("\\-", "-")
    flags = [word for word in make_parser().format_help().split() if word.startswith("--")]
    assert len(flags) > 10 and all(flag in manual for flag in flags)


def test_every_library_in_pyav_s_wheel_has_a_notice(bundling, monkeypatch):
    # The tests' environment has no PyInstaller to ask.
    monkeypatch.setattr(metadata, "version", lambda package: "1.0")
    notice, folder = bundling("licences").notice(), bundling("project").PACKAGING / "licences"
    noticed = {re.sub(r"^lib|\W", "", path.stem) for path in (folder / "libraries").iterdir()}
    # The parts of FFmpeg, and libraries under the GNU licences that the notice itself names.
    in_the_notice = {
        **dict.fromkeys(("av", "sw"), "FFmpeg"),
        **dict.fromkeys(("nettle", "hogweed"), "Nettle"),
        **dict.fromkeys(("gcc", "stdc"), "GCC's runtime"),
        **{"gnutls": "GnuTLS", "gmp": "GMP", "unistring": "libunistring", "asound": "ALSA"},
    }
    noticed |= {start for start, name in in_the_notice.items() if name in notice}
    files = [file.name.lower() for file in metadata.files("av") if "libs" in file.parent.name]
    names = {name.removeprefix("lib").replace("sharpyuv", "webp") for name in files}
    assert len(names) > 10
    assert [name for name in names if not name.startswith(tuple(noticed))] == []
    assert f"ffmpeg-{av.ffmpeg_version_info}.tar.xz" in notice
    assert f"pyav-ffmpeg/releases/tag/{av.ffmpeg_version_info}-" in notice


def test_a_pyav_whose_source_is_not_known_stops_the_build(bundling, monkeypatch):
    monkeypatch.setattr(av, "__version__", "99.0")
    with pytest.raises(bundling("project").BuildError, match=r"PyAV 99\.0"):
        bundling("licences").notice()
