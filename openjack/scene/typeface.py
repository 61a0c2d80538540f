"""The game's one typeface, Nunito."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

FAMILY = "Nunito"
FONTS = Path(__file__).parents[1] / "fonts"


@cache
def _load_typeface() -> None:
    for file in sorted(FONTS.glob("*.ttf")):
        # By content: Qt cannot open every path that Python can.
        QFontDatabase.addApplicationFontFromData(file.read_bytes())


def font(pixels: float, *, bold: bool = False) -> QFont:
    """Nunito at a size in logical pixels. It has no suits, arrows or ticks: draw those."""
    _load_typeface()
    face = QFont(FAMILY)
    face.setPixelSize(max(1, round(pixels)))
    face.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.DemiBold)
    # Unhinted text keeps its proportions at every size and scale factor.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Coloured subpixel fringes would show in pictures that move, fade or are recorded.
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face
