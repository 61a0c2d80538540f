"""What every test gets. It needs no Qt, so that the layers without Qt are tested without it."""

from importlib.util import find_spec

import pytest

from openjack.text import catalogue

pytest_plugins = ["tests.support.qt_fixtures"] if find_spec("PySide6") else []


@pytest.fixture(autouse=True)
def in_the_checkout(request, monkeypatch):
    """From the folder above it, `python -m openjack` would take the checkout for the package."""
    monkeypatch.chdir(request.config.rootpath)


@pytest.fixture(autouse=True)
def in_english():
    """Whatever language a test installs ends with it."""
    with catalogue.in_english():
        yield


@pytest.fixture
def spawned(monkeypatch):
    """The child processes that the simulator starts, on a machine taken to have two cores."""
    from openjack.coach.simulator import children, runs

    started, spawn = [], children._spawn
    monkeypatch.setattr(children, "_spawn", lambda: started.append(spawn()) or started[-1])
    monkeypatch.setattr(runs, "usable_cores", lambda: 2)
    return started
