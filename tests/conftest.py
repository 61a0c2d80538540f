"""What every test gets. It needs no Qt, so that the layers without Qt are tested without it."""

from importlib.util import find_spec

import pytest

pytest_plugins = ["tests.support.qt_fixtures"] if find_spec("PySide6") else []


@pytest.fixture(autouse=True)
def in_the_checkout(request, monkeypatch):
    """From the folder above it, `python -m openjack` would take the checkout for the package."""
    monkeypatch.chdir(request.config.rootpath)
