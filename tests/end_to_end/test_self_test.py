import os
import shutil
from pathlib import Path

import pytest

import openjack
from tests.support.program import assert_refused, run


def verdicts(result):
    lines = (line.split(":")[0].split() for line in result.stdout.splitlines())
    return {name: verdict for verdict, name in lines}


def test_it_passes_and_leaves_nothing_behind(tmp_path, videos):
    user = videos.parent
    before = set(user.rglob("*openjack*"))
    result = run("--self-test", env=os.environ | {"TMPDIR": str(tmp_path)})
    assert result.returncode == 0, result.stdout + result.stderr
    names = [
        "window",
        "typeface",
        "languages",
        "sounds",
        "round",
        "coach",
        "plan",
        "logo",
        "resume",
        "recording",
        "export",
    ]
    assert verdicts(result) == dict.fromkeys([*names, "clip", "workbook", "modules"], "ok")
    assert set(user.rglob("*openjack*")) == before
    assert not videos.exists()
    # PulseAudio keeps a folder of its own there.
    assert [path for path in tmp_path.iterdir() if not path.name.startswith("pulse-")] == []


def test_it_fails_just_the_checks_whose_parts_are_missing(tmp_path):
    copy = tmp_path / "openjack"
    shutil.copytree(Path(openjack.__file__).parent, copy)
    (copy / "fonts" / "Nunito-ExtraBold.ttf").unlink()
    (copy / "translations" / "fr.mo").unlink()
    (tmp_path / "av.py").write_text("raise ImportError('libx264.so: no such file')")
    hide_sound = "import sys; sys.modules['PySide6.QtMultimedia'] = None"
    (tmp_path / "sitecustomize.py").write_text(hide_sound)
    result = run("--self-test", cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert result.returncode == 1
    passed = {name for name, verdict in verdicts(result).items() if verdict == "ok"}
    whole = {"window", "round", "coach", "plan", "logo", "resume", "workbook"}
    assert passed == whole, result.stdout
    assert "FAILED languages: the catalogue for fr is missing" in result.stdout
    assert "FAILED recording: the encoder failed: libx264.so" in result.stdout
    assert "typeface, languages, sounds, recording, export" in result.stderr.splitlines()[-1]


@pytest.mark.parametrize("other", [["--data-dir", "here"], ["--seed", "0"]])
def test_it_takes_no_other_flag(other):
    assert_refused(run("--self-test", *other), other[0], "--self-test")
