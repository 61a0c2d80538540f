"""The fixtures for tests that use Qt."""

import os
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale

from openjack.app.application import Application
from openjack.scene import typeface
from openjack.session.sight import Sight

# Not by use_no_display, since one test runs others at a scale factor.
os.environ.update(QT_QPA_PLATFORM="offscreen", QT_QPA_FONTDIR=str(typeface.FONTS))


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


class _OtherSystem:
    """Stands in for `sys` in our own modules alone: the libraries must know where they are."""

    def __init__(self, platform):
        self.platform = platform

    def __getattr__(self, name):
        return getattr(sys, name)


@pytest.fixture(autouse=True)
def keys_of(monkeypatch):
    """`keys_of("darwin")` gives the game that system's keys, their names and its menus.

    Tests are written with those of Linux and Windows, so macOS has its own only if a test asks.
    """

    def keys_of(platform):
        for module in ("app.app", "app.lockdown", "text.keys", "widgets.keyboard"):
            monkeypatch.setattr(f"openjack.{module}.sys", _OtherSystem(platform))

    if sys.platform == "darwin":
        keys_of("linux")
    return keys_of


@pytest.fixture(autouse=True)
def videos(tmp_path_factory, monkeypatch):
    """The Videos folder, not yet made: in this process, and on Linux in those that it starts."""
    config = tmp_path_factory.mktemp("user")
    folder = config / "Videos"
    (config / "user-dirs.dirs").write_text(f'XDG_VIDEOS_DIR="{folder}"\n', encoding="utf-8")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(config))
    monkeypatch.setenv("XDG_DATA_HOME", str(config / "data"))
    monkeypatch.setattr("openjack.app.app.videos_folder", lambda: folder)
    return folder


@pytest.fixture(autouse=True)
def documents(videos, monkeypatch):
    """The Documents folder, not yet made."""
    folder = videos.with_name("Documents")
    monkeypatch.setattr("openjack.app.app.documents_folder", lambda: folder)
    return folder


@pytest.fixture(autouse=True)
def system(monkeypatch):
    """What the system asks for, which a test may change: its `locale`, and its `sight`."""
    system = SimpleNamespace(locale=QLocale.c(), sight=Sight())
    monkeypatch.setattr("openjack.app.system_preferences.system_locale", lambda: system.locale)
    monkeypatch.setattr("openjack.app.system_preferences.system_sight", lambda: system.sight)
    return system


@pytest.fixture(autouse=True)
def no_stray_presses(monkeypatch):
    """Tests press a betting button sooner after a round than a person could mean to."""
    monkeypatch.setattr("openjack.widgets.stray_presses.GUARD_SECONDS", 0)


@pytest.fixture(autouse=True)
def short_simulations(monkeypatch):
    monkeypatch.setattr("openjack.session.planner.ROUNDS", 60_000)


@pytest.fixture
def start(qtbot, tmp_path):
    """Starts the program, on its menu: `start("--cards", "8S TD", size=(640, 360), decks=1)`."""
    from tests.support.rig import Rig

    rigs = []

    def start(*arguments, folder=tmp_path, **options):
        rigs.append(Rig(folder, *arguments, **options))
        return rigs[-1]

    yield start
    for rig in rigs:
        rig.close()


@pytest.fixture
def table(start):
    """Starts the program and a new game, with these cards on top of the shoe."""

    def table(cards="", **options):
        rig = start("--seed", "1", "--cards", cards, **options)
        rig.press("Return")
        return rig

    return table
