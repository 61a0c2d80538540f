"""The back of the cards and the Ace of spades, in hundredths of a card's width from its centre."""

from PySide6.QtGui import QPainter

from openjack import theme
from openjack.scene.art.drawing import fill, rounded
from openjack.scene.art.suits import paint_pip


def paint_back_design(painter: QPainter) -> None:
    fill(painter, rounded(-44.5, -64.5, 89, 129, 3.5), theme.WINE)


def paint_spade_emblem(painter: QPainter) -> None:
    paint_pip(painter, "S", 0, 0, 66)
