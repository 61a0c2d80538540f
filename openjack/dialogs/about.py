"""The About screen. It has no links, since a kiosk shows it."""

import sys
from importlib import metadata
from pathlib import Path

from openjack.dialogs.text_screen import TextScreen
from openjack.text.about import about
from openjack.text.catalogue import tr
from openjack.widgets.stage import Stage

_ROOT = Path(__file__).parents[2]


def about_screen(stage: Stage, *, kiosk: bool) -> TextScreen:
    bundled = getattr(sys, "frozen", False)
    folder = _ROOT / "licences" if bundled else _installed_licences()
    return TextScreen(stage, tr("About"), about(None if kiosk else folder, bundled=bundled))


def _installed_licences() -> Path:
    """The folder of the licences: where pip put them, or else the checkout."""
    for package in metadata.distributions(name="openjack", path=[str(_ROOT)]):
        for file in package.files or ():
            if file.name == "LICENSE":
                return Path(file.locate()).parent
    return _ROOT
