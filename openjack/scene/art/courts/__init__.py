"""The double-ended Jack, Queen and King."""

from PySide6.QtGui import QPainter

from openjack.model.cards import Card
from openjack.scene.art.suits import paint_pip


def paint_court(painter: QPainter, card: Card) -> None:
    paint_pip(painter, card.suit, 0, 0, 40)
