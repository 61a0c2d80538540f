"""Everything below the Qt line, run where PySide6 cannot be imported."""

import subprocess
import sys

import pytest

WITHOUT_QT = """
import sys, pytest
sys.modules["PySide6"] = sys.modules["shiboken6"] = None
unknown_options = "ignore::pytest.PytestConfigWarning"
sys.exit(pytest.main(["-q", "-p", "no:pytest-qt", "-W", unknown_options, *sys.argv[1:]]))
"""


def pytest_without_qt(*arguments):
    command = [sys.executable, "-c", WITHOUT_QT, "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=300)


def test_sessions_play_drill_replay_and_run_a_kiosk():
    names = "play", "drill", "lesson", "replay", "kiosk"
    result = pytest_without_qt(*(f"tests/session/test_{name}.py" for name in names))
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_tests_of_every_layer_below_the_line_load():
    layers = "model", "coach", "training", "storage", "session", "text", "layout"
    result = pytest_without_qt("--collect-only", *(f"tests/{layer}" for layer in layers))
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("layer", ["widgets", "scene"])
def test_qt_really_is_out_of_reach(layer):
    result = pytest_without_qt("--collect-only", f"tests/{layer}")
    assert result.returncode and "No module named 'PySide6." in result.stdout
