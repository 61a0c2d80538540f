"""A screen of headed text, which scrolls."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QGridLayout, QScroller, QWidget

from openjack.dialogs.parts import Paragraph, Scroll
from openjack.dialogs.screen import Direction, Screen
from openjack.scene import theme, typeface
from openjack.text.catalogue import tr
from openjack.text.help import Section

_Step = QAbstractSlider.SliderAction
_PAGING_KEYS = {
    Qt.Key.Key_PageUp.value: _Step.SliderPageStepSub,
    Qt.Key.Key_PageDown.value: _Step.SliderPageStepAdd,
    Qt.Key.Key_Home.value: _Step.SliderToMinimum,
    Qt.Key.Key_End.value: _Step.SliderToMaximum,
}


class Passage(NamedTuple):
    """What a screen reader says for one press of an arrow, and where that is on the sheet."""

    widget: QWidget
    text: str
    starts_section: bool = False


class ScrollingScreen(Screen):
    """A sheet that the arrows, the paging keys, the wheel and dragging all scroll.

    The same keys take a screen reader through its `passages`, while the focus stays on Back.
    """

    def __init__(self, stage: QWidget, heading: str, other_keys: str = "") -> None:
        super().__init__(stage, heading)
        keys = tr("Up and Down read by line, Page Up and Page Down by section.")
        self.describe(f"{keys} {other_keys}".strip())
        self.last_read = -1
        self.scroll_area = Scroll(self)
        gesture = QScroller.ScrollerGestureType.LeftMouseButtonGesture
        QScroller.grabGesture(self.scroll_area.viewport(), gesture)

    def passages(self) -> list[Passage]:
        raise NotImplementedError

    def go(self, direction: Direction) -> None:
        bar = self.scroll_area.verticalScrollBar()
        step = 1 if direction in (Direction.DOWN, Direction.RIGHT) else -1
        if direction in (Direction.UP, Direction.DOWN):
            bar.setValue(bar.value() + step * self.scaled(48))
            self._read_passage(self.last_read + step)
        else:
            self._read_section(step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _PAGING_KEYS:
            super().keyPressEvent(event)
            return
        step = _PAGING_KEYS[event.key()]
        self.scroll_area.verticalScrollBar().triggerAction(step)
        if step in (_Step.SliderPageStepAdd, _Step.SliderPageStepSub):
            self._read_section(1 if step is _Step.SliderPageStepAdd else -1)
        else:
            self._read_passage(0 if step is _Step.SliderToMinimum else len(self.passages()) - 1)

    def _read_section(self, step: int) -> None:
        """Reads the next heading, or with a `step` of -1 the one before."""
        passages, place = self.passages(), self.last_read + step
        while 0 < place < len(passages) and not passages[place].starts_section:
            place += step
        self._read_passage(place)

    def _read_passage(self, place: int) -> None:
        passages = self.passages()
        self.last_read = min(max(place, 0), len(passages))
        if self.last_read == len(passages):
            self.said.emit(tr("That is the end. Escape goes back."))
            return
        widget, text, _ = passages[self.last_read]
        # Without a reader nothing shows which passage this is, and the sheet would seem to jump.
        if QAccessible.isActive():
            self.scroll_area.ensureWidgetVisible(widget, 0, 0)
        self.said.emit(text)


class TextScreen(ScrollingScreen):
    def __init__(self, stage: QWidget, heading: str, sections: Sequence[Section]) -> None:
        super().__init__(stage, heading)
        sheet = self.scroll_area.sheet
        self._grid = QGridLayout(sheet)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 4)
        # Each with the size of its type, and whether that is bold.
        self._texts: list[tuple[Paragraph, int, bool]] = []
        self._passages: list[Passage] = []
        for title, entries in sections:
            gold = Paragraph(sheet, title, theme.GOLD)
            self._add(gold, 20, True, self._grid.rowCount(), 0, 2)
            self._passages.append(Passage(gold, title, starts_section=True))
            for term, text in entries:
                row = self._grid.rowCount()
                if term:
                    self._add(Paragraph(sheet, term), 15, True, row, 0, 1)
                body = Paragraph(sheet, text, theme.MUTED)
                self._add(body, 15, False, row, bool(term), 2 - bool(term))
                spoken = tr("{0}: {1}").format(term, text) if term else text
                self._passages.append(Passage(body, spoken))

    def passages(self) -> list[Passage]:
        return self._passages

    def body_size(self, room: QSize) -> QSize:
        return QSize(self.scaled(720), self.scaled(900))

    def fill_body(self, body: QRect) -> None:
        for text, pixels, bold in self._texts:
            text.setFont(typeface.font(pixels * self.unit, bold=bold))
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
