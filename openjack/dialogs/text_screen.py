"""Screens that are read rather than operated, and which scroll."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QGridLayout, QLabel, QWidget

from openjack.dialogs.screen import Direction, Screen
from openjack.scene.typeface import LEFT
from openjack.text.catalogue import tr
from openjack.text.help import Section
from openjack.widgets.appearance import Appearance, appearance_of
from openjack.widgets.cards_picture import CardsPicture
from openjack.widgets.containers import Column, Scroll, fit_parts, scroll_by_dragging
from openjack.widgets.labels import Label
from openjack.widgets.stage import Stage

_TOP = Qt.AlignmentFlag.AlignTop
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
    """A screen with a `sheet` that the arrows, the paging keys, the wheel and dragging scroll.

    The same keys take a screen reader through its `passages`, while the focus stays on Back.
    A subclass fills the sheet, and adds `scroll_area` to the body.
    """

    body_width = 720

    def __init__(self, stage: Stage, heading: str, other_keys: str = "") -> None:
        super().__init__(stage, heading)
        keys = tr("Up and Down read by line, Page Up and Page Down by section.")
        self.describe(f"{keys} {other_keys}".strip())
        self.last_read = -1
        self.sheet = Column()
        self.scroll_area = Scroll(self.sheet)
        scroll_by_dragging(self.scroll_area)

    def passages(self) -> list[Passage]:
        raise NotImplementedError

    def lay_out(self) -> None:
        share = self.scroll_area.bar.value() / max(1, self.sheet.height())
        super().lay_out()
        self.scroll_area.bar.setValue(round(share * self.sheet.height()))

    def go(self, direction: Direction) -> None:
        bar = self.scroll_area.bar
        step = 1 if direction in (Direction.DOWN, Direction.RIGHT) else -1
        if direction in (Direction.UP, Direction.DOWN):
            bar.setValue(bar.value() + step * appearance_of(self).scaled(48))
            self.read_passage(self.last_read + step)
        else:
            self._read_section(step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _PAGING_KEYS:
            super().keyPressEvent(event)
            return
        step = _PAGING_KEYS[event.key()]
        self.scroll_area.bar.triggerAction(step)
        if step in (_Step.SliderPageStepAdd, _Step.SliderPageStepSub):
            self._read_section(1 if step is _Step.SliderPageStepAdd else -1)
        else:
            self.read_passage(0 if step is _Step.SliderToMinimum else len(self.passages()) - 1)

    def _read_section(self, step: int) -> None:
        """Reads the next heading, or with a `step` of -1 the one before."""
        passages, place = self.passages(), self.last_read + step
        while 0 < place < len(passages) and not passages[place].starts_section:
            place += step
        self.read_passage(place)

    def read_passage(self, place: int) -> None:
        passages = self.passages()
        self.last_read = min(max(place, 0), len(passages))
        if self.last_read == len(passages):
            self.say(tr("That is the end. Escape goes back."))
            return
        widget, text, _ = passages[self.last_read]
        # Without a reader nothing shows which passage this is, and the sheet would seem to jump.
        if QAccessible.isActive():
            self.scroll_area.ensureWidgetVisible(widget, 0, 0)
        self.say(text)


class _Sections(QWidget):
    """Headed paragraphs, with their terms in a column of their own."""

    def __init__(self, sections: Sequence[Section]) -> None:
        super().__init__()
        self.passages: list[Passage] = []
        self._terms: list[Label] = []
        self._meanings: list[Label] = []
        self._grid = grid = QGridLayout(self)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 4)
        for title, entries in sections:
            heading = Label(title, 20, "gold", bold=True, align=LEFT)
            heading.least_height = 38
            heading.setAlignment(Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(heading, grid.rowCount(), 0, 1, 2)
            self.passages.append(Passage(heading, title, starts_section=True))
            for entry in entries:
                if isinstance(entry, list):
                    grid.addWidget(picture := CardsPicture(entry, 124), grid.rowCount(), 0, 1, 2)
                    self.passages.append(Passage(picture, picture.text()))
                    continue
                term, text = entry
                row, body = grid.rowCount(), Label(text, 15, "muted", align=LEFT)
                if term:
                    self._terms.append(Label(term, 15, bold=True, align=LEFT))
                    self._meanings.append(body)
                    grid.addWidget(self._terms[-1], row, 0, _TOP)
                grid.addWidget(body, row, bool(term), 1, 2 - bool(term), _TOP)
                spoken = tr("{0}: {1}").format(term, text) if term else text
                self.passages.append(Passage(body, spoken))

    def fit(self, look: Appearance, width: int) -> None:
        self._grid.setContentsMargins(look.scaled(8), 0, look.scaled(8), look.scaled(8))
        self._grid.setHorizontalSpacing(look.scaled(16))
        self._grid.setVerticalSpacing(look.scaled(7))
        width -= look.scaled(16)
        fit_parts(self.findChildren(QLabel), look, width)
        fit_parts(self._terms, look, round(0.4 * width))
        fit_parts(self._meanings, look, round(0.6 * width) - look.scaled(16))


class TextScreen(ScrollingScreen):
    """A screen of headed text, such as How to play."""

    def __init__(self, stage: Stage, heading: str, sections: Sequence[Section]) -> None:
        super().__init__(stage, heading)
        self._sections = _Sections(sections)
        self.sheet.add(self._sections)
        self.body.add(self.scroll_area)

    def passages(self) -> list[Passage]:
        return self._sections.passages
