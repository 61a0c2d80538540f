"""The program under real locales, which Qt hands on to every C library in the process."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.support.program import launch, run
from tests.support.video import DecodedVideo

ROOT = Path(__file__).parents[2]
# A dotless i, a decimal comma, and writing from right to left with digits of its own.
LOCALES = ["tr_TR", "de_DE", "ar_EG"]


@pytest.fixture(scope="module", params=LOCALES)
def in_locale(request, tmp_path_factory):
    """An environment. On Linux the locale is compiled afresh, so the machine needs none."""
    if sys.platform == "win32":
        pytest.skip("Windows takes its locale from the user's settings, not the environment")
    name = f"{request.param}.UTF-8"
    environment = {"LC_ALL": name}
    if sys.platform == "linux":
        if not (Path("/usr/share/i18n/locales").exists() or os.environ.get("CI")):
            pytest.skip("the sources of the locales are not installed")
        folder = environment["LOCPATH"] = str(tmp_path_factory.mktemp("locales"))
        command = ["localedef", "-i", request.param, "-f", "UTF-8", f"{folder}/{name}"]
        subprocess.run(command, check=True)
    probe = [sys.executable, "-c", "import locale; locale.setlocale(locale.LC_ALL, '')"]
    if subprocess.run(probe, env=os.environ | environment).returncode:
        (pytest.fail if sys.platform == "linux" else pytest.skip)(f"there is no locale {name}")
    return environment


# The one in which PySide itself goes wrong. The next test records in all three.
@pytest.mark.parametrize("in_locale", ["tr_TR"], indirect=True)
def test_the_self_test_passes(in_locale):
    result = run("--self-test", env=os.environ | in_locale)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_game_starts_plays_and_records(in_locale, tmp_path):
    path = tmp_path / "a.mp4"
    keys = ["Return", "Return", *[None] * 10, "Close"]
    game = launch("--data-dir", tmp_path, "--record", path, keys=keys, env=os.environ | in_locale)
    said, errors = game.communicate(timeout=60)
    assert (game.returncode, said) == (0, f"The recording is saved as {path}\n"), errors
    assert DecodedVideo(path).frames


_C_LIBRARY = """
import errno, locale, os
from openjack.app.application import Application

qt = Application()
print(locale.localeconv()["decimal_point"], os.strerror(errno.EACCES))
"""


def test_c_libraries_keep_the_decimal_point_and_the_game_s_language(in_locale):
    command = [sys.executable, "-c", _C_LIBRARY]
    said = subprocess.check_output(command, env=os.environ | in_locale, text=True)
    assert said == ". Permission denied\n"


_PICTURES = """
import sys
from pathlib import Path
from openjack.app.application import Application
from tests.support.rig import Rig

qt, folder = Application(), Path(sys.argv[1])
rig = Rig(folder, "--seed", "1", "--cards", "TS 9D TH 8C", size=(640, 360))
rig.press("Return", "Return", "S")
rig.stage.grab().save(str(folder / "table.png"))
rig.press("Escape")
for row in ("Options", "Strategy", "How to play"):
    rig.click(row)
    rig.think()
    rig.stage.grab().save(str(folder / f"{row}.png"))
    rig.press("Escape")
rig.close()
"""


_LANGUAGE = """
from openjack.app.system_preferences import language_for

language = language_for("system")
print(language.code, language.formats.decimal)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="others take it from the user's settings")
@pytest.mark.parametrize("in_locale", ["de_DE"], indirect=True)
def test_the_system_s_language_is_read(in_locale):
    environment = os.environ | in_locale | {"LANGUAGE": ""}
    said = subprocess.check_output([sys.executable, "-c", _LANGUAGE], env=environment, text=True)
    assert said == "de ,\n"


@pytest.mark.parametrize("in_locale", ["ar_EG"], indirect=True)
def test_the_screens_look_the_same_from_right_to_left(in_locale, tmp_path):
    def pictures(name, environment):
        (folder := tmp_path / name).mkdir()
        command = [sys.executable, "-c", _PICTURES, folder]
        subprocess.run(command, env=os.environ | environment, cwd=ROOT, check=True, timeout=120)
        return {path.name: QImage(str(path)) for path in folder.glob("*.png")}

    usual = pictures("usual", {"LC_ALL": "C.UTF-8" if sys.platform == "linux" else "en_US.UTF-8"})
    assert len(usual) == 4 and pictures("local", in_locale) == usual


def test_no_property_of_qt_s_is_set_by_a_constructor_s_keyword():
    """PySide finds its setter with C's toupper, which in Turkish makes no I of an i."""
    found = [
        f"{path.relative_to(ROOT)}:{call.lineno}"
        for folder in ("openjack", "benchmarks")
        for path in (ROOT / folder).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and call.keywords and _is_qt_class(call.func)
    ]
    assert found == []


def _is_qt_class(callee):
    return isinstance(callee, ast.Name) and callee.id[0] == "Q" and callee.id[1:2].isupper()


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path):
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    flags = "--data-dir", tmp_path, "--record", tmp_path / "勝.mp4"
    game = launch(*flags, keys=[None, "Close"], env=narrow)
    said, errors = game.communicate(timeout=60)
    assert game.returncode == 0 and said.endswith("\\u52dd.mp4\n"), errors
