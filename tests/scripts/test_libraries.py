import subprocess
import sys
from types import SimpleNamespace

import pytest

from scripts.bootstrap import libraries
from scripts.bootstrap.messages import SetupError

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no user ids")


@pytest.fixture
def machine(monkeypatch):
    """A pretend Debian, on which apt-get brings every absent library."""
    machine = SimpleNamespace(absent=set(), programs={"apt-get", "sudo"}, user=0, commands=[])

    def load(library):
        if library in machine.absent:
            raise OSError(library)

    def run(command, **_):
        machine.commands.append(command)
        if "install" in command:
            machine.absent.clear()
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr("ctypes.CDLL", load)
    monkeypatch.setattr("subprocess.run", run)
    monkeypatch.setattr("shutil.which", lambda program: program in machine.programs)
    monkeypatch.setattr("os.geteuid", lambda: machine.user)
    return machine


def test_a_complete_machine_is_left_alone(machine, capsys):
    libraries.ensure()
    assert machine.commands == []
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(("user", "program"), [(0, "apt-get"), (1000, "sudo")])
def test_only_what_is_missing_is_installed(machine, capsys, user, program):
    machine.user = user
    machine.absent = {"libEGL.so.1", "libpulse.so.0"}
    libraries.ensure()
    assert machine.commands[-1][0] == program
    assert [word for word in machine.commands[-1] if "lib" in word] == ["libegl1", "libpulse0"]
    assert "libegl1 libpulse0" in capsys.readouterr().err


@pytest.mark.parametrize("programs", [{"sudo"}, {"apt-get"}])
def test_an_essential_library_that_cannot_be_installed_is_named(machine, programs):
    machine.user, machine.programs, machine.absent = 1000, programs, {"libEGL.so.1"}
    with pytest.raises(SetupError, match=r"libEGL\.so\.1"):
        libraries.ensure()
    assert machine.commands == []


def test_a_missing_sound_library_is_named_but_does_not_stop_the_game(machine, capsys):
    machine.programs, machine.absent = set(), {"libpulse.so.0"}
    libraries.ensure()
    assert "for sound, install libpulse.so.0" in capsys.readouterr().err
