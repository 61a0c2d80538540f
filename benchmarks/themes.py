"""How long each theme's card back takes to draw. One may be drawn between two frames of a deal."""

import sys
from statistics import median
from time import perf_counter

from benchmarks.trials import verdict
from openjack.scene.pictures import card_picture
from openjack.scene.themes import theme_named
from openjack.session.tables import ThemeName
from tests.support.running import start_qt

_RUNS = 15
_BACK = card_picture(None, 350, tilt=1)  # As wide as at 3840x2160.


def _drawing_ms(name: ThemeName) -> float:
    theme, began = theme_named(name), perf_counter()
    _BACK.rendered(1, theme)
    return 1000 * (perf_counter() - began)


def main() -> bool:
    start_qt()
    turns = [{name: _drawing_ms(name) for name in ThemeName} for _ in range(_RUNS)]
    met = []
    for name in ThemeName:
        ms = median(turn[name] for turn in turns)
        ratio = median(turn[name] / turn[ThemeName.EMERALD] for turn in turns)
        met.append(verdict(f"{name}: {ratio:.2f}x ({ms:.1f} ms)", "at most 1.5x", ratio <= 1.5))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
