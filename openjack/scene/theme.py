"""Colours and type."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QColor, QFont, QFontDatabase

FAMILY = "Nunito"
FONTS = Path(__file__).parents[1] / "fonts"

GOLD = QColor("#ecc66b")
GOLD_LIGHT = QColor("#fbe7ad")
GOLD_DARK = QColor("#b98a2f")
IVORY = QColor("#fbf8ef")
MUTED = QColor("#b4c6bc")
INK = QColor("#1b1d24")
RED = QColor("#c4202f")
WINE = QColor("#8c1f2c")
WARNING = QColor("#ffb59e")
FELT = QColor("#13714a")
NIGHT = QColor("#0a1712")
PANEL = QColor("#11241d")
BUTTON = QColor("#274238")


def faded(colour: QColor, alpha: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * alpha))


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
