"""Widgets that hold others in Qt's layouts: a grid, a column and a scroll area.

Qt's layouts know nothing of the stage's scale. So before they run, each container calls
`fit(look, width)` on those of its parts that have it, to set their fonts, gaps and columns.
"""

import math
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QGridLayout,
    QScrollArea,
    QScrollBar,
    QScroller,
    QWidget,
)

from openjack.widgets.appearance import Appearance

SCROLL_BAR = 12  # Its width.


def fit_parts(parts: Iterable[QWidget], look: Appearance, width: int) -> None:
    for part in parts:
        if fit := getattr(part, "fit", None):
            fit(look, width)
        # Qt would not see a container's new size until the event loop next ran.
        part.updateGeometry()


def height_at(widget: QWidget, width: int) -> int:
    """The height that the widget needs at this width."""
    wraps = widget.hasHeightForWidth()
    return widget.heightForWidth(width) if wraps else widget.sizeHint().height()


class Grid(QWidget):
    """Parts in equal columns, as many as leave each `narrowest` wide. Hidden parts take no cell.

    `columns` are the numbers to try, most first. By default it tries a single row first, which
    makes it a row of buttons. With `downwards` it fills one column before the next.
    """

    def __init__(
        self,
        *parts: QWidget,
        narrowest: int = 110,
        columns: Sequence[int] = (),
        gap: int = 6,
        downwards: bool = False,
    ) -> None:
        super().__init__()
        self.parts: list[QWidget] = []
        self.narrowest, self.columns, self.gap, self.column_gap = narrowest, columns, gap, gap
        self.downwards = downwards
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.add(*parts)

    def add(self, *parts: QWidget) -> None:
        self.parts += parts
        for part in parts:
            part.setMinimumWidth(1)  # In place of its longest word, which would widen a column.
            part.setParent(self)
            part.show()

    def clear(self) -> None:
        for part in self.parts:
            self._grid.removeWidget(part)
            part.hide()
            part.deleteLater()
        self.parts = []

    def fit(self, look: Appearance, width: int) -> None:
        grid, shown = self._grid, [part for part in self.parts if not part.isHidden()]
        most = width / look.text_pixels(self.narrowest)
        across = next((n for n in self.columns or range(len(shown), 1, -1) if n <= most), 1)
        down = math.ceil(len(shown) / across)
        grid.setVerticalSpacing(look.scaled(self.gap))
        grid.setHorizontalSpacing(gap := look.scaled(self.column_gap))
        for place, part in enumerate(shown):
            row, column = divmod(place, down)[::-1] if self.downwards else divmod(place, across)
            grid.removeWidget(part)
            grid.addWidget(part, row, column, Qt.AlignmentFlag.AlignTop)
        for column in range(max(across, grid.columnCount())):
            grid.setColumnStretch(column, column < across)
        fit_parts(shown, look, (width + gap) // across - gap)


class Column(Grid):
    """Parts one under another."""

    def __init__(self, *parts: QWidget, gap: int = 6) -> None:
        super().__init__(*parts, columns=(1,), gap=gap)


class ScrollBar(QScrollBar):
    """A slim vertical scroll bar. Its style sheet is costly, and so waits until it shows."""

    def __init__(self) -> None:
        super().__init__()
        # Kept from `fit`: its parent is Qt's own, and so costs what the viewport would.
        self._look = Appearance()
        # Its own menu would be a stock grey popup, outside the window.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def sizeHint(self) -> QSize:
        return QSize(SCROLL_BAR, SCROLL_BAR) * self._look.unit

    def showEvent(self, event: QShowEvent) -> None:
        self.fit(self._look, 0)

    def fit(self, look: Appearance, width: int) -> None:
        self._look = look
        style = f"""
            QScrollBar {{ background: transparent; width: {look.scaled(SCROLL_BAR)}px; }}
            QScrollBar::handle {{
                background: {look.palette.gold_dark}; min-height: {look.scaled(36)}px;
                margin-left: {look.scaled(5)}px; border-radius: {int(3 * look.unit)}px;
            }}
            QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
            QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
        """
        if self.isVisible() and style != self.styleSheet():
            self.setStyleSheet(style)


def scroll_by_dragging(area: QAbstractScrollArea) -> None:
    """Lets a finger, or the mouse, drag what the area shows."""
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)
    # Each grab returns a new gesture type, of which PySide would keep an enum member for ever.
    vars(Qt.GestureType).get("_sbk_missing_", {}).clear()


class Scroll(QScrollArea):
    """Shows all of its `sheet` if there is room, and otherwise scrolls it."""

    def __init__(self, sheet: QWidget) -> None:
        super().__init__()
        self.sheet, self.bar, self._needed = sheet, ScrollBar(), 0
        # Our own, since asking Qt for its one makes PySide build every widget type, at launch.
        self.setViewport(QWidget())
        self.setVerticalScrollBar(self.bar)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(sheet)
        sheet.setAutoFillBackground(False)
        sheet.setMinimumWidth(1)

    def fit(self, look: Appearance, width: int) -> None:
        fit_parts((self.sheet, self.bar), look, width)
        self._needed = height_at(self.sheet, width)
        self._show_bar_if_needed()

    def sizeHint(self) -> QSize:
        return QSize(0, self._needed)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_bar_if_needed()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _show_bar_if_needed(self) -> None:
        """Left to Qt, a bar can stay only because the width that it takes has wrapped a line."""
        on, off = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(on if self._needed > self.height() else off)
