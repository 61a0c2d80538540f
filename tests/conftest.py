import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture
def start(qtbot, tmp_path):
    """Starts the program, on its menu: `start("--cards", "8S TD", size=(640, 360), decks=1)`."""
    from tests.rig import Rig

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
