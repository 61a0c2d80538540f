"""A row of dots that shows how far a drill or an exercise has got."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement
from openjack.scene.art.drawing import faded, fill, placed, stroke
from openjack.scene.pictures import qrect
from openjack.scene.theme import Palette
from openjack.session.view import Score
from openjack.text.table import score_sentence
from openjack.widgets.labels import Drawing


class AnswerDots(Drawing):
    """A dot for each right answer, a cross for each wrong one, and a ring for each to come."""

    least_width, drawn_height = 300, 18

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("", parent)
        self._score = Score((), 1)

    def show_score(self, score: Score) -> None:
        self._score = score
        self.setText(score_sentence(score))

    def take_circles_place(self, where: Arrangement) -> None:
        """Lies across a drill's felt, where a game has its betting circle."""
        width, height = where.felt.area.width, self.drawn_height * where.felt.unit
        height *= where.felt.frame.label_zoom
        top = where.spots[0].circle.centre.y - height / 2
        self.setGeometry(qrect(Rect(0.1 * width, top, 0.8 * width, height)))

    def draw(self, painter: QPainter, width: float, palette: Palette) -> None:
        answers, length = self._score
        step = min(22, width / length)
        for place in range(length):
            x = width / 2 + (place - (length - 1) / 2) * step
            with placed(painter, x, self.drawn_height / 2, step / 22):
                if place >= len(answers):
                    stroke(painter, "O0 0 6 6", faded(palette.ivory, 0.45), 1.6)
                elif answers[place]:
                    fill(painter, "O0 0 7 7", palette.good)
                else:
                    stroke(painter, "M-5 -5 L5 5 M5 -5 L-5 5", palette.warning, 3)
