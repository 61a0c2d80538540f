"""Colours and type."""

from dataclasses import dataclass, field

from PySide6.QtGui import QColor

from openjack.scene.palette import Palette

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


@dataclass(frozen=True)
class Theme:
    """Every colour that can differ from one table to another."""

    palette: Palette = field(default_factory=Palette)
