"""Clear buttons over the betting circles and side bets, which the scene draws."""

import math

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from openjack.layout.circles import targets
from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement
from openjack.model.table_state import TableState
from openjack.scene.art.drawing import fill, rounded
from openjack.scene.pictures import qrect
from openjack.session.betting import meaning_of
from openjack.session.commands import Betting, OpenSideBets, PressSpot
from openjack.text import betting as words
from openjack.text.catalogue import tr
from openjack.widgets.button import Button
from openjack.widgets.button_bar import ButtonBar


class CircleButton(Button):
    """A part of the felt that can be pressed. It shows only under the pointer or the focus."""

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "")
        self.takes_a_chip = False
        self.boxes: dict[str, Rect] = {}  # Of the side bets under it.
        self.pressed_box = ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A double-click that chooses a spot must not go on to take a chip from it.
        self.repeats, point = self.takes_a_chip, self.mapToParent(event.position())
        away = {
            name: math.dist(box.centre, (point.x(), point.y())) for name, box in self.boxes.items()
        }
        self.pressed_box = min(away, key=away.__getitem__, default="")
        super().mousePressEvent(event)

    def paint_body(self, painter: QPainter, face: QRectF) -> None:
        if self.underMouse():
            fill(painter, rounded(0, 0, face.width(), face.height(), 10 * self.unit), "#14ffffff")

    def paint_label(self, painter: QPainter, face: QRectF) -> None:
        """Paints nothing, since the felt shows what it is."""


class CircleButtons(QObject):
    """Keeps a button over each circle and each spot's side bets, while bets can be placed."""

    commanded = Signal(object)  # Command

    def __init__(self, stage: QWidget, bar: ButtonBar) -> None:
        super().__init__(stage)
        self.buttons: dict[PressSpot | OpenSideBets, CircleButton] = {}
        self._stage, self._bar, self._is_enabled = stage, bar, True

    def offer(self, state: TableState, where: Arrangement) -> None:
        """Shows them for a table at rest. Tab reaches them in order, after the bar's buttons."""
        shown = []
        for spot, places in sorted(where.spots.items()):
            circle, *side_bets = targets(places, where.felt.unit)
            shown.append(
                button := self._placed(PressSpot(spot), circle, *words.circle_words(spot, state))
            )
            button.takes_a_chip = meaning_of(PressSpot(spot), state) is Betting.TAKE_CHIP
            if side_bets and spot < len(state.stakes.bets):
                name, does = words.side_bets_words(spot, state), tr("Shows what they pay. Key: B.")
                shown.append(button := self._placed(OpenSideBets(spot), side_bets[0], name, does))
                button.boxes = dict(zip(state.rules.side_bets, places.side_bets, strict=True))
        self._show_only(shown)
        for before, button in zip([self._bar.shown[-1], *shown], shown, strict=False):
            QWidget.setTabOrder(before, button)

    def withdraw(self) -> None:
        self._show_only([])

    def setEnabled(self, enabled: bool) -> None:
        self._is_enabled = enabled
        for button in self.buttons.values():
            button.setEnabled(enabled)

    def _show_only(self, shown: list[CircleButton]) -> None:
        for button in self.buttons.values():
            if button.selected and button not in shown:
                # Or Qt would pass the focus on, and Enter would press some other button.
                self._stage.setFocus()
            button.setVisible(button in shown)

    def _placed(
        self, command: PressSpot | OpenSideBets, place: Rect, name: str, does: str
    ) -> CircleButton:
        if command not in self.buttons:
            button = self.buttons[command] = CircleButton(self._stage)
            button.setEnabled(self._is_enabled)
            button.stackUnder(self._bar)
            button.clicked.connect(lambda: self._press(command))
        button = self.buttons[command]
        button.setText(name)
        button.describe(does)
        button.setGeometry(qrect(place))
        return button

    def _press(self, command: PressSpot | OpenSideBets) -> None:
        button = self.buttons[command]
        name, button.pressed_box = button.pressed_box, ""
        self.commanded.emit(OpenSideBets(command.spot, name) if name else command)
