"""The version, the credits and the licences."""

import sys
from importlib import metadata
from pathlib import Path

from openjack import __version__
from openjack.text.catalogue import tr
from openjack.text.help import Section
from openjack.text.phrases import breakable

_ROOT = Path(__file__).parents[2]


def about(*, kiosk: bool) -> list[Section]:
    """The About screen's text. It has no links, and a kiosk's names no folder."""
    bundled = getattr(sys, "frozen", False)
    licences = _ROOT / "licences" if bundled else _installed_licences()
    what = tr("Blackjack for play chips. There is nothing to buy and nothing to win.")
    credit = tr(
        "openjack follows two earlier games, and shares no code with either: Danny Heskett’s "
        "openjack, whose rules are the Standard table, and BrainJar’s blackjack, whose rules are "
        "the Classic table. Every picture is drawn, and every sound synthesized, by the code."
    )
    translations = tr(
        "The translations are machine-translated, and have not been reviewed by native speakers."
    )
    if bundled:
        terms = tr(
            "This build includes the x264 and x265 video encoders, so as a whole it is under the "
            "GNU General Public License, version 3. You may share and change it on those terms. "
            "It comes with no warranty."
        )
        place = tr("The full texts, and where to get the sources, are in {0}")
    else:
        terms = tr("You may share and change openjack. It comes with no warranty.")
        place = tr("The texts for openjack and Nunito are in {0}. Each library brings its own.")
    where = [] if kiosk else [("", place.format(breakable(str(licences))))]
    return [
        (tr("openjack {0}").format(__version__), [("", what)]),
        (tr("Credits"), [("", credit), ("", translations)]),
        (tr("Licences"), [("", terms), *_parts(), *where]),
    ]


def _parts() -> list[tuple[str, str]]:
    return [
        ("openjack", tr("MIT licence. © The openjack developers")),
        ("Nunito", tr("SIL Open Font License 1.1. © The Nunito Project Authors")),
        ("Qt, PySide", tr("GNU LGPL version 3. © The Qt Company and others")),
        ("FFmpeg", tr("GNU LGPL version 3, with x264 and x265 under the GNU GPL")),
        ("PyAV, NumPy, XlsxWriter", tr("BSD licences")),
        ("Python", tr("Python Software Foundation License")),
    ]


def _installed_licences() -> Path:
    """The folder of the licences: where pip put them, or else the checkout."""
    for package in metadata.distributions(name="openjack", path=[str(_ROOT)]):
        for file in package.files or ():
            if file.name == "LICENSE":
                return Path(file.locate()).parent
    return _ROOT
