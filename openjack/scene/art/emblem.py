"""The game's emblem, a blackjack of two cards, and the icon that bears it."""

from PySide6 import QtGui  # QIcon is slow to build, so it is looked up at its first use.
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from openjack.scene.art.drawing import blend, fill, lettering, placed, rounded, stroke
from openjack.scene.art.suits import paint_pip, suit_colour
from openjack.scene.theme import DEFAULT_THEME, Theme

_WINDOW_SIZES = (32, 128)


def paint_emblem(painter: QPainter, size: float, theme: Theme = DEFAULT_THEME) -> None:
    """The two cards, filling (0, 0, size, size), and bold enough to read in an icon."""
    sheet = rounded(-29, -41, 58, 82, 7)
    for rank, suit, x, angle in (("J", "H", 39, -13), ("A", "S", 61, 10)):
        ink = suit_colour(suit, theme)
        with placed(painter, x * size / 100, size / 2, size / 100, angle):
            stroke(painter, sheet, "#50000000", 3.5)
            fill(painter, sheet, blend(-20, -40, 20, 40, "#ffffff", "#eee7d4"))
            with placed(painter, -17, -27, 17):
                fill(painter, lettering(rank), ink)
            left, top, height = (2, 10, 40) if rank == "A" else (-17, -6, 15)
            paint_pip(painter, suit, left, top, height, ink)


def icon_image(size: int, margin: float = 0.02) -> QImage:
    """The icon as a square image, with `margin` of its side left clear at each edge."""
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(size * margin, size * margin)
        painter.scale(*[size * (1 - 2 * margin) / 100] * 2)
        fill(painter, rounded(0, 0, 100, 100, 22), blend(0, 0, 0, 100, "#1a8a5b", "#0b4a31"))
        rim = blend(0, 0, 0, 100, "#fbe7ad", "#b98a2f")
        stroke(painter, rounded(1.5, 1.5, 97, 97, 20.5), rim, 3)
        painter.translate(11, 11)
        paint_emblem(painter, 78)
    return image


def window_icon() -> "QtGui.QIcon":
    icon = QtGui.QIcon()
    for size in _WINDOW_SIZES:
        icon.addPixmap(QPixmap.fromImage(icon_image(size)))
    return icon
