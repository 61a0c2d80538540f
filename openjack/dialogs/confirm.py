"""A question before something that cannot be undone."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from openjack.dialogs.parts import Paragraph
from openjack.dialogs.rows import Row
from openjack.dialogs.screen import Screen
from openjack.scene import typeface
from openjack.text.catalogue import tr


class Confirm(Screen):
    """Accepted by its second row. The first, which is selected, goes back."""

    def __init__(self, stage: QWidget, heading: str, question: str, answer: str) -> None:
        super().__init__(stage, heading, back=False)
        self._question = Paragraph(self, question)
        self._question.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.describe(question)
        self.rows = [Row(self, tr("Back")), Row(self, answer)]
        self.rows[0].clicked.connect(self.reject)
        self.rows[1].clicked.connect(self.accept)

    def focus_first(self) -> None:
        self.rows[0].setFocus()

    def body_size(self, room: QSize) -> QSize:
        width = min(room.width(), self.scaled(420))
        self._question.setFont(typeface.font(17 * self.unit))
        return QSize(width, self._question.heightForWidth(width) + self.scaled(70))

    def fill_body(self, body: QRect) -> None:
        self._question.setGeometry(body.adjusted(0, 0, 0, -self.scaled(70)))
        self.share_row(self.rows, body.adjusted(0, body.height() - self.scaled(50), 0, 0))
