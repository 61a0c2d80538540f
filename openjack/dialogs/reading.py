"""A screen of headed text, which scrolls."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QGridLayout, QScroller, QWidget

from openjack import theme
from openjack.dialogs.parts import Paragraph, Scroll
from openjack.dialogs.screen import Direction, Screen
from openjack.words.help import Section

_Step = QAbstractSlider.SliderAction
_PAGING_KEYS = {
    Qt.Key.Key_PageUp.value: _Step.SliderPageStepSub,
    Qt.Key.Key_PageDown.value: _Step.SliderPageStepAdd,
    Qt.Key.Key_Home.value: _Step.SliderToMinimum,
    Qt.Key.Key_End.value: _Step.SliderToMaximum,
}


class ScrollingScreen(Screen):
    """A sheet that the arrows, the paging keys, the wheel and dragging all scroll."""

    def __init__(self, stage: QWidget, heading: str) -> None:
        super().__init__(stage, heading)
        self.scroll_area = Scroll(self)
        gesture = QScroller.ScrollerGestureType.LeftMouseButtonGesture
        QScroller.grabGesture(self.scroll_area.viewport(), gesture)

    def go(self, direction: Direction) -> None:
        bar = self.scroll_area.verticalScrollBar()
        if direction in (Direction.UP, Direction.DOWN):
            bar.setValue(bar.value() + self.scaled(48 if direction is Direction.DOWN else -48))
        else:
            super().go(direction)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PAGING_KEYS:
            self.scroll_area.verticalScrollBar().triggerAction(_PAGING_KEYS[event.key()])
        else:
            super().keyPressEvent(event)


class Reading(ScrollingScreen):
    def __init__(self, stage: QWidget, heading: str, sections: Sequence[Section]) -> None:
        super().__init__(stage, heading)
        sheet = self.scroll_area.sheet
        self._grid = QGridLayout(sheet)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 4)
        # Each with the size of its type, and whether that is bold.
        self._texts: list[tuple[Paragraph, int, bool]] = []
        for title, entries in sections:
            self._add(Paragraph(sheet, title, theme.GOLD), 20, True, self._grid.rowCount(), 0, 2)
            for term, text in entries:
                row = self._grid.rowCount()
                if term:
                    self._add(Paragraph(sheet, term), 15, True, row, 0, 1)
                self._add(
                    Paragraph(sheet, text, theme.MUTED), 15, False, row, bool(term), 2 - bool(term)
                )

    def body_size(self, room: QSize) -> QSize:
        return QSize(self.scaled(720), self.scaled(900))

    def fill_body(self, body: QRect) -> None:
        for text, pixels, bold in self._texts:
            text.setFont(theme.font(pixels * self.unit, bold=bold))
            text.setContentsMargins(0, self.scaled(10) if pixels > 15 else 0, 0, 0)
        self._grid.setContentsMargins(self.scaled(8), 0, self.scaled(8), self.scaled(8))
        self._grid.setHorizontalSpacing(self.scaled(16))
        self._grid.setVerticalSpacing(self.scaled(7))
        self.scroll_area.setGeometry(body)
        width = self.scroll_area.width_for(self._grid.heightForWidth(body.width()), self.unit)
        self.scroll_area.sheet.setFixedSize(width, self._grid.heightForWidth(width))

    def _add(
        self, text: Paragraph, pixels: int, bold: bool, row: int, column: int, span: int
    ) -> None:
        text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._texts.append((text, pixels, bold))
        self._grid.addWidget(text, row, column, 1, span)
