"""The real scripts, venv and pip, in a checkout whose project is a stand-in."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.bootstrap.environment import ROOT

PYPROJECT = """
[build-system]
requires = []
build-backend = "stand_in_backend"
backend-path = ["."]
"""


@pytest.fixture
def checkout(tmp_path):
    checkout = tmp_path / "my gämes" / "openjack"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    shutil.copy(Path(__file__).with_name("stand_in_backend.py"), checkout)
    (checkout / "pyproject.toml").write_text(PYPROJECT)
    (checkout / "constraints.txt").touch()
    return checkout


def run(checkout, script, *arguments, prelude=None):
    """Run a script from the checkout's parent, out of reach of apt and of any package index."""
    path = checkout / "scripts" / script
    start = [path]
    if prelude:
        launch = "sys.path.insert(0, sys.argv.pop()); runpy.run_path(sys.argv[1], None, '__main__')"
        start = ["-c", f"import runpy, sys; {prelude}; {launch}", path, path.parent]
    with subprocess.Popen(
        [sys.executable, *start, *arguments],
        cwd=checkout.parent,
        env=os.environ | {"PATH": "", "PIP_NO_INDEX": "1", "PYTHONIOENCODING": "utf-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        process.out, process.err = process.communicate()
    assert "Traceback" not in process.err
    return process


def installs(checkout, script):
    result = run(checkout, script)
    assert result.returncode == 7, result.err
    return "installing Python packages" in result.err


def test_set_up_installs_only_what_is_new_and_recovers_from_mishaps(checkout):
    """One long story, since making an environment takes seconds."""
    (checkout / ".venv" / "bin").mkdir(parents=True)
    (checkout / "constraints.txt").write_text("not a requirement\n")
    failed = run(checkout, "play.py")
    assert failed.returncode == 1
    assert "pip failed" in failed.err.splitlines()[-1]

    (checkout / "constraints.txt").write_text("")
    first = run(checkout, "play.py", "--cards", "8S TD")
    assert first.returncode == 7, first.err
    game = json.loads(first.out)
    assert game["arguments"] == ["--cards", "8S TD"]
    assert checkout.parent.samefile(game["folder"])
    assert sys.platform == "win32" or game["process"] == first.pid

    assert not installs(checkout, "play.py")
    assert installs(checkout, "test.py")
    assert not installs(checkout, "test.py")
    assert not installs(checkout, "play.py")
    (checkout / "constraints.txt").write_text("numpy==2.0\n")
    assert installs(checkout, "play.py")

    # What an interrupted pip leaves behind.
    (checkout / ".venv" / "openjack-installing").touch()
    next(checkout.glob(".venv/**/site-packages/openjack.py")).write_text("")
    assert installs(checkout, "play.py")
    assert not installs(checkout, "play.py")


@pytest.mark.parametrize("script", ["play.py", "test.py", "check.py"])
def test_an_old_python_is_told_so(checkout, script):
    result = run(checkout, script, prelude="sys.version_info = (3, 10, 0)")
    assert result.returncode == 1
    assert "needs Python 3.11 or later" in result.err


def test_a_python_without_ensurepip_is_told_which_package_has_it(checkout):
    result = run(checkout, "play.py", prelude="sys.modules['ensurepip'] = None")
    assert result.returncode == 1
    assert f"python3.{sys.version_info.minor}-venv" in result.err
